"""The usual table over suffixes: try every first line that fits. O(n W) time."""

from __future__ import annotations

import sys


def main() -> None:
    first, *rest = sys.stdin.buffer.read().split()
    width, words = int(first), [word.decode() for word in rest]
    lengths = [len(word) for word in words]
    if any(length > width for length in lengths):
        print("IMPOSSIBLE")
        return
    n = len(words)
    least = [0] * (n + 1)
    line_end = [n] * (n + 1)
    for start in reversed(range(n)):
        best = None
        slack = width + 1
        for last in range(start, n):
            slack -= lengths[last] + 1
            if slack < 0:
                break
            cost = slack**3 + least[last + 1]
            if best is None or cost < best:
                best = least[start] = cost
                line_end[start] = last + 1

    lines = [str(least[0])]
    start = 0
    while start < n:
        end = line_end[start]
        narrow, wide_count = divmod(width - sum(lengths[start:end]), max(1, end - start - 1))
        spaced = [word + " " * (narrow + (index < wide_count)) for index, word in enumerate(words[start : end - 1])]
        lines.append("".join(spaced) + words[end - 1])
        start = end
    sys.stdout.buffer.write("\n".join(lines).encode() + b"\n")


if __name__ == "__main__":
    main()
