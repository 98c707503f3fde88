"""Finding the layouts that fit some examples, the simplest first.

Every part has a cost, which is low for what problem setters usually write. The search extends the
cheapest list of parts that reads the start of the examples, until it reads them whole.
"""

from __future__ import annotations

import heapq
import re
import time
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import chain, count, islice
from typing import NamedTuple

from judge.search.inputs.layout import Case, Layout
from judge.search.inputs.parts import (
    Array,
    Cursor,
    Fields,
    Grid,
    Length,
    Line,
    Lists,
    Misfit,
    Part,
    Queries,
    Rows,
    UnknownKind,
)

_MOST_STEPS = 20_000
_MOST_WAYS = 5  # of reading the guides up to one place
_MOST_KINDS = 8
_WIDEST_ROW = 8
_GUIDES = 4  # the examples that guide the search; the others only confirm its results
_INTEGER = re.compile(r"0|-?[1-9][0-9]{0,18}")
_CLOSING_TOKENS = {"0", "-1", "END", "#", "*"}
_SINGLE_NAMES, _FIELD_NAMES = "nmkpqr", "abcdefghuvw"

Lengths = Sequence[tuple[float, Length]]  # each with its cost

# Any text at all: lines of tokens, of which nothing is known.
PLAIN_LINES = Layout((Lists(("widths", "a"), Length("lines", stated=False), counted=False),))


class _Start(NamedTuple):
    """Parts that read the start of each guide, with where they end and the single values read."""

    parts: tuple[Part, ...]
    counted: bool
    ends: list[int]
    singles: list[Fields]

    @property
    def used(self) -> set[str]:
        return {length.count for part in self.parts for length in part.lengths}


class _Step(NamedTuple):
    """A part that may come next. It is read only when its turn comes, since it may be huge."""

    start: _Start
    part: Part


Fitted = tuple[Layout, list[list[Case]]]  # with the cases of every example
_Item = _Start | _Step | Layout


