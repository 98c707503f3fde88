"""Has `if` for `while`, and so misses the peak that a fused chip makes with the two before it."""

total = 0
picks = []
for _ in range(int(input())):
    row: list[int] = []
    for chip in map(int, input().split()[1:]):
        total += chip
        row.append(chip)
        if len(row) >= 3 and row[-3] <= row[-2] >= row[-1]:
            row.append(row.pop() - row.pop() + row.pop())
    picks += row
picks.sort(reverse=True)
lead = sum(picks[::2]) - sum(picks[1::2])
print((total + lead) // 2, (total - lead) // 2)
