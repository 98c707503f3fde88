"""DP(i), the least badness of the words from i on: guess where the second line starts. O(n W) time."""

import sys
from itertools import accumulate
from math import inf


def table(words: list[str], width: int) -> tuple[list[float], list[int]]:
    """DP and the parent pointers: parent[i] is the word that starts the second line."""
    n = len(words)
    offset = [0, *accumulate(len(word) + 1 for word in words)]

    def badness(i: int, j: int) -> float:
        """Of words[i:j] as one line."""
        length = offset[j] - offset[i] - 1
        return inf if length > width else (width - length) ** 3

    DP = [inf] * n + [0]
    parent = [n] * n
    for i in reversed(range(n)):
        for j in range(i + 1, n + 1):
            line = badness(i, j)
            if line == inf:
                break  # No longer line fits either.
            if line + DP[j] < DP[i]:
                DP[i], parent[i] = line + DP[j], j
    return DP, parent


def padded(line: list[str], width: int) -> str:
    *others, last = line
    if not others:
        return last
    narrow, wide_count = divmod(width - sum(map(len, line)), len(others))
    return "".join(word + " " * (narrow + (gap < wide_count)) for gap, word in enumerate(others)) + last


def main() -> None:
    first, *rest = sys.stdin.buffer.read().split()  # Bytes split at ASCII white space only.
    width, words = int(first), [word.decode() for word in rest]
    DP, parent = table(words, width)
    if DP[0] == inf:
        print("IMPOSSIBLE")
        return
    lines = [str(DP[0])]
    i = 0
    while i < len(words):
        lines.append(padded(words[i : parent[i]], width))
        i = parent[i]
    sys.stdout.buffer.write("\n".join(lines).encode() + b"\n")


if __name__ == "__main__":
    main()
