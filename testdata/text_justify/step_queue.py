"""DP(i), with a queue of the guesses j that can still be best. O(n log n) time, whatever the width."""

import sys
from bisect import bisect
from collections import deque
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

    def takeover(new: int, rival: int) -> int:
        """The guess `new` is as good as the later guess `rival` for just the i under this."""
        return bisect(range(new), False, key=lambda i: badness(i, new) + DP[new] > badness(i, rival) + DP[rival])

    guesses = deque([(n, n)])  # Each j, and the i under which its turn begins. The first is the best now.
    for i in reversed(range(n)):
        while len(guesses) > 1 and i < guesses[1][1]:
            guesses.popleft()
        parent[i] = j = guesses[0][0]
        DP[i] = badness(i, j) + DP[j]
        while (turn := takeover(i, guesses[-1][0])) >= guesses[-1][1]:
            guesses.pop()  # Overtaken before its turn. The first never is: its turn began above i.
        guesses.append((i, turn))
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
    if any(len(word) > width for word in words):
        print("IMPOSSIBLE")
        return
    DP, parent = table(words, width)
    lines = [str(DP[0])]
    i = 0
    while i < len(words):
        lines.append(padded(words[i : parent[i]], width))
        i = parent[i]
    sys.stdout.buffer.write("\n".join(lines).encode() + b"\n")


if __name__ == "__main__":
    main()
