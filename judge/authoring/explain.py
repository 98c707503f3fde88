"""Running a problem's explain.py, and cutting what it yields down to what a person can read."""

from __future__ import annotations

import io
import sys
from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from types import ModuleType
from typing import NamedTuple

from judge.languages.functions import blame, load_module
from judge.model import JudgeError
from judge.text import escape, shown_path

STYLES = ("bold", "dim", "red", "green", "yellow", "blue", "magenta", "cyan")
MOST_LINES = 300
MOST_COLUMNS = 200
MOST_ROWS, FIRST_ROWS, LAST_ROWS = 60, 20, 10  # a longer table shows only its first and last rows
_NOT_AN_INTEGER = "invalid literal for int() with base 10:"


class Cell(NamedTuple):
    text: str  # escaped
    style: str = ""
    numeric: bool = False


Line = str | list[Cell]  # text, or a row that is aligned with the other rows of its block


class Explanation(NamedTuple):
    blocks: list[list[Line]]
    left_over: bool


class BadInput(JudgeError):
    """The input is at fault, and not the explainer."""


def explain(explainer: Path, data: bytes) -> Explanation:
    """All of it or an error, so bad input never leaves half an explanation on the screen."""
    with _inside_problem_set(explainer.parents[2]):
        module = load_module(explainer)
        if not callable(getattr(module, "explain", None)):
            raise JudgeError(f"{shown_path(explainer)} has no function explain")
        try:
            text = data.decode("utf-8-sig")
            case, left_over = module.read(text) if hasattr(module, "read") else (text, False)
            blocks = module.explain(case)
            if isinstance(blocks, str) or not isinstance(blocks, Iterable):
                raise TypeError("explain must yield its lines and tables")
            return Explanation(list(_bounded(blocks)), bool(left_over))
        except (Exception, SystemExit) as error:
            cause = _fault_of_input(error)
            raise (BadInput(cause) if cause else blame(explainer, error)) from None


def _fault_of_input(error: BaseException) -> str | None:
    """The cause in the words of the scripts' footer, or None for an error that is a bug."""
    if isinstance(error, UnicodeDecodeError):
        return "the input is not UTF-8"
    if isinstance(error, StopIteration) or isinstance(error.__cause__, StopIteration):  # a generator wraps it
        return "the input is empty or ends early"
    if isinstance(error, ValueError):
        return str(error).replace(_NOT_AN_INTEGER, "not an integer:")[:200]
    return None


@contextmanager
def _inside_problem_set(root: Path) -> Iterator[None]:
    """Lets `import solutions.NAME` find this set's script, without its other files hiding Python's own modules."""
    before = sys.stdin, sys.dont_write_bytecode
    # A script that reads its input when imported must fail, not wait.
    sys.stdin, sys.dont_write_bytecode = io.TextIOWrapper(io.BytesIO()), True
    for name in "solutions", "testdata":
        package = sys.modules.setdefault(name, ModuleType(name))
        package.__path__ = [str(root / name)]
    try:
        yield
    finally:
        sys.stdin, sys.dont_write_bytecode = before


def _bounded(blocks: Iterable[object]) -> Iterator[list[Line]]:
    shown = 0
    for block in blocks:
        if shown >= MOST_LINES:
            yield ["… the rest is not shown"]
            return
        lines: list[Line] = _table(block) if isinstance(block, list) else [_text(block)]
        shown += len(lines) or 1
        yield lines


def _table(rows: Sequence[Sequence[object]]) -> list[Line]:
    if len(rows) <= MOST_ROWS:
        return [[_cell(cell) for cell in row[:MOST_COLUMNS]] for row in rows]
    hidden = len(rows) - FIRST_ROWS - LAST_ROWS
    return [*_table(rows[:FIRST_ROWS]), f"… {hidden:,} more rows", *_table(rows[-LAST_ROWS:])]


def _cell(cell: object) -> Cell:
    styled = isinstance(cell, tuple) and len(cell) == 2 and isinstance(cell[1], str)
    value, style = cell if isinstance(cell, tuple) and styled else (cell, "")
    if style and style not in STYLES:
        raise TypeError(f"{style!r} is not a style; the styles are {', '.join(STYLES)}")
    return Cell(_text(value), style, isinstance(value, int | float))


def _text(value: object) -> str:
    text = escape(str(value)[: MOST_COLUMNS + 1])
    return text if len(text) <= MOST_COLUMNS else text[: MOST_COLUMNS - 1] + "…"
