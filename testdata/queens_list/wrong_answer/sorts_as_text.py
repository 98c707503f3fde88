"""Sorts the printed lines, which puts column 10 before column 2."""

n, k = map(int, input().split())
boards: list[list[int]] = [[]]
for row in range(n):
    boards = [
        [*queens, column]
        for queens in boards
        for column in range(1, n + 1)
        if all(abs(column - c) not in (0, row - r) for r, c in enumerate(queens))
    ]
print("\n".join(sorted(" ".join(map(str, queens)) for queens in boards)[:k]) or "NONE")
