"""Numbers the falling diagonals by abs(row - column), which merges each with its mirror image."""

from itertools import permutations

board = [input() for _ in range(8)]
print(
    sum(
        len({r + c for r, c in enumerate(queens)}) == len({abs(r - c) for r, c in enumerate(queens)}) == 8
        and all(board[r][c] == "." for r, c in enumerate(queens))
        for queens in permutations(range(8))
    )
)
