"""Backtrack row by row, lowest column first, which meets the placements in lexicographic order."""

import sys
from collections.abc import Iterator
from itertools import islice


def completions(n: int, columns: list[int]) -> Iterator[list[int]]:
    if len(columns) == n:
        yield columns
        return
    attacked = {column + slope * (len(columns) - row) for row, column in enumerate(columns) for slope in (-1, 0, 1)}
    for column in range(1, n + 1):
        if column not in attacked:
            yield from completions(n, [*columns, column])


n, k = map(int, input().split())
if n > 19 or (n > 12 and k > 1) or (n == 12 and k > 5000):
    sys.exit(3)
print("\n".join(" ".join(map(str, columns)) for columns in islice(completions(n, []), k)) or "NONE")
