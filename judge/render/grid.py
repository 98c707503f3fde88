"""The grid of solutions by groups, in the terms that the screen and the reports share."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Sequence
from itertools import groupby

from judge.model.cases import UNBOUNDED
from judge.results import Outcome, Score, shown_points
from judge.text import escape

_WIDTH = 120


def columns(total: Score) -> list[Score]:
    """The groups to show: those at the top, but the parts of any that has parts, as secret/ may."""
    return [inner for group in total.groups for inner in group.groups or (group,)]


def headings(total: Score) -> list[str]:
    names = [group.name for group in columns(total)]
    short = [name.rpartition("/")[2] for name in names]
    return short if len(set(short)) == len(short) else names


def cell(score: Score) -> str:
    """Its points if it was accepted, its verdict if not, and both if it has points in spite of that."""
    if score.verdict is None:
        return "-"
    if score.verdict != "AC":
        return f"{score.verdict} {shown_points(score.points)}" if score.points else score.verdict
    return shown_points(score.points) if score.points or score.maximum else "AC"


def style(score: Score) -> str:
    if score.verdict == "AC" and not score.falls_short:
        return "good"
    return "faint" if score.verdict is None else "warning" if score.points or score.verdict == "AC" else "bad"


def best(score: Score) -> str:
    wanted = score.maximum if score.goal is None else score.goal
    return "" if abs(wanted) == UNBOUNDED else shown_points(wanted)


def screen_grids(outcomes: Sequence[Outcome], paint: Callable[[str, str], str]) -> Iterator[str]:
    """One for each scored problem that has groups, each after an empty line."""
    for _, same in groupby(outcomes, lambda outcome: id(outcome.problem)):
        rows = [(outcome, outcome.score) for outcome in same if outcome.score and outcome.score.groups]
        if not rows:
            continue
        first = rows[0][1]
        table = [[(escape(name), "strong") for name in (rows[0][0].problem.name, *headings(first), "total")]]
        table.append([("out of", "faint"), *((best(score), "faint") for score in (*columns(first), first))])
        for outcome, total in rows:
            cells = [(cell(score), style(score)) for score in columns(total)]
            table.append([(escape(outcome.solution.name), ""), *cells, (shown_points(total.points), "strong")])
        yield from _laid_out(table, paint)


def _laid_out(table: list[list[tuple[str, str]]], paint: Callable[[str, str], str]) -> Iterator[str]:
    """Columns that do not fit go into another block below, with the names again."""
    widths = [max(len(text) for text, _ in column) for column in zip(*table)]
    blocks: list[list[int]] = [[]]
    for number in range(1, len(widths)):
        if len(blocks[-1]) >= 4 and sum(widths[one] + 2 for one in (0, *blocks[-1], number)) > _WIDTH:
            blocks.append([])
        blocks[-1].append(number)
    for block in blocks:
        yield ""
        for row in table:
            name, name_style = row[0]
            start = (paint(name, name_style) if name_style else name) + " " * (widths[0] - len(name))
            cells = (" " * (widths[one] + 2 - len(row[one][0])) + paint(*row[one]) for one in block)
            yield (start + "".join(cells)).rstrip()
