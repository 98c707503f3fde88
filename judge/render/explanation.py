"""An explanation's tables, aligned and painted."""

from __future__ import annotations

from collections import Counter
from collections.abc import Callable, Iterator
from unicodedata import combining, east_asian_width

from judge.authoring.explain import MOST_COLUMNS, Explanation, Line

_GAP = "  "


def explanation_lines(explanation: Explanation, paint: Callable[[str, str], str]) -> list[str]:
    return [line for block in explanation.blocks for line in _aligned(block, paint)]


def _width(text: str) -> int:
    return sum(0 if combining(char) else 2 if east_asian_width(char) in "WF" else 1 for char in text)


def _aligned(block: list[Line], paint: Callable[[str, str], str]) -> Iterator[str]:
    cells = [(column, cell) for row in block if isinstance(row, list) for column, cell in enumerate(row)]
    numeric = {column for column, cell in cells if cell.numeric}
    widths: Counter[int] = Counter()
    for column, cell in cells:
        widths[column] = max(widths[column], _width(cell.text))
    for row in block:
        if isinstance(row, str):
            yield row
            continue
        parts, room = [], MOST_COLUMNS
        for column, cell in enumerate(row):
            if widths[column] > room:
                parts.append("…")
                break
            room -= widths[column] + len(_GAP)
            padding = " " * (widths[column] - _width(cell.text))
            text = paint(cell.text, cell.style) if cell.style else cell.text
            parts.append(padding + text if column in numeric else text + padding)
        yield _GAP.join(parts).rstrip()
