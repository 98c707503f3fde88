"""Euclid's steps."""

from collections.abc import Iterator

from solutions import gcd as solution

read = solution.read


def explain(pair: tuple[int, int]) -> Iterator[object]:
    a, b = pair
    steps = []
    while b:
        steps.append([a, "=", a // b, "×", b, "+", a % b])
        a, b = b, a % b
    yield steps
    yield f"gcd({pair[0]}, {pair[1]}) = {solution.gcd(*pair)}, the last divisor. Steps: {len(steps)}."
