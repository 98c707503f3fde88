"""Divides by eight and rounds up, as if at most one class of placements could be symmetric."""

import sys


def count(n: int, queens: list[int]) -> int:
    if len(queens) == n:
        return 1
    attacked = {column + side * away for away, column in enumerate(queens, 1) for side in (-1, 0, 1)}
    return sum(count(n, [column, *queens]) for column in range(n) if column not in attacked)


for n in map(int, sys.stdin.read().split()):
    total = count(n, [])
    print(total, (total + 7) // 8)
