"""For every suffix of the text, try every first line that fits."""

import sys


def padded(line: list[str], width: int) -> str:
    spaces, gaps = width - len("".join(line)), len(line) - 1
    # Dealing the spaces out from the left, like cards, puts the wider gaps there.
    return "".join(word + " " * len(range(gap, spaces, gaps)) for gap, word in enumerate(line[:-1])) + line[-1]


def justify(words: list[str], width: int) -> list[str]:
    if any(len(word) > width for word in words):
        return ["IMPOSSIBLE"]
    n = len(words)
    most_per_line = min(n, width // 2 + 1)
    if n * most_per_line * (most_per_line + 40) > 150_000_000:
        sys.exit(3)
    cost, line_end = {n: 0}, {}
    for start in reversed(range(n)):
        options = []
        for stop in range(start + 1, n + 1):
            slack = width - sum(map(len, words[start:stop])) - (stop - start - 1)
            if slack < 0:
                break
            options.append((slack**3 + cost[stop], stop))
        cost[start], line_end[start] = min(options)
    output = [str(cost[0])]
    start = 0
    while start < n:
        output.append(padded(words[start : line_end[start]], width))
        start = line_end[start]
    return output


width, *words = (token.decode() for token in sys.stdin.buffer.read().split())
sys.stdout.buffer.write("".join(line + "\n" for line in justify(words, int(width))).encode())
