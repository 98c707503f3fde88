"""Bitmask backtracking that enters a branch only if it can be finished, which is asked in a better order."""

from __future__ import annotations

import sys


def can_complete(rows: dict[int, int]) -> bool:
    """Given each empty row's free squares. The row with the fewest is filled first."""
    if not rows:
        return True
    row = min(rows, key=lambda r: rows[r].bit_count())
    free = rows[row]
    while free:
        queen = free & -free
        free ^= queen
        others = {r: rows[r] & ~(queen | queen << abs(r - row) | queen >> abs(r - row)) for r in rows if r != row}
        if can_complete(others):
            return True
    return False


def first_placements(n: int, k: int) -> list[str]:
    every_column = (1 << n) - 1
    found = []
    queens = [0] * n

    def search(row: int, columns: int, from_left: int, from_right: int) -> bool:
        if row == n:
            found.append(" ".join([str(queen.bit_length()) for queen in queens]))
            return len(found) == k
        if n - row > 12:  # With fewer rows left, searching is cheaper than asking.
            below = {r: every_column & ~(columns | from_left << r | from_right >> r) for r in range(n - row)}
            if not can_complete(below):
                return False
        free = every_column & ~(columns | from_left | from_right)
        while free:
            queens[row] = queen = free & -free
            free ^= queen
            if search(row + 1, columns | queen, (from_left | queen) << 1, (from_right | queen) >> 1):
                return True
        return False

    search(0, 0, 0, 0)
    return found


if __name__ == "__main__":
    print("\n".join(first_placements(*map(int, sys.stdin.read().split()))) or "NONE")
