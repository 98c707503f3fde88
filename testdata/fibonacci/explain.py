"""The doubling steps, one for each bit of n."""

from collections.abc import Iterator

from solutions import fibonacci as solution

read = solution.read
MOST_STEPS = 200


def explain(n: int) -> Iterator[object]:
    yield f"F({n}) mod {solution.MODULUS} = {solution.fibonacci(n)}. In binary, n is {n:b}."
    steps: list[list[object]] = [["bit", "step", "k", "F(k)", "F(k+1)"], ["", "start", 0, 0, 1]]
    k = 0
    for bit in map(int, f"{n:b}"[:MOST_STEPS]):
        k = 2 * k + bit
        steps.append([bit, "double, add 1" if bit else "double", k, solution.fibonacci(k), solution.fibonacci(k + 1)])
    yield steps
    if k < n:
        yield f"… {n.bit_length() - MOST_STEPS:,} more steps"
