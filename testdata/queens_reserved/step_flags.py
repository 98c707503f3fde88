"""Backtracking with a flag for each column and diagonal."""

import sys

board = sys.stdin.read().split()
column_used, rising_used, falling_used = [False] * 8, [False] * 15, [False] * 15


def search(r: int) -> int:
    if r == 8:
        return 1
    total = 0
    for c in range(8):
        if board[r][c] == "." and not (column_used[c] or rising_used[r + c] or falling_used[r - c + 7]):
            column_used[c] = rising_used[r + c] = falling_used[r - c + 7] = True
            total += search(r + 1)
            column_used[c] = rising_used[r + c] = falling_used[r - c + 7] = False
    return total


print(search(0))
