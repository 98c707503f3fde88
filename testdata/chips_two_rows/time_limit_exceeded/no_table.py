"""Plain minimax, which solves the same position again for every order of moves that leads to it."""


def lead(top: list[int], bottom: list[int]) -> int:
    moves: list[int] = []
    for row, other in (top, bottom), (bottom, top):
        if row:
            moves += row[0] - lead(row[1:], other), row[-1] - lead(row[:-1], other)
    return max(moves, default=0)


for _ in range(int(input())):
    input()
    first, second = (list(map(int, input().split())) for _ in range(2))
    print((sum(first) + sum(second) + lead(first, second)) // 2)
