"""Plain bitmask backtracking, row by row, stopped at the k-th placement."""

from __future__ import annotations

import sys


def first_placements(n: int, k: int) -> list[str]:
    every_column = (1 << n) - 1
    found = []
    queens = [0] * n

    def search(row: int, columns: int, from_left: int, from_right: int) -> bool:
        if row == n:
            found.append(" ".join([str(queen.bit_length()) for queen in queens]))
            return len(found) == k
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
