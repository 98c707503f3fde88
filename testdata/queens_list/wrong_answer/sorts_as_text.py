"""Orders the columns as text, which puts 10 before 2."""

from collections.abc import Iterator
from itertools import islice

n, k = map(int, input().split())
columns = sorted(range(1, n + 1), key=str)


def placements(queens: list[int]) -> Iterator[str]:
    if len(queens) == n:
        yield " ".join(map(str, queens))
    attacked = {c + side * (len(queens) - r) for r, c in enumerate(queens) for side in (-1, 0, 1)}
    for column in columns:
        if column not in attacked:
            yield from placements([*queens, column])


print("\n".join(islice(placements([]), k)) or "NONE")
