"""Finding the layouts that fit some examples, the simplest first.

Every part has a cost, which is low for what problem setters usually write. The search extends the
cheapest list of parts that reads the start of the examples, until it reads them whole.
"""

from __future__ import annotations

import heapq
import re
import time
from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from itertools import count, islice
from typing import NamedTuple

from judge.search.reading.sketch import Layout, SketchField, SketchLine, SketchRepeat, counts_of, fields_of

_MOST_STEPS = 20_000
_MOST_WAYS = 5  # of reading the examples up to one place short of their end
_MOST_KINDS = _WIDEST_ROW = 8
_CLOSING_LINE = re.compile(r"(?:(?:0|-1|END|#|\*) ?)+")
_SHORT_NUMBER = re.compile(r"0|-?[1-9][0-9]{0,18}|-?[0-9]+\.[0-9]+")
_SINGLE_NAMES, _VALUE_NAMES = "nmkpqr", "abcdefghuvwxyz"
_TO_THE_END = "until end"
# How a size may follow from a count: a factor, an addend and a cost.
_SIZES = {"{}": (1, 0, 0.0), "{} - 1": (1, -1, 0.9), "{} + 1": (1, 1, 2.0), "2 * {}": (2, 0, 2.0)}


class _Place(NamedTuple):
    """How far an example has been read, and the value of each size that its counts so far can give."""

    lines: list[str]
    at: int
    sizes: dict[str, int]


class _Start(NamedTuple):
    """Parts that read the start of each example, or of its first case."""

    layout: Layout
    counted: bool  # whether the first line is the number of cases
    places: list[_Place]


class _Part(NamedTuple):
    fields: tuple[SketchField, ...]  # none for queries
    height: str = ""  # empty for a single line


class _MisfitError(Exception):
    pass


def layouts(
    examples: Sequence[bytes], fits: Callable[[Layout], object], margin: float, deadline: float
) -> list[tuple[float, Layout]]:
    """Those that `fits` confirms and that cost at most `margin` more than the best, with their costs."""
    texts = [data.decode("utf-8-sig", "replace").rstrip().split("\n") for data in examples]
    side = len(texts[0])
    board = {str(side): side} if side > 2 else {}  # its size is not given, such as 8 by 8
    order = count()
    queue: list[tuple[float, int, _Start, _Part | None]] = [
        (1.5 * counted, next(order), _Start((), counted, [_Place(lines, counted, board) for lines in texts]), None)
        for counted in (False, True)
        if not counted or all(lines[0].strip().isdecimal() for lines in texts)
    ]
    found: list[tuple[float, Layout]] = []
    limit = float("inf")
    arrivals: Counter[tuple[int, ...]] = Counter()
    for _ in range(_MOST_STEPS):
        if not queue or queue[0][0] > limit or time.monotonic() > deadline:
            break
        cost, _, start, part = heapq.heappop(queue)
        try:
            extra, start = _extended(start, part) if part else (0, start)
        except _MisfitError:
            continue
        cost += extra
        rows = [lines[at].split() for lines, at, _ in start.places if at < len(lines)]
        arrivals[place := (start.counted, *(at for _, at, _ in start.places))] += bool(rows)
        if arrivals[place] > _MOST_WAYS:
            continue
        for extra, layout in _endings(start, is_whole=not rows) if part else ():
            if cost + extra <= limit and fits(layout):
                found.append((cost + extra, layout))
                limit = min(limit, cost + extra + margin)
        offers: dict[_Part, float] = {}
        # Where a repeat is empty, an example shows the line after it, so each width gives its own parts.
        for tokens in list({len(row): row for row in rows if row}.values())[:_MOST_WAYS]:
            for extra, part in _next_parts(start, tokens):
                offers.setdefault(part, extra)
        for part, extra in offers.items():
            heapq.heappush(queue, (cost + extra, next(order), start, part))
    return sorted((one for one in found if one[0] <= limit), key=lambda one: one[0])


def _extended(start: _Start, part: _Part) -> tuple[float, _Start]:
    """With one more part, and what that costs for the way in which it fits."""
    kinds: dict[str, int] = {}
    places = [_read(part, place, kinds) for place in start.places]
    rows = sum(new.at - old.at for new, old in zip(places, start.places))
    cost = 1.5 * (bool(part.height) and rows <= len(places))  # a repeat that hardly repeats
    lines = [SketchLine(part.fields)]
    if not part.fields:
        cost += _cost_of_kinds(kinds) + 0.8 * (rows < 2 * len(kinds))
        unused = _unused(start.layout, _VALUE_NAMES)
        lines = [SketchLine(tuple(islice(unused, kinds[tag])), tag) for tag in sorted(kinds)]
    node = SketchRepeat(part.height, tuple(lines)) if part.height else lines[0]
    return cost, _Start((*start.layout, node), start.counted, places)


def _read(part: _Part, place: _Place, kinds: dict[str, int]) -> _Place:
    """The place after a part. The width of each kind of query that it meets is added to `kinds`."""
    lines, at, sizes = place
    height = len(lines) - at if part.height == _TO_THE_END else sizes.get(part.height, 1)
    if not part.height and sizes.get(part.fields[0].width or "") == 0 and not "".join(lines[at : at + 1]).strip():
        return place._replace(at=min(at + 1, len(lines)))  # an empty array, whose line may be missing at the end
    if not 0 <= height <= len(lines) - at:
        raise _MisfitError
    for row in range(at, at + height):
        if not _has_shape(tokens := lines[row].split(), part.fields, sizes, kinds):
            raise _MisfitError
    sizes = dict(sizes)
    for field, token in zip(part.fields, tokens) if not part.height else ():
        if field == SketchField(field.name) and re.fullmatch("0|[1-9][0-9]{0,8}", token):
            sizes.update(
                (form.format(field.name), times * int(token) + plus) for form, (times, plus, _) in _SIZES.items()
            )
    return _Place(lines, at + height, sizes)


