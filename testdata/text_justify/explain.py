"""The best layout beside the greedy one, with each line's cost."""

from collections.abc import Iterator
from itertools import pairwise, zip_longest

from solutions import text_justify as solution

read = solution.read
WIDEST = 60  # Wider lines are shown unpadded, and cut.


def greedy_breaks(words: list[str], width: int) -> list[int]:
    """Where the lines start if each takes all the words that fit."""
    breaks, room = [], -1
    for index, word in enumerate(words):
        if len(word) > room:
            breaks.append(index)
            room = width
        room -= len(word) + 1
    return [*breaks, len(words)]


def layout(words: list[str], breaks: list[int], width: int) -> list[tuple[str, int]]:
    lines = []
    for start, end in pairwise(breaks):
        plain = " ".join(words[start:end])
        cut = plain if len(plain) <= WIDEST else plain[: WIDEST - 1] + "…"
        shown = f"|{solution.pad(words[start:end], width):{width}}|" if width <= WIDEST else cut
        lines.append((shown, (width - len(plain)) ** 3))
    return lines


def explain(case: tuple[list[str], int]) -> Iterator[object]:
    words, width = case
    longest = max(words, key=len, default="")
    if len(longest) > width:
        yield f"IMPOSSIBLE: the width is {width}, and this word has {len(longest)} characters: {longest}"
        return
    least, breaks = solution.cheapest_breaks(list(map(len, words)), width)
    best, greedy = layout(words, breaks, width), layout(words, greedy_breaks(words, width), width)
    yield [
        ["best", "cost", "", "greedy", "cost"],
        *([*ours, "", *theirs] for ours, theirs in zip_longest(best, greedy, fillvalue=("", ""))),
        ["total", (least, "green"), "", "total", (sum(cost for _, cost in greedy), "bold")],
    ]
