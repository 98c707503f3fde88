"""Bitmask backtracking that enters a branch only if it can be finished, which is asked in a better order."""

from __future__ import annotations

import sys
from functools import cache


@cache
def attacks(n: int) -> list[int]:
    """For each square, those in line with it. A set of squares has bit n * row + column for each."""
    squares = [divmod(square, n) for square in range(n * n)]
    return [
        sum(1 << (n * y + x) for y, x in squares if y == row or abs(x - column) in (0, abs(y - row)))
        for row, column in squares
    ]


def can_complete(n: int, free: int, lines: list[int]) -> bool:
    """Whether each of these rows and columns can get a queen. The one with the fewest free squares goes first."""
    if not lines:
        return True
    choices = min([free & line for line in lines], key=int.bit_count)
    while choices:
        queen = choices & -choices
        choices ^= queen
        if can_complete(n, free & ~attacks(n)[queen.bit_length() - 1], [line for line in lines if not line & queen]):
            return True
    return False


def can_finish(n: int, queens: list[int]) -> bool:
    """Given the queens of the first rows, each as a bit."""
    free = (1 << n * n) - 1
    for row, queen in enumerate(queens):
        free &= ~attacks(n)[n * row + queen.bit_length() - 1]
    rows = [((1 << n) - 1) << n * row for row in range(len(queens), n)]
    columns = [sum(1 << (n * row + column) for row in range(n)) for column in range(n) if 1 << column not in queens]
    return can_complete(n, free, columns + rows)


def first_placements(n: int, k: int) -> list[str]:
    every_column = (1 << n) - 1
    found = []
    queens = [0] * n

    def search(row: int, columns: int, from_left: int, from_right: int) -> bool:
        if row == n:
            found.append(" ".join([str(queen.bit_length()) for queen in queens]))
            return len(found) == k
        if n - row > 12 and not can_finish(n, queens[:row]):  # With fewer rows left, searching is cheaper than asking.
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
