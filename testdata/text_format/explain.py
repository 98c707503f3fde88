"""Each paragraph's best layout beside the greedy one, and for a short one the table DP(i)."""

from collections.abc import Iterator
from itertools import zip_longest

from solutions import text_format as solution
from testdata.text_format import textbook
from testdata.text_justify.explain import MOST_IN_TABLE, show_table

read = solution.read
WIDEST = 60  # Wider layouts go one under the other.


def greedy_lines(words: list[str], width: int) -> list[str]:
    """The layout in which each line takes all the words that fit."""
    lines: list[list[str]] = []
    room = -1
    for word in words:
        if len(word) > room:
            lines.append([])
            room = width
        lines[-1].append(word)
        room -= len(word) + 1
    return [solution.pad(line, width) for line in lines]


def cost(line: str, width: int) -> int:
    words = list(filter(None, line.split(" ")))
    if len(words) == 1:
        return solution.LONE_WORD_COST if len(line) < width else 0
    return sum((ord(gap) - 1) ** 2 for gap in solution.spread(width - len(" ".join(words)), len(words) - 1))


def priced(title: str, lines: list[str], width: int) -> list[list[object]]:
    costs = [cost(line, width) for line in lines]
    rows: list[list[object]] = [[f"|{line:{width}}|"[:120], price] for line, price in zip(lines, costs)]
    return [[title, "cost"], *rows, ["total", (sum(costs), "bold")]]


def table(words: list[str], width: int) -> Iterator[object]:
    DP, parent = textbook.table(words, width)
    yield from show_table(words, width, DP, parent, lambda line: cost(" ".join(line), width))


def explain(paragraphs: list[tuple[list[str], int]]) -> Iterator[object]:
    for number, (words, width) in enumerate(paragraphs, 1):
        if number > 1:
            yield ""
        yield f"Paragraph {number}, width {width}"
        best = priced("best", solution.format_paragraph(words, width).split("\n")[:-2], width)
        greedy = priced("greedy", greedy_lines(words, width), width)
        if width <= WIDEST:
            pairs = [*zip_longest(best[:-1], greedy[:-1], fillvalue=["", ""]), (best[-1], greedy[-1])]
            yield [[*ours, "", *theirs] for ours, theirs in pairs]
        else:
            yield from (best, greedy)
        if 0 < len(words) <= MOST_IN_TABLE:
            yield from table(words, width)
    if not paragraphs:
        yield "There are no paragraphs."
