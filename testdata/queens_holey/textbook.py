"""Backtracking, as for queens_reserved, run afresh on each board."""

import sys

Queens = tuple[int, ...]  # queens[r] is the column of the queen in row r.


def conflicts(queens: Queens, column: int) -> bool:
    """Whether a queen in this column of the next row is attacked."""
    row = len(queens)
    return any(abs(column - other) in (0, row - r) for r, other in enumerate(queens))


def count(n: int, holes: set[tuple[int, int]], queens: Queens = ()) -> int:
    """The placements that start with `queens`."""
    row = len(queens)
    if row == n:
        return 1
    total = 0
    for column in range(n):
        if (row, column) not in holes and not conflicts(queens, column):
            total += count(n, holes, (*queens, column))
    return total


def main() -> None:
    numbers = map(int, sys.stdin.read().split())
    while n := next(numbers):
        holes = {(next(numbers), next(numbers)) for _ in range(next(numbers))}
        print(count(n, holes))


if __name__ == "__main__":
    main()
