"""Try all 8! ways to give each row its own column."""

from itertools import permutations

board = [input() for _ in range(8)]
print(
    sum(
        len({row + column for row, column in enumerate(columns)}) == 8
        and len({row - column for row, column in enumerate(columns)}) == 8
        and all(board[row][column] == "." for row, column in enumerate(columns))
        for columns in permutations(range(8))
    )
)
