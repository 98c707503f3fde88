"""How large an input may be: what the format states, and what stands in for the bounds that it only guesses."""

from __future__ import annotations

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from typing import NamedTuple

from judge.search.notation.conditions import OPEN_COUNT, USUAL_VALUE, Condition, InputRule
from judge.search.notation.format import InputFormat
from judge.search.notation.generate import MOST_VALUES
from judge.search.notation.values import ROOT, Constant, Field, Operation
from judge.search.slowest.catalogue import EXTREMES, RANDOM, Shape
from judge.search.slowest.drawing import Drawing

SMALL = 4
Accepts = Callable[[bytes], bool]


class Wanted(NamedTuple):
    size: int | None  # None: as large as the bounds allow
    most_value: int | None
    bounds: Mapping[str, tuple[int, int]]  # of problem.toml, which ties none of them to a place in the input


@dataclass(frozen=True)
class Scope:
    base: InputFormat  # without the guessed bounds that the examples cannot show
    growing: Sequence[Field]  # the counts of a case, or its lone numbers where it has none
    ranges: Mapping[Field, tuple[int, int]]  # in place of the bounds that it lacks
    wanted: Wanted

    @cached_property
    def format(self) -> InputFormat:
        rules = list(self.base.rules)
        for field, (low, high) in self.ranges.items():
            rules.append(Condition("", Operation("<=", Constant(low), field)))
            rules.append(Condition("", Operation("<=", field, Constant(high))))
        return replace(self.base, rules=tuple(rules))

    def drawing(self, shape: Shape, counts: Mapping[Field, int], size: int, seed: int) -> Drawing:
        return Drawing(shape, self.format, counts, size, seed, self.wanted.most_value)

    def build(self, shape: Shape, counts: Mapping[Field, int], size: int, seed: int = 0) -> bytes | None:
        """None if the format's rules cannot be kept."""
        return self.format.finished(self.drawing(shape, counts, size, seed).values())

    def small(self, shape: Shape = RANDOM, seed: int = 0, but: Mapping[Field, int] = {}) -> bytes | None:
        for size in SMALL, 2 * SMALL, 1:
            if data := self.build(
                shape, {**dict.fromkeys(self.growing, size), **but}, max([size, *but.values()]), seed
            ):
                return data
        return None


def scope_of(guess: InputFormat, examples: Sequence[bytes], wanted: Wanted) -> Scope:
    """Values whose bounds are not stated start out as the examples have them."""
    numbers = [field for field in guess.fields if field.follows is field and not (field.is_text or field.choices)]
    singles = [field for field in numbers if field.axis in (ROOT, guess.case_axis)]
    sizes = guess.sizes or singles
    base = guess.without(rule for rule in guess.rules if _is_round_guess(rule, sizes))
    unlimited = [field for field in numbers if not base.bounds.limits(field, True)]
    # A number that bounds the values of an array, as n does in `1 <= a <= n`, is a size too.
    growing = [field for field in singles if field in sizes or (field in unlimited and base.pointers.get(field))]
    seen, ranges = list(filter(None, map(base.read, examples))), {}
    for field in unlimited:
        shown = [int(number) for values in seen for number in field.of(values)]
        if shown and field not in (*sizes, *growing):
            ranges[field] = min(shown), max(shown) + bool(field.decimals)
    floors = [rule for rule in base.rules if rule.trust != "stated" and rule.fields[0] in ranges and rule.is_bound]
    if wanted.size:
        ranges |= dict.fromkeys(growing, (-wanted.size, wanted.size))
    return Scope(base.without(floors), growing, ranges, wanted)


def _is_round_guess(rule: InputRule, sizes: Sequence[Field]) -> bool:
    """A guessed upper bound says nothing of a count. Of a value, it does where the examples show the limit itself."""
    limit = rule.fixed_limit(True) if rule.trust != "stated" else None
    return limit is not None and (rule.fields[0] in sizes or (limit > 1 and str(limit).rstrip("0") == "1"))


def widened(scope: Scope, accepts: Accepts) -> Scope:
    """With the widest likely range that is accepted for each open number: a program was written for the true one."""
    for field in reversed(scope.base.fields):  # the later is the higher, as in `l <= r`
        for low, high in sorted(_likely_ranges(scope, field), key=lambda ends: ends[0] - ends[1]):
            wider = replace(scope, ranges={**scope.ranges, field: (low, high)})
            data = wider.small(EXTREMES, but={field: high} if field in scope.growing else {})
            if data and accepts(data):
                scope = wider
                break
    return scope


def _likely_ranges(scope: Scope, field: Field) -> list[tuple[int, int]]:
    size, most_value, bounds = scope.wanted
    if field in scope.growing and not scope.base.bounds.limits(field, True):
        most = size or (MOST_VALUES if field.is_count else OPEN_COUNT)
        return [(low, high) for low, high in bounds.values() if high <= most]
    if field in scope.growing or field not in scope.ranges:
        return []
    low, high = scope.ranges[field]
    tops = [top for top in (USUAL_VALUE, size or 0, 100) if top >= high] if most_value is None else [most_value]
    return list(bounds.values()) or [(-top if low < 0 else min(low, 1), top) for top in tops]
