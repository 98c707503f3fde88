"""DP(i), as for text_justify, with this problem's badness. A tie is settled by walking both layouts."""

import sys
from collections.abc import Iterator
from itertools import accumulate
from math import inf


def line_gaps(line: list[str], width: int) -> list[int]:
    """As even as can be, the narrow ones first."""
    count = len(line) - 1
    spaces = width - sum(map(len, line))
    return [(spaces + gap) // count for gap in range(count)]


def table(words: list[str], width: int) -> tuple[list[float], list[int]]:
    """DP and the parent pointers: parent[i] is the word that starts the second line."""
    n = len(words)
    offset = [0, *accumulate(len(word) + 1 for word in words)]
    DP = [inf] * n + [0]
    parent = [n] * (n + 1)

    def badness(i: int, j: int) -> float:
        """Of words[i:j] as one line."""
        slack, gaps = width - (offset[j] - offset[i] - 1), j - i - 1
        if gaps == 0:
            return 500 if slack > 0 else 0
        if slack < 0:
            return inf
        extra, wide_count = divmod(slack, gaps)
        return (gaps - wide_count) * extra**2 + wide_count * (extra + 1) ** 2

    def all_gaps(i: int, j: int) -> Iterator[int]:
        """Of the best layout whose first line is words[i:j]."""
        while i < n:
            yield from line_gaps(words[i:j], width)
            i, j = j, parent[j]

    def wins_tie(i: int, j: int) -> bool:
        for new, old in zip(all_gaps(i, j), all_gaps(i, parent[i])):
            if new != old:
                return new < old
        return True  # It has more words on its first line.

    for i in reversed(range(n)):
        for j in range(i + 1, n + 1):
            cost = badness(i, j) + DP[j]
            if cost == inf:
                break  # No longer line fits either.
            if cost < DP[i] or (cost == DP[i] and wins_tie(i, j)):
                DP[i], parent[i] = cost, j
    return DP, parent


def main() -> None:
    while width := int(sys.stdin.readline()):
        words: list[str] = []
        while line := sys.stdin.readline().split():
            words += line
        _, parent = table(words, width)
        i = 0
        while i < len(words):
            line = words[i : parent[i]]
            print("".join(word + " " * gap for word, gap in zip(line, line_gaps(line, width))) + line[-1])
            i = parent[i]
        print()


if __name__ == "__main__":
    main()
