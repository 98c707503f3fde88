"""Fuses the peaks, then plays the game out with a heap that holds each row's larger end."""

import heapq
from collections import deque


def main() -> None:
    total = 0
    rows = []
    for _ in range(int(input())):
        row: deque[int] = deque()
        for chip in map(int, input().split()[1:]):
            total += chip
            row.append(chip)
            while len(row) >= 3 and row[-3] <= row[-2] >= row[-1]:
                row.append(row.pop() - row.pop() + row.pop())
        rows.append(row)

    ends = [(-max(row[0], row[-1]), index) for index, row in enumerate(rows) if row]
    heapq.heapify(ends)
    lead, sign = 0, 1
    while ends:
        _, index = heapq.heappop(ends)
        row = rows[index]
        lead += sign * (row.popleft() if row[0] >= row[-1] else row.pop())
        sign = -sign
        if row:
            heapq.heappush(ends, (-max(row[0], row[-1]), index))
    print((total + lead) // 2, (total - lead) // 2)


if __name__ == "__main__":
    main()
