"""Fuses the peaks, but then looks through every row for each move."""

total = 0
rows = []
for _ in range(int(input())):
    row: list[int] = []
    for chip in map(int, input().split()[1:]):
        total += chip
        row.append(chip)
        while len(row) >= 3 and row[-3] <= row[-2] >= row[-1]:
            row.append(row.pop() - row.pop() + row.pop())
    rows.append(row)
picks = []
while rows := [row for row in rows if row]:
    row = max(rows, key=lambda row: max(row[0], row[-1]))
    picks.append(row.pop(0 if row[0] >= row[-1] else -1))
lead = sum(picks[::2]) - sum(picks[1::2])
print((total + lead) // 2, (total - lead) // 2)
