"""Finding the layouts that fit some examples, the simplest first.

Every part has a cost, which is low for what problem setters usually write. The search extends the
cheapest list of parts that reads the start of the examples, until it reads them whole.
"""

from __future__ import annotations

import heapq
import re
import time
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from itertools import count, islice
from typing import Literal, NamedTuple

from judge.search.reading.sketch import Field, Layout, Line, Repeat, named

INTEGER = re.compile(r"0|-?[1-9][0-9]*")
_MOST_STEPS = 20_000
_MOST_WAYS = 5  # of reading the guides up to one place
_MOST_KINDS = _WIDEST_ROW = 8
_GUIDES = 4  # the examples that guide the search; the others only confirm its results
_CLOSING_TOKENS = {"0", "-1", "END", "#", "*"}
_SINGLE_NAMES, _VALUE_NAMES = "nmkpqr", "abcdefghuvwxyz"
_ONCE, _TO_THE_END = "1", "until end"
# How a size may follow from a count, each with its cost.
_SIZES = {"{}": (1, 0, 0.0), "{} - 1": (1, -1, 0.9), "{} + 1": (1, 1, 2.0), "2 * {}": (2, 0, 2.0)}

_Lines = list[str]
_Sizes = dict[str, int]  # the value of each size that the counts read so far can give
_Kinds = dict[str, int]  # how many values follow each tag


class _Part(NamedTuple):
    """Lines of one shape. `width` counts their values or letters, and is empty where any number will do."""

    shape: Literal["values", "array", "string", "counted list", "queries"]
    width: str = ""
    height: str = _ONCE


class _Start(NamedTuple):
    """Parts that read the start of each guide, or of its first case."""

    parts: tuple[_Part, ...]
    counted: bool  # whether the first line is the number of cases
    ends: list[int]
    sizes: list[_Sizes]


class _Step(NamedTuple):
    """A part that may come next. It is read only when its turn comes, since it may be huge."""

    start: _Start
    part: _Part


class _Whole(NamedTuple):
    parts: tuple[_Part, ...]
    cases: str = ""  # how often they repeat: "t", or "until ..."


class _Misfit(Exception):
    pass


