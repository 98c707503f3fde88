"""Always takes the largest of the four ends, whatever that uncovers."""

for _ in range(int(input())):
    n = int(input())
    rows = [list(map(int, input().split())) for _ in range(2)]
    picks = []
    for _ in range(2 * n):
        row, end = max(((row, end) for row in rows if row for end in (0, -1)), key=lambda move: move[0][move[1]])
        picks.append(row.pop(end))
    print(sum(picks[::2]))
