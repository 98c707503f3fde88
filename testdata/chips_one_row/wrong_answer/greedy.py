"""Always takes the larger end, whatever that uncovers."""

from collections import deque

input()
row = deque(map(int, input().split()))
picks = [row.popleft() if row[0] >= row[-1] else row.pop() for _ in range(len(row))]
print(sum(picks[::2]))
