"""The cycle, edge by edge, with the running weight."""

from collections.abc import Iterator
from itertools import pairwise

from solutions import negative_cycle as solution

read = solution.read


def explain(case: tuple[int, list[list[int]]]) -> Iterator[object]:
    n, edges = case
    cycle = solution.find_negative_cycle(n, edges)
    if not cycle:
        yield "No cycle has a negative weight."
        return
    first = cycle.index(min(cycle))
    cycle = cycle[first:] + cycle[: first + 1]
    lightest = {(tail, head): weight for tail, head, weight in sorted(edges, reverse=True)}
    steps: list[list[object]] = [["from", "to", "weight", "total"]]
    total = 0
    for tail, head in pairwise(cycle):
        total += lightest[tail, head]
        steps.append([tail, head, lightest[tail, head], total])
    yield f"A cycle of length {len(cycle) - 1} weighs {total}."
    yield steps
