"""Backtracking: a queen for each row in turn, checked against those before her."""

import sys

Queens = tuple[int, ...]  # queens[r] is the column of the queen in row r.


def conflicts(queens: Queens, column: int) -> bool:
    """Whether a queen in this column of the next row is attacked."""
    row = len(queens)
    return any(abs(column - other) in (0, row - r) for r, other in enumerate(queens))


def count(board: list[str], queens: Queens = ()) -> int:
    """The placements that start with `queens`."""
    if len(queens) == len(board):
        return 1
    total = 0
    for column, square in enumerate(board[len(queens)]):
        if square == "." and not conflicts(queens, column):
            total += count(board, (*queens, column))
    return total


if __name__ == "__main__":
    print(count(sys.stdin.read().split()))
