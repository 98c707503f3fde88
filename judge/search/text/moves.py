"""Ways to make an input smaller. Each yields candidates, the boldest first, and judges none of them."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Mapping, Sequence
from itertools import combinations

from judge.search.text.habits import Labels, numbers
from judge.search.text.shape import Instance, Lines, Place, Shape, collections, integer, read

_FEW = 10  # up to this many things, every pair of them is worth trying


def edited(lines: Lines, changes: Mapping[Place, object], removed: Iterable[Place] = ()) -> Lines:
    gone = set(removed)
    copy = [list(tokens) for tokens in lines]
    for (line, column), value in changes.items():
        copy[line][column] = str(value)
    for line, column in {place[:2] for place in gone if len(place) == 3}:
        letters = enumerate(copy[line][column])
        copy[line][column] = "".join(letter for index, letter in letters if (line, column, index) not in gone)
    return [
        [token for column, token in enumerate(tokens) if token and (line, column) not in gone]
        for line, tokens in enumerate(copy)
        if (line,) not in gone
    ]


def spans(size: int) -> Iterator[Sequence[int]]:
    """Sets of indices to take out: halves, quarters and so on down to single ones, then pairs."""
    length = (size + 1) // 2
    while length:
        yield from (range(start, min(size, start + length)) for start in range(0, size, length))
        length = (length + 1) // 2 if length > 1 else 0
    # Games and matchings often fail only at one parity.
    yield from combinations(range(size), 2) if size <= _FEW else ((index, (index + 1) % size) for index in range(size))


def drop_members(lines: Lines, shape: Shape, labels: Sequence[Labels]) -> Iterator[Lines]:
    """Take out cases, elements or lines, and lower their count with them."""
    cases = read(lines, shape) or []
    for number, (count, members) in enumerate(collections(cases, shape)):
        size = len(members)
        keep_one = ([other for other in range(size) if other != kept] for kept in range(size))
        for indices in (*(keep_one if number == 0 and 1 < len(cases) <= 100 else ()), *spans(size)):
            removed = [place for index in indices for place in members[index]]
            changes: dict[Place, object] = {count: size - len(indices)} if count else {}
            case = next((case for case in cases if count in case.counted), None)
            for group in labels if case else ():
                yield from _relabelled(lines, case or cases[0], group, changes, removed)
            yield edited(lines, changes, removed)


def _relabelled(
    lines: Lines, case: Instance, group: Labels, changes: Mapping[Place, object], removed: Sequence[Place]
) -> Iterator[Lines]:
    """The same removal with the gaps in the labels closed, and with a removed edge's ends merged."""
    gone = set(removed)
    places = [place for field in group.fields for place in case.fields.get(field, [])]
    label = dict(zip(places, numbers(lines, places)))
    kept = {place: value for place, value in label.items() if place not in gone and place[:1] not in gone}
    ends = sorted(value for place, value in label.items() if place not in kept)
    variable = case.variables[group.variable]
    for merged in ({ends[1]: ends[0]}, {}) if len(ends) == 2 else ({},):
        used = sorted({merged.get(value, value) for value in kept.values()})
        rank = {value: index for index, value in enumerate(used, group.first)}
        renamed = {place: rank[merged.get(value, value)] for place, value in kept.items()}
        size = {} if variable in case.counted else {variable: max(1, len(used))}
        yield edited(lines, {**renamed, **size, **changes}, removed)


def drop_blindly(lines: Lines) -> Iterator[Lines]:
    """With no shape to go by: take out lines or tokens, alone or lowering a nearby number by as many."""

    def with_counts(removed: list[Place], before: Place) -> Iterator[Lines]:
        first = [place for place in _integers(lines[:2]) if place < before][:3]
        nearest = [place for place in _integers(lines[: before[0] + 1]) if place < before][-3:]
        for line, column in dict.fromkeys(first + nearest):
            if (value := int(lines[line][column])) >= len(removed):
                yield edited(lines, {(line, column): value - len(removed)}, removed)
        yield edited(lines, {}, removed)

    for indices in spans(len(lines)):
        yield from with_counts([(line,) for line in indices], (min(indices), 0))
    for line, tokens in enumerate(lines):
        for indices in spans(len(tokens)) if len(tokens) > 1 else ():
            yield from with_counts([(line, column) for column in indices], (line, min(indices)))


def _integers(lines: Lines) -> dict[Place, int]:
    tokens = (((line, column), token) for line, row in enumerate(lines) for column, token in enumerate(row))
    return {place: value for place, token in tokens if (value := integer(token)) is not None}


def lower_together(lines: Lines, groups: Iterable[Sequence[Place]]) -> Iterator[Lines]:
    """Lower a whole group of numbers at once, in ways that keep their order or their differences."""
    for places in groups:
        if len(values := numbers(lines, places)) < 2:
            continue
        magnitudes = sorted({abs(value) for value in values} - {0})
        rank = {0: 0} | {value: index for index, value in enumerate(magnitudes, 1)}
        top, bottom = max(magnitudes, default=1), min(magnitudes, default=1)
        options = [[1] * len(values), [rank[abs(value)] for value in values]]
        options += [[-(-abs(value) * scale // top) for value in values] for scale in (2, 3, 5, 10, 100, top // 2)]
        options.append([max(0, abs(value) - bottom + 1) for value in values])
        for option in options:
            signed = (new if old >= 0 else -new for old, new in zip(values, option))
            yield edited(lines, dict(zip(places, signed)))


def _smaller(value: int) -> Iterator[int]:
    size, sign = abs(value), 1 if value > 0 else -1
    if value < 0:
        yield from (1, size)
    steps = (size >> shift for shift in range(1, size.bit_length()))
    options = dict.fromkeys((0, 1, 2, 3, 10, size // 1000, size // 10, *(size - step for step in steps)))
    yield from (sign * option for option in options if option < size)


def lower_numbers(lines: Lines) -> Iterator[Lines]:
    for place, value in _integers(lines).items():
        yield from (edited(lines, {place: smaller}) for smaller in _smaller(value))


def lower_related(lines: Lines) -> Iterator[Lines]:
    """Numbers that must stay equal, or keep their difference, can only go down together."""
    values = _integers(lines)
    for value in sorted(set(values.values()), key=abs, reverse=True):
        if len(places := [place for place in values if values[place] == value]) > 1:
            yield from (edited(lines, dict.fromkeys(places, smaller)) for smaller in _smaller(value))
    above_one = [place for place, value in values.items() if value > 1]
    for pair in combinations(above_one, 2) if len(above_one) <= _FEW else ():
        room = min(values[place] for place in pair) - 1
        yield from (edited(lines, {place: values[place] - step for place in pair}) for step in {room, 1})


def simplify_words(lines: Lines) -> Iterator[Lines]:
    for line, tokens in enumerate(lines):
        for column, token in enumerate(tokens):
            if integer(token) is not None:
                continue
            for indices in spans(len(token)) if len(token) > 1 else ():
                if len(indices) < len(token):
                    yield edited(lines, {}, [(line, column, index) for index in indices])
            plainest = min(token)
            for indices in spans(len(token)) if len(token) <= 4 * _FEW else ():
                plain = "".join(plainest if index in indices else letter for index, letter in enumerate(token))
                yield edited(lines, {(line, column): plain})
