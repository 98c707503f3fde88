"""The lessons' pictures, each drawn from what its textbook.py computes. test_lessons.py keeps the files current."""

import runpy
from html import escape
from itertools import count, pairwise
from math import hypot
from pathlib import Path

TESTDATA = Path(__file__).parents[2] / "testdata"
INK, GREY, BLUE = "#1f2328", "#8c959f", "#0969da"
WHITE, YELLOW, RED, GREEN, PALE_BLUE = "#ffffff", "#f6dd7a", "#f3a9a0", "#93d3a2", "#cfe5fb"
RADIUS = 15


def textbook(problem):
    return runpy.run_path(str(TESTDATA / problem / "textbook.py"))


def sample(problem, name):
    return (TESTDATA / problem / "sample" / f"{name}.in").read_text().split()


def svg(width, height, title, parts):
    markers = "".join(
        f'<marker id="{colour[1:]}" viewBox="0 0 10 10" refX="9" refY="5" markerWidth="9" markerHeight="9"'
        f' markerUnits="userSpaceOnUse" orient="auto"><path d="M0 0L10 5L0 10z" fill="{colour}"/></marker>'
        for colour in (GREY, BLUE)
    )
    lines = [
        f'<svg xmlns="http://www.w3.org/2000/svg" width="{width}" height="{height}" viewBox="0 0 {width} {height}"'
        ' font-family="Helvetica, Arial, sans-serif" font-size="13" text-anchor="middle">',
        f"<title>{escape(title)}</title>",
        f"<defs>{markers}</defs>",
        f'<rect width="{width}" height="{height}" rx="8" fill="{WHITE}"/>',  # for dark pages
        text(width / 2, 22, title, size=16),
    ]
    return "\n".join([*lines, *parts, "</svg>\n"])


def text(x, y, words, colour=INK, size=13):
    words = escape(str(words).replace("-", "−"))
    return f'<text x="{x:.0f}" y="{y + size / 3:.0f}" fill="{colour}" font-size="{size}">{words}</text>'


def box(x, y, width, height, fill, stroke=GREY):
    corner = f'x="{x - width / 2:.0f}" y="{y - height / 2:.0f}"'
    return f'<rect {corner} width="{width}" height="{height}" fill="{fill}" stroke="{stroke}"/>'


def node(x, y, label, fill=WHITE):
    return f'<circle cx="{x:.0f}" cy="{y:.0f}" r="{RADIUS}" fill="{fill}" stroke="{INK}"/>' + text(x, y, label)


def line(start, end):
    return f'<path d="M{start[0]:.0f} {start[1]:.0f}L{end[0]:.0f} {end[1]:.0f}" stroke="{GREY}"/>'


def towards(point, goal, distance):
    share = distance / hypot(goal[0] - point[0], goal[1] - point[1])
    return f"{point[0] + share * (goal[0] - point[0]):.0f} {point[1] + share * (goal[1] - point[1]):.0f}"


def arrow(start, end, rise=0, label="", chosen=False, margin=RADIUS + 1):
    """From one node's rim to another's, bent so that its middle is `rise` above the straight line."""
    colour = BLUE if chosen else GREY
    x, y = (start[0] + end[0]) / 2, (start[1] + end[1]) / 2
    pull = x, y - 2 * rise
    curve = f"M{towards(start, pull, margin)}Q{pull[0]:.0f} {pull[1]:.0f} {towards(end, pull, margin)}"
    style = f'fill="none" stroke="{colour}" stroke-width="{2.5 if chosen else 1}" marker-end="url({colour})"'
    drawn = f'<path d="{curve}" {style}/>'
    if label == "":
        return drawn
    y -= rise + margin * rise / hypot(2 * rise, (end[0] - start[0]) / 2)  # The ends have moved up, to the rims.
    return drawn + box(x, y, 8 * len(str(label)) + 4, 14, WHITE, "none") + text(x, y, label, BLUE if chosen else INK)


def tree_layout(root, children):
    """Each node's column and depth: leaves side by side, and a parent over the middle of its children."""
    places, columns = {}, count()

    def place(path):
        below = [place(child) for child in children(path)]
        places[path] = (below[0] + below[-1]) / 2 if below else next(columns), len(path)
        return places[path][0]

    place(root)
    return places


def fibonacci_calls(n=6):
    places = tree_layout((n,), lambda path: [(*path, path[-1] - step) for step in (1, 2) if path[-1] > 1])
    at = {path: (40 + 40 * column, 30 + 45 * depth) for path, (column, depth) in places.items()}
    parts = [line(at[path[:-1]], at[path]) for path in at if len(path) > 1]
    seen = set()
    for path, point in at.items():  # In the order in which the calls end.
        parts.append(node(*point, path[-1], RED if path[-1] in seen else GREEN))
        seen.add(path[-1])
    parts.append(text(280, 340, f"Plain: {len(at)} calls. The red ones repeat an earlier call."))
    row = [(590 + 50 * k, 190) for k in range(n + 1)]
    for k in range(2, n + 1):
        parts += [arrow(row[k], row[k - 1]), arrow(row[k], row[k - 2], 36 if k % 2 else -36)]
    parts += [node(*point, k, GREEN) for k, point in enumerate(row)]
    parts.append(text(740, 340, f"Memoised: {n + 1} subproblems, each solved once."))
    return svg(930, 365, f"F({n}), with each call shown by its k", parts)


