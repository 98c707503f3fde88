"""Moves that make an input's values plainer."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Mapping, Sequence
from functools import partial
from itertools import combinations
from typing import Any

from judge.search.notation.values import ROOT, Field
from judge.search.reduction.attempts import Attempts

Spot = tuple[Field, int]  # a position among a field's values, or among its words' letters
_MOST_PAIRS = 14  # values among which every two are tried together


def _fields(attempts: Attempts, is_text: bool) -> list[Field]:
    format = attempts.format
    return [field for field in format.movable if field.is_text == is_text and field not in format.sizes]


def _plainest(attempts: Attempts, field: Field) -> int:
    (low,), (high,) = attempts.format.bounds.of(attempts.values, field, ROOT)
    return int(field.choices[0]) if field.choices else max(low, min(0, high))


def _replace(attempts: Attempts, fields: Sequence[Field], new: Mapping[Any, Any]) -> bool:
    values = attempts.values.copy()
    for field in fields:
        values.put_cells(field, [new.get(cell, cell) for cell in values.cells(field)])
    return attempts.offer(values)


def _put(attempts: Attempts, spots: Sequence[Spot], *news: object) -> bool:
    """One new value for all the spots, or one for each."""
    values = attempts.values.copy()
    for (field, position), new in zip(spots, news * len(spots)):
        if position < len(cells := values.cells(field)):  # a repair may have dropped rows since the spot was chosen
            cells[position] = new
            values.put_cells(field, cells)
    return attempts.offer(values)


def _spots(attempts: Attempts, is_text: bool) -> Iterator[tuple[Spot, Any]]:
    """Each with the value that it has when its turn comes."""
    for field in _fields(attempts, is_text):
        position = 0
        while position < len(cells := attempts.values.cells(field)):
            yield (field, position), cells[position]
            position += 1


def lower_together(attempts: Attempts) -> None:
    """Change all the numbers of a field, or of the input, in ways that keep their order."""
    fields = _fields(attempts, is_text=False)
    pointers = [field for count in attempts.format.sizes for field in attempts.format.pointers[count]]
    free = [field for field in fields if field not in pointers]
    for group in [free, *([field] for field in fields)]:
        while any(_replace(attempts, group, new) for new in _lowerings(attempts, group)):
            pass


def _lowerings(attempts: Attempts, fields: Sequence[Field]) -> Iterator[dict[int, int]]:
    values = sorted({value for field in fields for value in attempts.values[field.name]})
    if not values:
        return
    plainest, unit = max(_plainest(attempts, field) for field in fields), 10 ** fields[0].decimals
    yield dict.fromkeys(values, plainest)
    below = sum(value < plainest for value in values)
    yield {value: plainest + rank - below for rank, value in enumerate(values)}
    yield {value: value - values[0] + plainest for value in values}
    yield {value: value // unit * unit for value in values}
    for divisor in 1000, 10, 2:
        yield {value: _divided(value, divisor) for value in values}


def _divided(value: int, divisor: int) -> int:
    return -(-value // divisor) if value > 0 else value // divisor


def _approach(value: int, goal: int, accepts: Callable[[int], bool]) -> None:
    """Move a number as near to the goal as `accepts` allows."""
    step = 1 if value > goal else -1
    if value == goal or any(accepts(near) for near in range(goal, value, step)[:3]):
        return
    if value < 0 and accepts(-value):
        return
    if abs(value - goal) > 3 and (accepts((value + goal) // 2) or accepts(value - step) or accepts(value - 2 * step)):
        failing, passing = value, goal
        while abs(failing - passing) > 1:
            middle = (failing + passing) // 2
            failing, passing = (middle, passing) if accepts(middle) else (failing, middle)


def lower_each(attempts: Attempts) -> None:
    for spot, value in _spots(attempts, is_text=False):
        _approach(value, _plainest(attempts, spot[0]), partial(_put, attempts, [spot]))


def lower_related(attempts: Attempts) -> None:
    """Lower equal numbers as one, and any two numbers by the same amount, or swap them."""
    if len(attempts.current.split()) > 20 * _MOST_PAIRS:
        return
    spots = dict(_spots(attempts, is_text=False))
    for value in sorted(set(spots.values())):
        if len(equals := [spot for spot in spots if spots[spot] == value]) > 1:
            goal = max(_plainest(attempts, field) for field, _ in equals)
            _approach(value, goal, partial(_put, attempts, equals))
    for pair in combinations(spots if len(spots) <= _MOST_PAIRS else [], 2):
        while any(_put(attempts, pair, *news) for news in _pair_changes(attempts, pair)):
            pass


def _pair_changes(attempts: Attempts, pair: Sequence[Spot]) -> Iterator[tuple[int, int]]:
    spots = dict(_spots(attempts, is_text=False))
    if spots.keys() >= set(pair):
        one, other = (spots[spot] for spot in pair)
        room = min(spots[spot] - _plainest(attempts, spot[0]) for spot in pair)
        yield from ((one - step, other - step) for step in (room, room // 2) if step > 0)
        if pair[0][0] is pair[1][0]:
            yield other, one


def simplify_words(attempts: Attempts) -> None:
    """Use fewer and earlier letters, and earlier choices."""
    fields = _fields(attempts, is_text=True)
    seen = sorted(
        {cell for field in fields for cell in attempts.values.cells(field)}, key=lambda cell: (len(cell), cell)
    )
    for rank, cell in enumerate(seen):
        earlier = [letter for letter in "abc" if letter < cell and cell.islower()]
        any(_replace(attempts, fields, {cell: plain}) for plain in [*earlier, *seen[: min(rank, 2)]])
    for spot, _ in _spots(attempts, is_text=True):
        _put(attempts, [spot], min(attempts.values.cells(spot[0]), key=lambda cell: (len(cell), cell)))
