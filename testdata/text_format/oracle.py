"""Write out every layout of a paragraph, and compare the cheapest ones gap by gap in reading order."""

import re
import sys
from collections.abc import Iterator
from functools import cmp_to_key
from itertools import takewhile


def fits(line: list[str], width: int) -> bool:
    return len(" ".join(line)) <= width


def line_sizes(words: list[str], width: int) -> list[int]:
    """How many of these words a first line can hold. A word that is too long stands alone."""
    return [size for size in range(1, min(len(words), width) + 1) if size == 1 or fits(words[:size], width)]


def padded(line: list[str], width: int) -> str:
    """Even gaps are the cheapest, and the tie rule puts the narrower ones first."""
    spaces, gap_count = width - len("".join(line)), len(line) - 1
    return "".join(word + " " * ((spaces + gap) // gap_count) for gap, word in enumerate(line[:-1])) + line[-1]


def layouts(words: list[str], width: int) -> Iterator[list[str]]:
    if not words:
        yield []
    for size in line_sizes(words, width):
        line = padded(words[:size], width)
        for rest in layouts(words[size:], width):
            yield [line, *rest]


def layout_count(words: list[str], width: int) -> int:
    counts = [1]
    for start in reversed(range(len(words))):
        counts.append(sum(counts[-size] for size in line_sizes(words[start:], width)))
    return counts[-1]


def gaps(layout: list[str]) -> list[int]:
    return [len(gap) for gap in re.findall(" +", "\n".join(layout))]


def cost(layout: list[str], width: int) -> int:
    return sum((gap - 1) ** 2 for gap in gaps(layout)) + 500 * sum(len(line) < width for line in layout)


def tie_order(first: list[str], second: list[str]) -> int:
    differences = [a - b for a, b in zip(gaps(first), gaps(second))]
    differences += [len(b.split()) - len(a.split()) for a, b in zip(first, second)]
    return next(filter(None, differences), 0)


lines = iter(sys.stdin.buffer.read().splitlines())
paragraphs = []
work = 0
while width := int(next(lines)):
    words = [word.decode() for line in takewhile(bytes.strip, lines) for word in line.split()]
    if len(words) > 500 or (work := work + len(words) * layout_count(words, width)) > 3_000_000:
        sys.exit(3)
    paragraphs.append((words, width))
for words, width in paragraphs:
    priced = [(cost(layout, width), layout) for layout in layouts(words, width)]
    least = min(price for price, _ in priced)
    best = min((layout for price, layout in priced if price == least), key=cmp_to_key(tie_order))
    sys.stdout.buffer.write("".join(line + "\n" for line in [*best, ""]).encode())
