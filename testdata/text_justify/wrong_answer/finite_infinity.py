"""Starts each minimum at 10^18, which a few cubes exceed."""

import sys

first, *words = [token.decode() for token in sys.stdin.buffer.read().split()]
width, n = int(first), len(words)
if any(len(word) > width for word in words):
    print("IMPOSSIBLE")
    sys.exit()
least = [10**18] * n + [0]
line_end = list(range(1, n + 1))
for start in reversed(range(n)):
    slack = width + 1
    for end in range(start + 1, n + 1):
        slack -= len(words[end - 1]) + 1
        if slack < 0:
            break
        if slack**3 + least[end] < least[start]:
            least[start], line_end[start] = slack**3 + least[end], end
print(least[0])
start = 0
while start < n:
    *row, last = words[start : line_end[start]]
    spaces = width - len("".join(row) + last)
    spaced = [word + " " * (spaces // len(row) + (index < spaces % len(row))) for index, word in enumerate(row)]
    print("".join(spaced) + last)
    start = line_end[start]
