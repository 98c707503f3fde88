"""The best layout beside the greedy one, with each line's cost, and for a short text the table DP(i)."""

from collections.abc import Callable, Iterator
from itertools import pairwise, zip_longest

from solutions import text_justify as solution
from testdata.chips_one_row.explain import marked
from testdata.text_justify import textbook

read = solution.read
WIDEST = 60  # Wider lines are shown unpadded, and cut.
MOST_IN_TABLE = 14


def show_table(
    words: list[str], width: int, DP: list[float], parent: list[int], badness: Callable[[list[str]], int]
) -> Iterator[object]:
    n = len(words)
    path = [0]
    while path[-1] < n:
        path.append(parent[path[-1]])

    def guess(i: int, j: int) -> object:
        if j <= i or (j > i + 1 and len(" ".join(words[i:j])) > width):
            return ""
        return marked(badness(words[i:j]) + DP[j], (i, j) in pairwise(path))

    yield ""
    yield "Row i has badness(i, j) + DP(j) for each j whose line fits, and DP(i) is the least. The layout is marked *."
    guesses = range(1, n + 1)
    rows: list[list[object]] = [["i", "word", "DP(i)", "parent", "j =", *guesses]]
    rows += [[i, words[i][:20], DP[i], parent[i], "", *(guess(i, j) for j in guesses)] for i in range(n)]
    yield [*rows, [n, "", 0]]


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
    if 0 < len(words) <= MOST_IN_TABLE:
        DP, parent = textbook.table(words, width)
        parent = [dict(pairwise(breaks)).get(i, j) for i, j in enumerate(parent)]  # Of tied layouts, the one above.
        yield from show_table(words, width, DP, parent, lambda line: (width - len(" ".join(line))) ** 3)
