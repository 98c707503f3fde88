"""Show what a problem's explain.py yields: `python tests/solutions/view.py NAME < INPUT`."""

import runpy
import sys
from collections.abc import Iterable, Iterator, Sequence
from pathlib import Path

ROOT = Path(__file__).parents[2]
COLOURS = {"bold": 1, "dim": 2, "red": 31, "green": 32, "yellow": 33, "blue": 34, "magenta": 35, "cyan": 36}
MOST_LINES, MOST_ROWS, MOST_COLUMNS = 300, 60, 160


def clip(text: str, width: int) -> str:
    text = "".join(letter if letter.isprintable() else ascii(letter)[1:-1] for letter in text[: width + 1])
    return text if len(text) <= width else text[: width - 1] + "…"


def table(rows: Sequence[Sequence[object]], colour: bool) -> Iterator[str]:
    hidden = max(len(rows) - MOST_ROWS, 0) and len(rows) - 30
    rows = [*rows[:20], *rows[-10:]] if hidden else rows
    cells = [[cell if isinstance(cell, tuple) else (cell, "") for cell in row] for row in rows]
    widths: dict[int, int] = {}
    for row in cells:
        for column, (value, _) in enumerate(row):
            widths[column] = max(widths.get(column, 0), len(clip(str(value), MOST_COLUMNS)))
    numeric = {column for row in cells for column, (value, _) in enumerate(row) if isinstance(value, int | float)}
    for number, row in enumerate(cells):
        if hidden and number == 20:
            yield f"… {hidden:,} more rows"
        parts = []
        for column, (value, style) in enumerate(row):
            text = clip(str(value), MOST_COLUMNS)
            padding = " " * (widths[column] - len(text))
            text = f"\x1b[{COLOURS[style]}m{text}\x1b[0m" if style and colour else text
            parts.append(padding + text if column in numeric else text + padding)
        yield "  ".join(parts).rstrip()


def lines(blocks: Iterable[object], colour: bool) -> Iterator[str]:
    shown = 0
    for block in blocks:
        if shown >= MOST_LINES:
            yield "… the rest is not shown"
            return
        more = list(table(block, colour)) if isinstance(block, list) else [clip(str(block), MOST_COLUMNS)]
        shown += len(more)
        yield from more


def explained(name: str, text: str, colour: bool = False) -> str:
    if str(ROOT) not in sys.path:
        sys.path.append(str(ROOT))
    module = runpy.run_path(str(ROOT / "testdata" / name / "explain.py"))
    case = module["read"](text)[0] if "read" in module else text
    return "".join(line + "\n" for line in lines(module["explain"](case), colour))


if __name__ == "__main__":
    print(explained(sys.argv[1], sys.stdin.read(), sys.stdout.isatty()), end="")
