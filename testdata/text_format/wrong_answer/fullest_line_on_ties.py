"""Gives every tie to the fuller line, though a lone word can be followed by smaller gaps."""

import sys

while width := int(input()):
    words: list[str] = []
    while row := sys.stdin.readline().split():
        words += row
    best = {len(words): (0, "\n")}
    for start in reversed(range(len(words))):
        cost, text = best[start + 1]
        best[start] = cost + 500 * (len(words[start]) < width), words[start] + "\n" + text
        for end in range(start + 2, len(words) + 1):
            first, *rest = words[start:end]
            gaps = [(width - len(first + "".join(rest)) + index) // len(rest) for index in range(len(rest))]
            if gaps[0] < 1:
                break
            cost = best[end][0] + sum((gap - 1) ** 2 for gap in gaps)
            if cost <= best[start][0]:
                line = first + "".join(" " * gap + word for gap, word in zip(gaps, rest))
                best[start] = cost, line + "\n" + best[end][1]
    print(best[0][1], end="")
