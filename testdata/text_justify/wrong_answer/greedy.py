"""Fills each line as far as it goes, which can leave a costly line later."""

import sys

first, *words = [token.decode() for token in sys.stdin.buffer.read().split()]
width = int(first)
if any(len(word) > width for word in words):
    print("IMPOSSIBLE")
    sys.exit()
rows: list[list[str]] = []
slacks: list[int] = []
for word in words:
    if not rows or len(word) + 1 > slacks[-1]:
        rows.append([])
        slacks.append(width + 1)
    rows[-1].append(word)
    slacks[-1] -= len(word) + 1
print(sum(slack**3 for slack in slacks))
for (*row, last), slack in zip(rows, slacks):
    spaced = [word + " " * (1 + slack // len(row) + (index < slack % len(row))) for index, word in enumerate(row)]
    print("".join(spaced) + last)
