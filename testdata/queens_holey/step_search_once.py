"""Each size is searched once, with no holes. A board then counts the placements that miss all of its own."""

from __future__ import annotations

import sys
from functools import cache


@cache
def placements(n: int) -> list[int]:
    """Each as a set of squares, with bit n * row + column for a queen."""
    found = []

    def search(row: int, squares: int, columns: int, from_left: int, from_right: int) -> None:
        if row == n:
            found.append(squares)
        free = ((1 << n) - 1) & ~(columns | from_left | from_right)
        while free:
            queen = free & -free
            free ^= queen
            more = squares | queen << n * row
            search(row + 1, more, columns | queen, (from_left | queen) << 1, (from_right | queen) >> 1)

    search(0, 0, 0, 0, 0)
    return found


def main() -> None:
    numbers = map(int, sys.stdin.read().split())
    while n := next(numbers):
        holes = 0
        for _ in range(next(numbers)):
            row, column = next(numbers), next(numbers)
            holes |= 1 << (n * row + column)
        print(len([squares for squares in placements(n) if not squares & holes]))


if __name__ == "__main__":
    main()
