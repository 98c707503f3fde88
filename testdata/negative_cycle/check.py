"""Accepts NO where there is no negative cycle, and otherwise YES with any cycle of negative weight."""

from __future__ import annotations


def check(input_text: str, output: str, answer: str) -> str | None:
    tokens = output.split()
    has_cycle = answer.split()[0] == "YES"
    if tokens == ["NO"]:
        return "the graph has a negative cycle" if has_cycle else None
    if tokens[:1] != ["YES"]:
        return "expected NO alone, or YES and a cycle"
    walk = tokens[1:]
    if len(walk) < 2 or walk[0] != walk[-1]:
        return "a cycle must end with its first node repeated"
    if len(set(walk)) < len(walk) - 1:
        return "the cycle passes through a node twice"

    numbers = [int(token) for token in input_text.split()[2:]]
    lightest: dict[tuple[str, str], int] = {}
    for tail, head, weight in zip(numbers[::3], numbers[1::3], numbers[2::3]):
        step = str(tail), str(head)
        lightest[step] = min(weight, lightest.get(step, weight))
    steps = list(zip(walk, walk[1:]))  # noqa: RUF007 (PyPy 3.9 runs this in an exported package)
    for step in steps:
        if step not in lightest:
            return f"there is no edge from {step[0][:20]} to {step[1][:20]}"
    total = sum(lightest[step] for step in steps)
    if total >= 0:
        return f"the cycle weighs {total}, which is not negative"
    if not has_cycle:
        raise ValueError(f"the answer says NO, but the output's cycle weighs {total}")
    return None
