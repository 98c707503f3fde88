"""Finding out how large a valid input can be, by trying ever larger ones."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import replace
from functools import partial
from math import isqrt
from typing import NamedTuple

from judge.search.clock import Clock
from judge.search.inputs.format import Format
from judge.search.inputs.layout import Case
from judge.search.inputs.parts import Grid, Lists, Part
from judge.search.inputs.rules.ranges import AtMost, Within, round_up
from judge.search.slowest.catalogue import RANDOM, Shape
from judge.search.slowest.scope import MOST_MEMBERS, SMALL, Scope

USUAL_VALUE = 10**9
_BEYOND_ANY_LIMIT = 10**20
_DEAR = 1000  # from this count on, building an input takes a while
_ROUND_NUMBERS = [digit * 10**power for power in range(19) for digit in (1, 2, 5)]
_LARGEST_VALUES = Shape("largest", lambda rng, length, low, high: [high] + [low] * (length - 1), single=1)
_SMALLEST_VALUES = Shape("smallest", lambda rng, length, low, high: [low] * length, single=0)

Accepts = Callable[[bytes], bool]


class Wanted(NamedTuple):
    size: int | None  # None: as large as the bounds allow
    most_value: int | None
    bounds: Mapping[str, tuple[int, int]]


class Misread(Exception):
    """The solution fails even on a small input in the format, so a failure on a large one would say nothing."""

    def __init__(self, data: bytes) -> None:
        self.input = data


class Survey:
    """`accepts` is the validator if `checked`. Otherwise it is the solution, which is asked about small inputs only."""

    def __init__(self, accepts: Accepts, checked: bool, bounds: Mapping[str, tuple[int, int]], clock: Clock) -> None:
        self._accepts, self._checked, self._clock = accepts, checked, clock
        self._stated = sorted({end for ends in bounds.values() for end in ends}) if checked else []

    def scope(
        self, format: Format, examples: Sequence[bytes], size: int | None, most_value: int | None
    ) -> Scope | None:
        """None if no input of the format is accepted. With no `size`, the stated bounds give it."""
        layout = format.layout
        lengths = format.sizes + [f"len_{part.names[1]}" for part in layout.parts if _is_one_list(part)]
        lone = layout.singles if not lengths and layout.repeat == "once" else []
        for name in lone:
            format = format.with_range(name, format.bounds(Case(layout), name)[0], _BEYOND_ANY_LIMIT)
        ranges = _ranges_seen(format, examples, but=[*lengths, *lone])
        for name, ends in ranges.items() if self._checked else ():  # a start that is sure to be valid
            format = format.with_range(name, *ends)
        starts = (Scope(format, dict.fromkeys([*lengths, *lone], count)) for count in (SMALL, 1, 2 * SMALL))
        small = next((scope for scope in starts if not self._checked or self._allows(scope)), None)
        if small is None:
            return None
        for name in ranges:
            if self._checked:
                small = self._as_valid(small, name, most_value)
            else:
                small = self._as_handled(small, name, size or USUAL_VALUE, most_value)
        if not self._checked:
            self._require_handled(small)
        limit = size or (max(self._stated) if lone else MOST_MEMBERS)
        full = self._with_largest_counts(small, limit, exact=size is not None)
        if self._checked and len(full.counts) > 1:
            full = replace(full, alone=dict(self._larger_alone(full, limit, exact=size is not None)))
        for name in lone:
            full = full.with_range(name, full.range_of(name)[0], full.alone.get(name, full.counts[name]))
        return full if layout.repeat == "once" else self._with_most_cases(full, small, size)

    def _allows(self, scope: Scope, shape: Shape = RANDOM) -> bool:
        data = scope.build(shape, 0, self._clock)
        return data is not None and self._accepts(data)

    def _require_handled(self, small: Scope) -> None:
        for seed in range(3):
            if (data := small.build(RANDOM, seed, self._clock)) and not self._accepts(data):
                raise Misread(data)

    def _as_valid(self, small: Scope, name: str, most_value: int | None) -> Scope:
        """With the widest range of a field's values that the validator accepts."""
        low, high = small.range_of(name)
        most = _BEYOND_ANY_LIMIT if most_value is None else most_value
        top = self._largest(partial(small.with_range, name, low), min(high, most), most, True, _LARGEST_VALUES)
        high = max(high, USUAL_VALUE) if top == _BEYOND_ANY_LIMIT else top
        lower = (end for end in self._stated or (-high, 0, 1) if -most <= end < low)
        low = next((end for end in lower if self._allows(small.with_range(name, end, high), _SMALLEST_VALUES)), low)
        return small.with_range(name, min(low, high), high)

    def _as_handled(self, small: Scope, name: str, size: int, most_value: int | None) -> Scope:
        """With the widest usual range that the solution copes with, since it was written for the true one."""
        low, high = small.range_of(name)
        if high != round_up(high):  # the examples show the limit itself, as for 0 and 1
            return small

        def up_to(top: int) -> Scope:
            return small.with_range(name, -top if low < 0 else min(low, top), top)

        if most_value is not None:
            return up_to(most_value)
        wider = (up_to(top) for top in sorted({USUAL_VALUE, size}, reverse=True) if top > high)
        return next((scope for scope in wider if self._allows(scope, _LARGEST_VALUES)), small)

    def _with_largest_counts(self, small: Scope, limit: int, exact: bool) -> Scope:
        wanted = dict.fromkeys(small.counts, limit)
        for part in small.format.layout.parts:
            if isinstance(part, Grid) and all(side.count for side in part.lengths):
                wanted.update((side.count, min(limit, isqrt(MOST_MEMBERS))) for side in part.lengths)
        if not self._checked or (exact and self._allows(replace(small, counts=wanted))):
            return replace(small, counts=wanted)
        scope = small
        for name in [*wanted, *list(wanted)[:-1]]:  # one count may have to wait for a later one
            grown = partial(scope.with_count, name)
            scope = grown(self._largest(grown, scope.counts[name], wanted[name], exact))
        return scope

    def _larger_alone(self, full: Scope, limit: int, exact: bool) -> Iterator[tuple[str, int]]:
        """Where counts limit each other, as in "n times m is at most 1,000,000": the first and the last by itself."""
        first, *_, last = full.counts
        for name in first, last:
            grown = partial(replace(full, counts=dict.fromkeys(full.counts, 1)).with_count, name)
            if (most := self._largest(grown, full.counts[name], limit, exact)) > full.counts[name]:
                yield name, most

    def _with_most_cases(self, full: Scope, small: Scope, size: int | None) -> Scope:
        """Unless the validator limits the cases, there is one of full size: `size` bounds all the cases together."""
        room = size or MOST_MEMBERS
        small_cases = max(1, room // small.size)
        if not self._checked:
            return replace(full, cases=1 if full.counts else small_cases, small_cases=small_cases)
        small_cases = self._largest(small.with_cases, 1, small_cases, exact=size is not None)
        if not full.counts:
            return replace(full, cases=small_cases, small_cases=small_cases)
        if self._allows(small.with_cases(small_cases + 1)):
            return replace(full, small_cases=small_cases)
        cases = self._largest(full.with_cases, 1, min(small_cases, room // full.size), exact=True)
        return replace(full, cases=cases, small_cases=small_cases)

    def _largest(self, grown: Callable[[int], Scope], best: int, most: int, exact: bool, shape: Shape = RANDOM) -> int:
        """The largest valid number among the stated bounds, `most` if `exact`, and the round numbers below those."""
        firsts = sorted(step for step in {*self._stated, *[most] * exact} if step <= most)
        refused = 0
        for step in (step for step in firsts if step > best):
            # One more than a bound is much cheaper to build than the next bound.
            if best >= _DEAR and not self._allows(grown(best + 1), shape):
                return best
            if not self._allows(grown(step), shape):
                refused = step
                break
            best = step
        for step in (step for step in _ROUND_NUMBERS if best < step < refused):
            if not self._allows(grown(step), shape):
                break
            best = step
        return best


def _is_one_list(part: Part) -> bool:
    """Such as "3 7 1 4", whose count is not a field of its own."""
    return isinstance(part, Lists) and not part.length.count


def _ranges_seen(format: Format, examples: Sequence[bytes], but: Sequence[str]) -> dict[str, tuple[int, int]]:
    """The lowest and highest value of each field that a number bounds, and not a count."""
    cases = [case for example in examples for case in format.read(example) or ()]
    relative = {rule.name for rule in format.rules if isinstance(rule, Within)}
    names = [rule.name for rule in format.rules if isinstance(rule, AtMost) and rule.name not in (*relative, *but)]
    values = {name: [value for case in cases for value in case[name]] for name in names}
    return {name: (min(seen), max(seen)) for name, seen in values.items() if seen}