def layouts(examples: Sequence[bytes], margin: float, deadline: float) -> Iterator[tuple[float, Layout]]:
    """Each layout that fits and costs at most `margin` more than the first, with its cost."""
    texts = sorted((data.decode("utf-8-sig", "replace").rstrip().split("\n") for data in examples), key=len)
    guides = texts[:: -(-len(texts) // _GUIDES)]
    order = count()
    queue: list[tuple[float, int, _Start | _Step | _Whole]] = [
        (1.5 * counted, next(order), _Start((), counted, [int(counted)] * len(guides), [{}] * len(guides)))
        for counted in (False, True)
        if not counted or all(re.fullmatch(r"\s*[0-9]{1,9}\s*", text[0]) for text in texts)
    ]
    limit = float("inf")
    arrivals: Counter[tuple[int, ...]] = Counter()
    for _ in range(_MOST_STEPS):
        if not queue or queue[0][0] > limit or time.monotonic() > deadline:
            return
        cost, _, item = heapq.heappop(queue)
        following: list[tuple[float, _Start | _Step | _Whole]] = []
        try:
            if isinstance(item, _Whole):
                yield cost, _fitted(item, texts)
                limit = min(limit, cost + margin)
            elif isinstance(item, _Step):
                following.append(_extended(*item, guides))
            elif arrivals[place := (item.counted, *item.ends)] < _MOST_WAYS:
                arrivals[place] += 1
                following += _endings(item, guides)
                following += ((extra, _Step(item, part)) for extra, part in _next_parts(item, guides))
        except _Misfit:
            continue
        for extra, successor in following:
            heapq.heappush(queue, (cost + extra, next(order), successor))


def _read(part: _Part, place: int, lines: _Lines, at: int, sizes: _Sizes, kinds: _Kinds) -> int:
    """Where a part ends. The counts and the kinds of query that it meets are added to `sizes` and `kinds`."""
    height = len(lines) - at if part.height == _TO_THE_END else _size(part.height, sizes)
    width = _size(part.width, sizes) if part.width else None
    if part.shape == "array" and width == 0 and not "".join(lines[at : at + 1]).strip():
        return min(at + 1, len(lines))
    if not 0 <= height <= len(lines) - at:
        raise _Misfit
    for row in range(at, at + height):
        tokens = lines[row].split()
        if not _has_shape(tokens, part, width, kinds):
            raise _Misfit
    if part.shape == "values" and part.height == _ONCE:
        for column, token in enumerate(tokens):
            if re.fullmatch("0|[1-9][0-9]{0,8}", token):
                for form, (times, plus, _) in _SIZES.items():
                    sizes[form.format(_label(place, column))] = times * int(token) + plus
    return at + height


def _has_shape(tokens: list[str], part: _Part, width: int | None, kinds: _Kinds) -> bool:
    if not tokens:
        return width == 0
    if part.shape == "string":
        return len(tokens) == 1 and width in (None, len(tokens[0]))
    if part.shape == "counted list":
        return tokens[0] == str(len(tokens) - 1)
    if part.shape == "queries":
        is_tag = re.fullmatch(r"[0-9]|(?!-?[0-9]).+", tokens[0]) and len(tokens) <= _WIDEST_ROW
        return bool(is_tag) and kinds.setdefault(tokens[0], len(tokens) - 1) == len(tokens) - 1
    return width in (None, len(tokens))


def _size(size: str, sizes: _Sizes) -> int:
    if size.isdecimal():
        return int(size)
    if size not in sizes:
        raise _Misfit
    return sizes[size]


def _label(place: int, column: int) -> str:
    """What a count is called until the layout is whole."""
    return f"c{place}x{column}"


def _extended(start: _Start, part: _Part, guides: Sequence[_Lines]) -> tuple[float, _Start]:
    kinds: _Kinds = {}
    sizes = [dict(known) for known in start.sizes]
    ends = [_read(part, len(start.parts), *guide, kinds) for guide in zip(guides, start.ends, sizes)]
    rows = sum(ends) - sum(start.ends)
    if not rows and (part.shape != "values" or part.height in _used(start)):
        raise _Misfit
    cost = 1.5 * (part.height != _ONCE and rows <= len(guides))  # a repeat that the guides hardly repeat
    if part.shape == "queries":
        cost += _cost_of_kinds(kinds, start) + 0.8 * (rows < 2 * len(kinds))
    return cost, _Start((*start.parts, part), start.counted, ends, sizes)


def _cost_of_kinds(kinds: _Kinds, start: _Start) -> float:
    """What queries cost beyond rows. They can read nearly any lines, so each kind must earn its place."""
    tags, widths = sorted(kinds), [kinds[tag] for tag in sorted(kinds)]
    if len(tags) > _MOST_KINDS or len(set(map(str.isdecimal, tags))) > 1:
        raise _Misfit
    if not any(map(str.isdecimal, tags)):
        return 0 if len(tags) <= 4 and any(widths) else 2.5
    is_numbered = "".join(tags) in "0123456789" and tags[0] <= "1"
    if len(set(widths)) > 1:
        are_lists = tags == list(map(str, widths))
        return 0.3 * (len(tags) - 1) + 1.5 * are_lists + 3 * (not is_numbered)
    if not is_numbered or not any(widths) or len(tags) > 4:
        return 6
    # Rows of one width that all open with a small number may be queries, or just rows.
    follows_data = not all(map(_is_header, start.parts))
    return 0 if follows_data and len(tags) == 2 and widths[0] > 1 else 0.3 + 0.4 * len(tags)


def _is_header(part: _Part) -> bool:
    return part.shape == "values" and part.height == _ONCE


def _used(start: _Start) -> set[str]:
    """The counts that have given a size."""
    return {word for part in start.parts for word in f"{part.width} {part.height}".split()}


def _endings(start: _Start, guides: Sequence[_Lines]) -> Iterator[tuple[float, _Whole]]:
    """The ways in which these parts could be a whole case."""
    parts = start.parts
    last = guides[0][-1].split()
    closed = f'until "{" ".join(last)}"' if _CLOSING_TOKENS.issuperset(last) else ""
    only_headers = all(map(_is_header, parts))
    if not parts:
        return
    if start.ends == list(map(len, guides)) and not start.counted:
        yield 0, _Whole(parts)
    elif only_headers and len(parts) == 1:  # these are rows, unless a line closes them and nothing counts them
        if closed and not start.counted:
            yield 3.5, _Whole(parts, closed)
    elif start.counted:
        yield 0, _Whole(parts, "t")
    elif not any(part.shape == "array" and not part.width for part in parts):  # which would fit any text
        if closed:
            yield 1, _Whole(parts, closed)
        if not only_headers:
            yield 6, _Whole(parts, _TO_THE_END)


def _next_parts(start: _Start, guides: Sequence[_Lines]) -> Iterator[tuple[float, _Part]]:
    """Parts that the next line could open, with their costs."""
    rows = [guide[at].split() for guide, at in zip(guides, start.ends) if at < len(guide)]
    if not rows:
        return
    tokens = max(rows, key=bool)
    width, sizes = len(tokens), dict(_usable_sizes(start))
    wordy = not all(re.fullmatch(r"0|-?[1-9][0-9]{0,18}|-?[0-9]+\.[0-9]+", row[0]) for row in rows if row)
    is_short_number = width == 1 and len(tokens[0]) < 3 and not wordy

    if width <= _WIDEST_ROW:
        words = sum(not INTEGER.fullmatch(token) for token in tokens)
        yield 2 + 0.6 * width + words + wordy * (width == 1), _Part("values", str(width))
    else:
        yield 7, _Part("array", str(width))
    yield 7.5, _Part("array")
    yield 4.5 + 3 * (not start.parts and width < 5), _Part("counted list")
    yield (3.5 if wordy else 8), _Part("string")
    for size, cost in sizes.items():
        yield 2 + cost + 1.3 * (width == 1 and wordy), _Part("array", size)
        yield 1.8 + cost + is_short_number, _Part("string", size)

    for height, cost in (sizes if start.counted else {**sizes, _TO_THE_END: 7.5}).items():
        if 0 < width <= _WIDEST_ROW:
            yield cost + 2.2 + 0.3 * max(0, width - 3) + wordy, _Part("values", str(width), height)
        has_own_count = height not in _used(start) and " " not in height
        yield cost + 1.9 + 0.8 * wordy + (not has_own_count), _Part("queries", "", height)
        yield cost + 4, _Part("counted list", "", height)
        for side, more in sizes.items():
            more = more / 2 + 0.3 if side == height else more + 0.4 * (side < height)  # a width seldom comes first
            yield cost + more + 2.3, _Part("array", side, height)
            yield cost + more + 1.6 + is_short_number, _Part("string", side, height)

    if not start.parts and tokens:  # a board whose size is not given, such as 8 by 8
        side = str(len(tokens[0]) if width == 1 else width)
        if int(side) > 2:
            yield 5, _Part("string" if width == 1 else "array", side, side)


def _usable_sizes(start: _Start) -> Iterator[tuple[str, float]]:
    """The sizes that the counts read so far could give, with their costs."""
    used = _used(start)
    counts = [size for size in start.sizes[0] if " " not in size and all(size in known for known in start.sizes)]
    unused = [name for name in counts if name not in used]
    for place, name in enumerate(counts[:_WIDEST_ROW]):
        # Counts tend to be used in the order in which they are given, and each of them once.
        is_late = bool(used.intersection(counts[place:]))
        cost = 0.05 * unused.index(name) + 0.8 * is_late if name in unused else 0.4 * bool(unused)
        yield from ((form.format(name), cost + more) for form, (_, _, more) in _SIZES.items())


def _fitted(whole: _Whole, texts: Sequence[_Lines]) -> Layout:
    """The layout, once it has read all the texts and met every kind of query."""
    kinds: defaultdict[int, _Kinds] = defaultdict(dict)
    closing = whole.cases.split('"')[1].split() if '"' in whole.cases else None
    for lines in texts:
        at, cases, end = int(whole.cases == "t"), 0, len(lines) - (closing is not None)
        while at < end and (whole.cases or not cases):
            sizes: _Sizes = {}
            for place, part in enumerate(whole.parts):
                at = _read(part, place, lines, at, sizes, kinds[place])
            cases += 1
        if at != end or closing not in (None, lines[-1].split()) or (whole.cases == "t" and cases != int(lines[0])):
            raise _Misfit
    layout = _layout_of(whole.parts, kinds)
    opening = (Line((Field("t"),)),) if whole.cases == "t" else ()
    return named((*opening, Repeat(whole.cases, layout)) if whole.cases else layout)


def _layout_of(parts: Sequence[_Part], kinds: dict[int, _Kinds]) -> Layout:
    singles, values = _names(_SINGLE_NAMES), _names(_VALUE_NAMES)
    names: dict[str, str] = {}
    layout: list[Line | Repeat] = []
    for place, part in enumerate(parts):
        width, height = (" ".join(names.get(word, word) for word in size.split()) for size in part[1:])
        if part.shape == "queries":
            if len(kinds[place]) < 2:
                raise _Misfit
            lines = [Line(_fields(values, number), tag) for tag, number in sorted(kinds[place].items())]
        elif part.shape == "values":
            lines = [Line(_fields(singles if _is_header(part) else values, int(width)))]
            names.update((_label(place, column), field.name) for column, field in enumerate(lines[0].fields))
        elif part.shape == "string":
            lines = [Line((Field("s", length=width),))]
        elif part.shape == "array":
            lines = [Line((Field(next(values), width=width),))]
        else:
            lines = [Line((Field("l"), Field(next(values), width="l")))]
        layout.append(lines[0] if height == _ONCE and part.shape != "queries" else Repeat(height, tuple(lines)))
    return tuple(layout)


def _fields(names: Iterator[str], number: int) -> tuple[Field, ...]:
    return tuple(map(Field, islice(names, number)))


def _names(letters: str) -> Iterator[str]:
    return (letter * times for times in count(1) for letter in letters)
