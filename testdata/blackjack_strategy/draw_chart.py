"""Draws the default chart as chart.svg: python -m testdata.blackjack_strategy.draw_chart"""

from collections.abc import Iterator
from pathlib import Path

from solutions import blackjack_strategy as solution

PICTURE = Path(__file__).with_name("chart.svg")
FILLS = {"S": "#f6dd7a", "H": "#f3a9a0", "D": "#93d3a2", "P": "#9ccbf2"}
PANELS = {"hard": "Hard totals", "soft": "Soft totals", "pair": "Pairs"}
CELL = 24
PANEL_WIDTH = 12 * CELL
WIDTH, HEIGHT = 3 * PANEL_WIDTH + CELL // 2, 20 * CELL


def text(x: int, y: int, words: str, style: str = "") -> str:
    """Words on the row of cells whose top is y."""
    return f'<text x="{x}" y="{y + 17}"{style}>{words}</text>'


def cell(x: int, y: int, letter: str) -> str:
    square = f'<rect x="{x + 1}" y="{y + 1}" width="{CELL - 2}" height="{CELL - 2}" rx="3" fill="{FILLS[letter]}"/>'
    return square + text(x + CELL // 2, y, letter)


def panel(left: int, title: str, upcards: list[str], rows: dict[str, list[str]]) -> Iterator[str]:
    bold = ' font-weight="bold"'
    yield text(left + 5 * CELL, 2 * CELL, title, bold)
    for column, upcard in enumerate(upcards):
        yield text(left + column * CELL + CELL // 2, 3 * CELL, upcard, bold)
    for row, (name, letters) in enumerate(rows.items(), 4):
        yield text(left - 5, row * CELL, name, bold + ' text-anchor="end"')
        yield "".join(cell(left + column * CELL, row * CELL, letter) for column, letter in enumerate(letters))


def picture() -> str:
    (_, *upcards), *rows = map(str.split, solution.solve(["chart"]).splitlines())
    title = "Blackjack: the best first play, by the player's hand (rows) and the dealer's upcard (columns)"
    parts = [
        f'<svg xmlns="http://www.w3.org/2000/svg" width="{WIDTH}" height="{HEIGHT}" viewBox="0 0 {WIDTH} {HEIGHT}"'
        ' font-family="Helvetica, Arial, sans-serif" font-size="13" text-anchor="middle" fill="#1f2328">',
        f"<title>{title}</title>",
        f'<rect width="{WIDTH}" height="{HEIGHT}" rx="8" fill="#ffffff"/>',  # for dark pages
        text(WIDTH // 2, CELL // 2, title, ' font-size="16"'),
    ]
    for place, (kind, heading) in enumerate(PANELS.items()):
        hands = {name.removeprefix(kind): letters for name, *letters in rows if name.startswith(kind)}
        parts += panel(place * PANEL_WIDTH + 7 * CELL // 4, heading, upcards, hands)
    left, start = PANEL_WIDTH + 7 * CELL // 4, ' text-anchor="start"'
    actions = {letter: action for action, letter in solution.LETTERS.items()}
    for place, letter in enumerate(FILLS):
        x = left + place * 4 * CELL
        parts += [cell(x, 15 * CELL, letter), text(x + CELL + 5, 15 * CELL, actions[letter], start)]
    parts.append(text(left, 17 * CELL, "Infinite deck. The dealer peeks and stands on soft 17.", start))
    parts.append(
        text(left, 18 * CELL, "Double after split, up to four hands, no surrender. Higher totals stand.", start)
    )
    return "\n".join([*parts, "</svg>\n"])


if __name__ == "__main__":
    PICTURE.write_text(picture(), encoding="utf-8")