def text_dag():
    width, *words = sample("text_justify", "blah")
    DP, parent = textbook("text_justify")["table"](words, int(width))
    path = [0]
    while path[-1] < len(words):
        path.append(parent[path[-1]])
    at = [(70 + 140 * i, 190) for i in range(len(words) + 1)]
    parts = []
    for i, word in enumerate(words):
        parts.append(text(at[i][0] + 70, 212, word, GREY))
        for j in range(i + 1, len(words) + 1):
            if (slack := int(width) - len(" ".join(words[i:j]))) >= 0:
                parts.append(arrow(at[i], at[j], 55 * (j - i - 1), slack**3, (i, j) in pairwise(path)))
    for i, (x, y) in enumerate(at):
        parts += [node(x, y, i, YELLOW if i in path else WHITE), text(x, y + 48, f"DP({i}) = {DP[i]}")]
    return svg(
        840, 265, "An edge is a line of text, and weighs its badness. The best layout is the shortest path.", parts
    )


def deck_dag():
    method = textbook("blackjack_known_deck")
    _, *names = sample("blackjack_known_deck", "three_hands")
    cards = [method["RANK_OF"][name] for name in names]
    BJ, parent = method["table"](cards)
    at = [(75 + 62 * i, 215) for i in range(len(cards) + 1)]
    parts, reached, plan = [], {0}, {0}
    for i in sorted(parent):
        if i in plan:
            plan.add(parent[i].j)
        best_to = {play.j: play for play in sorted(method["plays"](cards, i), key=lambda play: play.outcome)}
        for j, play in best_to.items() if i in reached else ():
            reached.add(j)
            side = 1 if i in plan else -1
            label = f"{play.outcome:+}" if play.outcome else "0"
            parts.append(arrow(at[i], at[j], side * 30 * (j - i - 2), label, i in plan and j == parent[i].j))
    for i, (x, y) in enumerate(at):
        parts += [node(x, y, i, YELLOW if i in plan else WHITE), text(x, 385, [*names, ""][i]), text(x, 410, BJ[i])]
    parts += [text(28, 385, "card", GREY), text(28, 410, "BJ(i)", GREY)]
    return svg(920, 435, "The hands that can follow from card 0, with their outcomes. The best plan is in blue.", parts)


def chips_table(chips=(3, 9, 1, 2, 7, 4), cell=(1, 5)):
    P = textbook("chips_one_row")["table"](chips)
    i, j = cell
    needed = [(i + 2, j), (i + 1, j - 1), (i, j - 2)]

    def at(row, column):
        return 110 + 56 * column, 110 + 48 * row

    parts = []
    for row, chip in enumerate(chips):
        parts += [text(45, at(row, 0)[1], f"i = {row}"), text(at(0, row)[0], 55, f"j = {row}")]
        parts.append(text(at(0, row)[0], 73, f"chip {chip}", GREY, 12))
        for column in range(row, len(chips)):
            fill = YELLOW if (row, column) == cell else PALE_BLUE if (row, column) in needed else WHITE
            parts += [box(*at(row, column), 56, 48, fill), text(*at(row, column), P[row][column])]
    low, middle, high = (P[row][column] for row, column in needed)
    notes = [
        f"P({i}, {j}) reads the three blue cells.",
        f"Left: {chips[i]} + min({low}, {middle}) = {chips[i] + min(low, middle)}",
        f"Right: {chips[j]} + min({middle}, {high}) = {chips[j] + min(middle, high)}",
        f"The greater is {P[i][j]}.",
        "",
        "Short intervals are filled first.",
        f"The last is the answer: P(0, {len(chips) - 1}) = {P[0][-1]}.",
    ]
    parts += [text(590, 150 + 24 * number, note) for number, note in enumerate(notes) if note]
    return svg(760, 395, f"P(i, j) for the chips {' '.join(map(str, chips))}", parts)


def queens_tree(n=4, square=13):
    conflicts = textbook("queens_count")["conflicts"]

    def children(queens):
        return [(*queens, column) for column in range(n) if not conflicts(queens, column)]

    places = tree_layout((), children)
    at = {queens: (70 + 120 * column, 75 + 82 * depth) for queens, (column, depth) in places.items()}
    parts = [line(at[queens[:-1]], at[queens]) for queens in at if queens]
    for queens, (x, y) in at.items():
        left, top = x - square * (n - 1) / 2, y - square * (n - 1) / 2
        for row in range(n):
            for column in range(n):
                fill = GREEN if len(queens) == n else RED if row == len(queens) and conflicts(queens, column) else WHITE
                parts.append(box(left + square * column, top + square * row, square, square, fill))
        for row, column in enumerate(queens):
            parts.append(
                f'<circle cx="{left + square * column:.0f}" cy="{top + square * row:.0f}" r="4" fill="{INK}"/>'
            )
        if not children(queens):
            parts.append(text(x, y + 40, "a placement" if len(queens) == n else "dead end"))
    return svg(740, 465, f"The {len(at)} calls for n = {n}. Red squares of the next row are attacked.", parts)


PICTURES = {
    TESTDATA / "fibonacci/calls.svg": fibonacci_calls,
    TESTDATA / "text_justify/dag.svg": text_dag,
    TESTDATA / "blackjack_known_deck/dag.svg": deck_dag,
    TESTDATA / "chips_one_row/table.svg": chips_table,
    TESTDATA / "queens_count/search.svg": queens_tree,
}