def _has_shape(tokens: list[str], fields: Sequence[SketchField], sizes: dict[str, int], kinds: dict[str, int]) -> bool:
    if not tokens:
        return False
    if not fields:
        is_tag = re.fullmatch(r"[0-9]|(?!-?[0-9]).+", tokens[0]) and len(tokens) <= _WIDEST_ROW
        return bool(is_tag) and kinds.setdefault(tokens[0], len(tokens) - 1) == len(tokens) - 1
    last = fields[-1]
    if last.length is not None:
        return len(tokens) == 1 and sizes.get(last.length) in (None, len(tokens[0]))
    if last.width is None:
        return len(tokens) == len(fields)
    if len(fields) == 2:
        return tokens[0] == str(len(tokens) - 1)
    return sizes.get(last.width) in (None, len(tokens))


def _cost_of_kinds(kinds: dict[str, int]) -> float:
    """What queries cost beyond rows. They can read nearly any lines, so each kind must earn its place."""
    tags, widths = "".join(sorted(kinds)), set(kinds.values())
    if not 2 <= len(kinds) <= _MOST_KINDS or len(set(map(str.isdecimal, kinds))) > 1:
        raise _MisfitError
    if not tags.isdecimal():
        return 0 if len(kinds) <= 4 and any(widths) else 2.5
    is_numbered = tags in "0123456789" and tags < "2" and any(widths)
    return 0.4 * (len(tags) - 1) + 3 * (not is_numbered) + 0.7 * (len(widths) == 1)


def _endings(start: _Start, is_whole: bool) -> Iterator[tuple[float, Layout]]:
    """The ways in which these parts could be a whole case."""
    layout = start.layout
    has_counts = bool(counts_of(layout))
    if start.counted:
        if has_counts or len(layout) > 1:  # or else they are plain rows
            yield 0, (SketchLine((SketchField("t"),)), SketchRepeat("t", layout))
    elif is_whole:
        yield 0, layout
    elif all(field.width != "" for field in fields_of(layout)):  # lines of any width would fit any text
        if _CLOSING_LINE.fullmatch(last := " ".join(start.places[0].lines[-1].split())):
            yield 1 if has_counts else 3.5, (SketchRepeat(f'until "{last}"', layout),)
        if has_counts:
            yield 6, (SketchRepeat(_TO_THE_END, layout),)


def _next_parts(start: _Start, tokens: list[str]) -> Iterator[tuple[float, _Part]]:
    """Parts that a line could open, with their costs."""
    width, sizes = len(tokens), dict(_usable_sizes(start))
    wordy = not _SHORT_NUMBER.fullmatch(tokens[0])
    is_short_number = width == 1 and len(tokens[0]) < 3 and not wordy
    value, string, length = (next(_unused(start.layout, names)) for names in (_VALUE_NAMES, "s", "l"))
    counted_list = length, value._replace(width=length.name)
    singles, columns = (tuple(islice(_unused(start.layout, one), _WIDEST_ROW)) for one in (_SINGLE_NAMES, _VALUE_NAMES))

    def array(size: str, height: str = "") -> _Part:
        return _Part((value._replace(width=size),), height)

    def letters(size: str, height: str = "") -> _Part:
        return _Part((string._replace(length=size),), height)

    words = sum(not _SHORT_NUMBER.fullmatch(token) and not token.isdecimal() for token in tokens[:_WIDEST_ROW])
    yield 2 + 0.6 * width + words * (1 + (width == 1)), _Part(singles[:width])
    yield 7.5, array("")
    yield 4.5 + 3 * (not start.layout and width < 5), _Part(counted_list)
    yield 3.5 if words or re.match("0.", tokens[0]) else 8, letters("")
    for size, cost in sizes.items():
        yield 2 + cost + 1.3 * (width == 1 and wordy), array(size)
        yield 1.8 + cost + is_short_number, letters(size)

    for side in start.places[0].sizes if not start.layout and not start.counted else ():
        yield 5, letters(side, side) if width == 1 else array(side, side)

    used = counts_of(start.layout)
    for height, cost in (sizes if start.counted else {**sizes, _TO_THE_END: 7.5}).items():
        yield cost + 2.2 + 0.3 * max(0, width - 3) + wordy, _Part(columns[:width], height)
        yield cost + 1.9 + 0.8 * wordy + (height in used or " " in height), _Part((), height)
        yield cost + 4, _Part(counted_list, height)
        for side, more in sizes.items():
            more = more / 2 + 0.3 if side == height else 2 * more + 0.2
            yield cost + more + 2.3, array(side, height)
            yield cost + more + 1.6 + is_short_number, letters(side, height)


def _unused(layout: Layout, letters: str) -> Iterator[SketchField]:
    taken = {field.name for field in fields_of(layout)}
    names = (letter + str(number or "") for number in count() for letter in letters)
    return (SketchField(name) for name in names if name not in taken)


def _usable_sizes(start: _Start) -> Iterator[tuple[str, float]]:
    """The sizes that the counts read so far could give, with their costs."""
    used = counts_of(start.layout)
    counts = [one.name for one in fields_of(start.layout) if all(one.name in place.sizes for place in start.places)]
    unused = [name for name in counts if name not in used]
    for place, name in enumerate(counts[:_WIDEST_ROW]):
        # Counts tend to be used in the order in which they are given, and each of them once.
        is_late = bool(used.intersection(counts[place:]))
        cost = 0.05 * unused.index(name) + 0.5 * is_late if name in unused else 0.4 * bool(unused)
        yield from ((form.format(name), cost + more) for form, (_, _, more) in _SIZES.items())