def layouts(examples: Sequence[Cursor], margin: float, deadline: float) -> Iterator[tuple[float, Fitted]]:
    """Each layout that fits and costs at most `margin` more than the first, with its cost."""
    by_size = sorted(examples, key=lambda example: len(example.lines))
    guides = by_size[:: -(-len(by_size) // _GUIDES)]
    order = count()
    queue: list[tuple[float, int, _Item]] = []
    for counted in (False, True):
        if not counted or all(guide.lines[0].strip().isdecimal() for guide in guides):
            start = _Start((), counted, [int(counted)] * len(guides), [{} for _ in guides])
            queue.append((1.5 * counted, next(order), start))
    limit = float("inf")
    arrivals: Counter[tuple[int, ...]] = Counter()
    for _ in range(_MOST_STEPS):
        if not queue or queue[0][0] > limit or time.monotonic() > deadline:
            return
        cost, _, item = heapq.heappop(queue)
        if isinstance(item, _Start):
            arrivals[item.counted, *item.ends] += 1
            if arrivals[item.counted, *item.ends] > _MOST_WAYS:
                continue
        if not isinstance(item, Layout):
            for extra, following in _following(item, guides):
                heapq.heappush(queue, (cost + extra, next(order), following))
        elif fitted := fit(item, by_size):
            limit = min(limit, cost + margin)
            yield cost, fitted


def _following(item: _Start | _Step, guides: Sequence[Cursor]) -> Iterator[tuple[float, _Item]]:
    if isinstance(item, _Start):
        yield from _endings(item, guides)
        yield from ((cost, _Step(item, part)) for cost, part in _next_parts(item, guides))
    elif longer := _extended(item.start, item.part, guides):
        start, part = item
        is_empty = longer.ends == start.ends
        is_new = all(part.length != earlier.length for earlier in start.parts)
        if not is_empty or (isinstance(part, Rows) and is_new):
            yield is_empty + _doubt_of_queries(start, longer.parts[-1]), longer


def fit(layout: Layout, examples: Sequence[Cursor]) -> Fitted | None:
    """Read the examples, and learn on the way the kinds of query and which fields are numbers."""
    while True:
        try:
            inputs = [layout.read(example) for example in examples]
            break
        except UnknownKind as unknown:
            if not (wider := _with_kind(unknown)):
                return None
            layout = replace(layout, parts=tuple(wider if p == unknown.part else p for p in layout.parts))
        except Misfit:
            return None
    if any(isinstance(part, Queries) and len(part.kinds) < 2 for part in layout.parts):
        return None
    cases = list(chain.from_iterable(inputs))
    numbers = frozenset(
        name
        for name, part in layout.part_of.items()
        if not part.joined and all(all(map(_INTEGER.fullmatch, case[name])) for case in cases)
    )
    if any(name in layout.part_of and name not in numbers for name in layout.counts):
        return None
    layout = replace(layout, numbers=numbers)
    for case in cases:
        case.layout = layout
        for name in numbers:
            case[name] = list(map(int, case[name]))
    return layout, inputs


def _with_kind(unknown: UnknownKind) -> Queries | None:
    part, kind = unknown.part, unknown.kind
    is_tag = re.fullmatch(r"[0-9]|(?!-?[0-9]).+", kind)
    if not is_tag or len(part.kinds) == _MOST_KINDS or unknown.width > _WIDEST_ROW:
        return None
    if any(other.isdecimal() != kind.isdecimal() for other, _ in part.kinds):
        return None
    suffix = (kind if kind.isdecimal() else str(len(part.kinds) + 1)) + part.names[0].removeprefix("kind")
    names = tuple(letter + suffix for letter in "xyzwuvst"[: unknown.width])
    return replace(part, kinds=tuple(sorted([*part.kinds, (kind, names)])))


def _endings(start: _Start, guides: Sequence[Cursor]) -> Iterator[tuple[float, Layout]]:
    """The ways in which these parts could be a whole case."""
    if not start.parts:
        return
    whole = all(end == len(guide.lines) for end, guide in zip(start.ends, guides))
    only_lines = all(isinstance(part, Line) for part in start.parts)
    last = guides[0].lines[-1].split()
    if whole and not start.counted:
        yield 0, Layout(start.parts)
    elif only_lines and len(start.parts) == 1:  # these are rows, unless a line closes them and nothing counts them
        if not start.counted and last and _CLOSING_TOKENS.issuperset(last):
            yield 3.5, Layout(start.parts, "to a closing line", " ".join(last))
    elif start.counted:
        yield 0, Layout(start.parts, "counted")
    else:
        # Lines of any width fit any text, so as cases they explain nothing.
        vague = 8 * any(not part.length.stated and not part.joined for part in start.parts)
        if _CLOSING_TOKENS.issuperset(last):
            yield 1 + vague, Layout(start.parts, "to a closing line", " ".join(last))
        if not only_lines:
            yield 6 + vague, Layout(start.parts, "to the end")


def _extended(start: _Start, part: Part, guides: Sequence[Cursor]) -> _Start | None:
    ends, singles = [], []
    for guide, at, known in zip(guides, start.ends, start.singles):
        cursor, fields = guide.moved_to(at), dict(known)
        try:
            part.read(cursor, fields)
        except UnknownKind as unknown:
            wider = _with_kind(unknown)
            return _extended(start, wider, guides) if wider else None
        except Misfit:
            return None
        ends.append(cursor.at)
        singles.append(fields if isinstance(part, Line) else known)
    return _Start((*start.parts, part), start.counted, ends, singles)


def _doubt_of_queries(start: _Start, part: Part) -> float:
    """What queries cost beyond rows. They can read nearly any lines, so each kind must earn its place."""
    if not isinstance(part, Queries):
        return 0
    kinds = [kind for kind, _ in part.kinds]
    widths = [len(names) for names in part.tables]
    if not any(map(str.isdecimal, kinds)):
        return 0 if len(kinds) <= 4 and any(widths) else 2.5
    is_numbered = "".join(kinds) in "0123456789" and kinds[0] <= "1"
    if len(set(widths)) > 1:
        are_lists = kinds == list(map(str, widths))
        return 0.3 * (len(kinds) - 1) + 1.5 * are_lists + 3 * (not is_numbered)
    if not is_numbered or not any(widths) or len(kinds) > 4:
        return 6
    # Rows of one width that all open with a small number may be queries, or just rows.
    follows_data = not all(isinstance(earlier, Line) for earlier in start.parts)
    return 0 if follows_data and len(kinds) == 2 and widths[0] > 1 else 0.9


def _next_parts(start: _Start, guides: Sequence[Cursor]) -> Iterator[tuple[float, Part]]:
    """Parts that the next line could open, with their costs."""
    lines = [guide.lines[at].split() for guide, at in zip(guides, start.ends) if at < len(guide.lines)]
    if lines:
        taken = {name for part in start.parts for name in part.names}
        wordy = not all(_INTEGER.fullmatch(tokens[0]) for tokens in lines if tokens)
        line = _NextLine(max(lines, key=bool), wordy, taken, start.used)
        stated = list(_lengths(start))
        yield from _single_lines(line, stated)
        for cost, height in stated if start.counted else [*stated, (7.5, Length("lines", stated=False))]:
            yield from ((cost + more, part) for more, part in _blocks(line, height, stated))
        yield from _boards(line) if not start.parts else ()


class _NextLine(NamedTuple):
    tokens: list[str]
    wordy: bool  # whether it opens with something other than a number
    taken: set[str]  # the names of fields so far
    used: set[str]  # the counts that have given a length

    def names(self, number: int, pool: Sequence[str] = _FIELD_NAMES) -> tuple[str, ...]:
        names = chain(pool, (f"{pool[0]}_{index}" for index in count(2)))
        return tuple(islice((name for name in names if name not in self.taken), number))

    @property
    def string(self) -> tuple[str, ...]:
        return self.names(1, "st" + _FIELD_NAMES)

    @property
    def cost_as_letters(self) -> float:
        """A short run of digits is a number, most likely."""
        return len(self.tokens[0]) < 3 and not self.wordy


def _measured(names: Sequence[str]) -> Length:
    return Length(f"len_{names[0]}", stated=False)


def _single_lines(line: _NextLine, stated: Lengths) -> Iterator[tuple[float, Part]]:
    width = len(line.tokens)
    if width <= _WIDEST_ROW:
        words = sum(not _INTEGER.fullmatch(token) for token in line.tokens)
        yield 2 + 0.6 * width + words * (1 + (width == 1)), Line(line.names(width, _SINGLE_NAMES))
    else:
        yield 7, Array(line.names(1), Length(plus=width))
    yield 7.5, Array(line.names(1), _measured(line.names(1)))
    yield 4.5, Lists(line.names(2), Length(plus=1))
    if width == 1:
        yield (3.5 if line.wordy else 8), Array(line.string, _measured(line.string), letters=True)
    for cost, length in stated:
        yield 2 + cost + 1.3 * (width == 1 and line.wordy), Array(line.names(1), length)
        if width == 1:
            yield 1.8 + cost + line.cost_as_letters, Array(line.string, length, letters=True)


def _blocks(line: _NextLine, height: Length, stated: Lengths) -> Iterator[tuple[float, Part]]:
    width = len(line.tokens)
    if 0 < width <= _WIDEST_ROW:
        yield 2.2 + 0.3 * max(0, width - 3) + line.wordy, Rows(line.names(width), height)
    has_own_count = height.count not in line.used and not height.plus
    yield 1.9 + 0.8 * line.wordy + (not has_own_count), Queries(line.names(1, ["kind"]), height)
    yield 4, Lists(line.names(2), height)
    yield 7, Lists(line.names(2), height, counted=False)
    order = [length.count for _, length in stated] + [height.count]
    for cost, side in stated:
        if side.count == height.count:
            cost = cost / 2 + 0.3
        elif order.index(side.count) < order.index(height.count):
            cost += 0.4  # the width is seldom given first
        yield 2.3 + cost, Grid(line.names(1), height, side)
        if width == 1:
            yield 1.6 + cost + line.cost_as_letters, Grid(line.string, height, side, letters=True)
    if width == 1 and line.wordy:
        yield 3.5, Grid(line.string, height, Length(plus=len(line.tokens[0])), letters=True)


def _boards(line: _NextLine) -> Iterator[tuple[float, Part]]:
    """A board whose size is not given, such as 8 by 8."""
    letters = len(line.tokens) == 1
    side = Length(plus=len(line.tokens[0] if letters else line.tokens))
    if side.plus > 2:
        yield 5, Grid(line.string if letters else line.names(1), side, side, letters)


def _lengths(start: _Start) -> Iterator[tuple[float, Length]]:
    """The lengths that the single values read so far could give, with their costs."""
    used = start.used
    usable = [
        name
        for name in start.singles[0]
        if all(re.fullmatch(r"[0-9]{1,9}", fields[name][0]) for fields in start.singles)
    ]
    unused = [name for name in usable if name not in used]
    for name in usable:
        # Counts tend to be used in the order in which they are given, and each of them once.
        is_late = bool(used.intersection(usable[usable.index(name) :]))
        cost = 0.05 * unused.index(name) + 0.8 * is_late if name in unused else 0.4 * bool(unused)
        yield cost, Length(name)
        yield cost + 0.9, Length(name, plus=-1)
        yield cost + 2, Length(name, plus=1)
        yield cost + 2, Length(name, times=2)
