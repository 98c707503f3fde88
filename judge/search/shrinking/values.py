"""Moves that make an input's values plainer."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Mapping, Sequence
from functools import partial
from itertools import combinations
from typing import Any

from judge.search.inputs.layout import Case
from judge.search.shrinking.attempts import Attempts

Spot = tuple[str, int]  # a field, and a position in it
_MOST_PAIRS = 14  # values among which every two are tried together


def _names(attempts: Attempts, place: int, numbers: bool) -> list[str]:
    format, case = attempts.format, attempts.cases[place]
    fields = (name for name in format.layout.part_of if name not in format.sizes and case[name])
    return [name for name in fields if (name in format.layout.numbers) == numbers]


def _plainest(attempts: Attempts, place: int, name: str) -> int:
    low, high = attempts.format.bounds(attempts.cases[place], name)
    return max(low, min(0, high))


def _replace(attempts: Attempts, place: int, names: Sequence[str], new: Mapping[Any, Any]) -> bool:
    case = attempts.cases[place].copy()
    case.update((name, [new.get(value, value) for value in case[name]]) for name in names)
    return attempts.offer(place, case)


def _put(attempts: Attempts, place: int, spots: Sequence[Spot], value: object) -> bool:
    case = attempts.cases[place].copy()
    for name, position in spots:
        if position < len(case[name]):  # a repair may have dropped rows since the spot was chosen
            case.put(name, position, value)
    return attempts.offer(place, case)


def lower_together(attempts: Attempts, place: int) -> None:
    """Change all the numbers of a field, or of the case, in ways that keep their order."""
    names = _names(attempts, place, numbers=True)
    pointers = {rule.name for count in attempts.format.sizes for rule in attempts.format.pointers(count)}
    free = [name for name in names if name not in pointers]
    for group in [free, *([name] for name in names)]:
        while group and any(_replace(attempts, place, group, new) for new in _lowerings(attempts, place, group)):
            pass


def _lowerings(attempts: Attempts, place: int, names: Sequence[str]) -> Iterator[dict[int, int]]:
    values = sorted({value for name in names for value in attempts.cases[place][name]})
    if not values:
        return
    plainest = max(_plainest(attempts, place, name) for name in names)
    yield dict.fromkeys(values, plainest)
    below = sum(value < plainest for value in values)
    yield {value: plainest + rank - below for rank, value in enumerate(values)}
    yield {value: value - values[0] + plainest for value in values}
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


def lower_each(attempts: Attempts, place: int) -> None:
    for name in _names(attempts, place, numbers=True):
        position = 0
        while position < len(values := attempts.cases[place][name]):
            put = partial(_put, attempts, place, [(name, position)])
            _approach(values[position], _plainest(attempts, place, name), put)
            position += 1


def lower_related(attempts: Attempts, place: int) -> None:
    """Lower equal numbers as one, and any two numbers by the same amount or one into the other."""
    names = _names(attempts, place, numbers=True)
    case = attempts.cases[place]
    spots = [(name, position) for name in names for position in range(len(case[name]))]
    values = [case[name][position] for name, position in spots]
    if len(spots) > 20 * _MOST_PAIRS:
        return
    for value in sorted({value for value in values if values.count(value) > 1}):
        equals = [spot for spot, other in zip(spots, values) if other == value]
        goal = max(_plainest(attempts, place, name) for name, _ in equals)
        _approach(value, goal, partial(_put, attempts, place, equals))
    for pair in combinations(spots if len(spots) <= _MOST_PAIRS else [], 2):
        while any(attempts.offer(place, case) for case in _pair_changes(attempts, place, pair)):
            pass


def _pair_changes(attempts: Attempts, place: int, pair: Sequence[Spot]) -> Iterator[Case]:
    case = attempts.cases[place]
    if any(position >= len(case[name]) for name, position in pair):
        return
    one, other = (case[name][position] for name, position in pair)
    room = min(case[name][position] - _plainest(attempts, place, name) for name, position in pair)
    steps = [step for step in dict.fromkeys([room, room // 2]) if step > 0]
    for values in [(one - step, other - step) for step in steps] + [(other, one)] * (pair[0][0] == pair[1][0]):
        changed = case.copy()
        for (name, position), value in zip(pair, values):
            changed.put(name, position, value)
        yield changed


def simplify_words(attempts: Attempts, place: int) -> None:
    """Use fewer and earlier letters, and shorter words."""
    names = _names(attempts, place, numbers=False)
    seen = sorted({word for name in names for word in attempts.cases[place][name]}, key=lambda word: (len(word), word))
    for rank, word in enumerate(seen):
        earlier = [letter for letter in "abc" if letter < word and word.islower()]
        any(_replace(attempts, place, names, {word: plain}) for plain in [*earlier, *seen[: min(rank, 2)]])
    for name in names:
        position = 0
        while position < len(words := attempts.cases[place][name]):
            word, plainest = words[position], min(words, key=lambda word: (len(word), word))
            changes = [plainest, *_simpler(word)]
            position += not any(_put(attempts, place, [(name, position)], new) for new in changes)


def _simpler(word: str) -> Iterator[str]:
    run = len(word) // 2
    while run:
        yield from (word[:start] + word[start + run :] for start in range(0, len(word), run))
        run //= 2
    if len(word) > 1 and word.islower():
        yield from (word[:at] + "a" + word[at + 1 :] for at in range(len(word)))
