"""Bitmask backtracking, run afresh on each board with the holes masked out."""

from __future__ import annotations

import sys


def count_placements(rows: list[int]) -> int:
    last = len(rows) - 1

    def search(row: int, columns: int, from_left: int, from_right: int) -> int:
        free = rows[row] & ~(columns | from_left | from_right)
        if row == last:
            return 1 if free else 0
        total = 0
        while free:
            queen = free & -free
            free ^= queen
            total += search(row + 1, columns | queen, (from_left | queen) << 1, (from_right | queen) >> 1)
        return total

    return search(0, 0, 0, 0)


def main() -> None:
    numbers = map(int, sys.stdin.read().split())
    while n := next(numbers):
        rows = [(1 << n) - 1] * n
        for _ in range(next(numbers)):
            row, column = next(numbers), next(numbers)
            rows[row] &= ~(1 << column)
        print(count_placements(rows))


if __name__ == "__main__":
    main()
