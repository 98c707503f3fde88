"""Results as a spreadsheet, with a row for each solution."""

from __future__ import annotations

import csv
import io
from collections.abc import Sequence

from judge.model import MIB
from judge.model.cases import UNBOUNDED
from judge.render import grid, screen
from judge.results import Outcome, stored_points
from judge.text import clip, escape

Cell = str | float

_BOM = "\ufeff"  # without it, Excel reads UTF-8 as some older encoding
_BEFORE_GROUPS = ("solution", "verdict", "score", "max_score", "passed", "cases", "student", "id")
_AFTER_GROUPS = ("cpu_seconds", "memory_mib", "message", "problem")


def render(outcomes: Sequence[Outcome]) -> str:
    rows = [_row(outcome) for outcome in outcomes]
    groups = dict.fromkeys(name for row in rows for name in row if name not in _BEFORE_GROUPS + _AFTER_GROUPS)
    text = io.StringIO()
    # All text is quoted, so that a spreadsheet that splits at semicolons cannot start a new cell inside a name.
    writer = csv.DictWriter(text, [*_BEFORE_GROUPS, *groups, *_AFTER_GROUPS], quoting=csv.QUOTE_NONNUMERIC)
    writer.writeheader()
    writer.writerows(rows)
    return _BOM + text.getvalue()


def _row(outcome: Outcome) -> dict[str, Cell]:
    runs = [result for result in outcome.results if result.case is not None]
    row: dict[str, Cell] = {
        "solution": _text(outcome.solution.name),
        "verdict": outcome.shown_verdict,
        "passed": sum(result.verdict == "AC" for result in runs),
        "cases": len(outcome.problem.cases),
        "message": _text(_reason(outcome)),
        "problem": _text(outcome.problem.name),
    }
    if handed_in := outcome.solution.handed_in:
        row |= {"student": _text(handed_in.student), "id": handed_in.id}
    if runs:
        row["cpu_seconds"] = round(max(result.cpu_seconds for result in runs), 3)
        row["memory_mib"] = round(max(result.peak_bytes for result in runs) / MIB)
    if outcome.verdict == "JE":  # a blank asks the coach to look, where a 0 would pass for a mark
        return row
    if outcome.score is None:
        if len(runs) in (0, row["cases"]) and outcome.problem.coverage.whole:  # a run that was cut short gives none
            row |= {"score": row["passed"], "max_score": row["cases"]}
    else:
        row["score"] = stored_points(outcome.score.points)
        if outcome.score.maximum != UNBOUNDED:
            row["max_score"] = stored_points(outcome.score.maximum)
        for heading, group in zip(grid.headings(outcome.score), grid.columns(outcome.score)):
            row[f"group {escape(heading)}"] = stored_points(group.points)
    return row


def _reason(outcome: Outcome) -> str:
    failure = screen.telling_failure(outcome) or next(iter(outcome.failures), None)
    if failure is None:
        return outcome.surprise.reason if outcome.surprise else "; ".join(outcome.problem.coverage.caveats)
    where = f"{failure.case}: " if failure.case else ""
    return clip(where + " ".join(failure.message.split()), 300)


def _text(text: str) -> str:
    """An apostrophe keeps a spreadsheet from taking it for a formula."""
    text = escape(text)
    return f"'{text}" if text.lstrip().startswith(("=", "+", "-", "@")) else text
