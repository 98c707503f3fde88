"""The usual table over suffixes: try every first line that fits, and walk both layouts to settle a tie."""

from __future__ import annotations

import sys
from collections.abc import Iterator


def format_paragraph(words: list[str], width: int) -> None:
    n = len(words)
    least = [0] * (n + 1)
    line_end = [n] * (n + 1)

    def line_gaps(start: int, end: int) -> list[int]:
        count = end - start - 1
        spaces = width - sum(map(len, words[start:end]))
        return [(spaces + index) // count for index in range(count)]

    def all_gaps(start: int, end: int) -> Iterator[int]:
        while start < n:
            yield from line_gaps(start, end)
            start, end = end, line_end[end]

    def loses_tie(start: int, end: int) -> bool:
        pairs = zip(all_gaps(start, end), all_gaps(start, line_end[start]))
        return next((new > old for new, old in pairs if new != old), False)

    for start in reversed(range(n)):
        slack = width - len(words[start])
        least[start], line_end[start] = least[start + 1] + (500 if slack else 0), start + 1
        for end in range(start + 2, n + 1):
            slack -= len(words[end - 1]) + 1
            if slack < 0:
                break
            count = end - start - 1
            extra, wide = divmod(slack, count)
            cost = (count - wide) * extra**2 + wide * (extra + 1) ** 2 + least[end]
            if cost < least[start] or (cost == least[start] and not loses_tie(start, end)):
                least[start], line_end[start] = cost, end

    start = 0
    while start < n:
        end = line_end[start]
        print("".join(word + " " * gap for word, gap in zip(words[start:end], [*line_gaps(start, end), 0])))
        start = end
    print()


def main() -> None:
    while width := int(sys.stdin.readline()):
        words: list[str] = []
        while line := sys.stdin.readline().split():
            words += line
        format_paragraph(words, width)


if __name__ == "__main__":
    main()
