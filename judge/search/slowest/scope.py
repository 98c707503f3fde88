"""How large an input may be: what the format states, and what stands in for the bounds that it only guesses."""

from __future__ import annotations

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from typing import NamedTuple

from judge.search.notation.conditions import USUAL_VALUE, Condition, InputRule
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
    counts: Mapping[Field, int | None]  # what grows, each with its limit where the format has none
    ranges: Mapping[Field, tuple[int, int]]  # for the other numbers that the format leaves open
    most_value: int | None = None

    @cached_property
    def format(self) -> InputFormat:
        rules = list(self.base.rules)
        for field, (low, high) in self.ranges.items():
            rules += [
                Condition("", Operation("<=", *pair)) for pair in ((Constant(low), field), (field, Constant(high)))
            ]
        return replace(self.base, rules=tuple(rules))

    def drawing(self, shape: Shape, counts: Mapping[Field, int], size: int, seed: int) -> Drawing:
        drawing = Drawing(shape, self.format, counts, size, seed)
        drawing.most_value = self.most_value
        return drawing

    def build(self, shape: Shape, counts: Mapping[Field, int], size: int, seed: int = 0) -> bytes | None:
        """None if the format's rules cannot be kept."""
        return self.format.written(self.format.repaired(self.drawing(shape, counts, size, seed).values()))

    def small(self, shape: Shape = RANDOM, seed: int = 0) -> bytes | None:
        tries = (self.build(shape, dict.fromkeys(self.counts, size), size, seed) for size in (SMALL, 2 * SMALL, 1))
        return next(filter(None, tries), None)


def scope_of(guess: InputFormat, examples: Sequence[bytes], wanted: Wanted) -> Scope:
    """Values whose bounds are not stated start out as the examples have them."""
    singles = [
        field
        for field in guess.fields
        if field.axis in (ROOT, guess.case_axis) and field.follows is field and not (field.is_text or field.choices)
    ]
    growing = [field for field in singles if field in guess.sizes or not guess.sizes]
    base = guess.without(rule for rule in guess.rules if _is_round_guess(rule, guess.sizes + growing))
    unlimited = [field for field in base.fields if not base.bounds.limits(field, True)]
    # A number that bounds the values of an array, as n does in `1 <= a <= n`, is a size too.
    growing += [field for field in unlimited if base.pointers.get(field)]
    counts = {field: wanted.size for field in singles if field in growing}
    seen, ranges = list(filter(None, map(base.read, examples))), {}
    for field in unlimited:
        is_value = not (field.is_count or field.is_text or field.choices or field in counts)
        if is_value and (numbers := [int(number) for values in seen for number in field.of(values)]):
            ranges[field] = min(numbers), max(numbers) + bool(field.decimals)
    floors = (rule for rule in base.rules if rule.trust != "stated" and rule.fields[0] in ranges and rule.is_bound)
    return Scope(base.without(floors), counts, ranges, wanted.most_value)


def _is_round_guess(rule: InputRule, sizes: Sequence[Field]) -> bool:
    """A guessed upper bound says nothing of a count. Of a value, it does where the examples show the limit itself."""
    limit = rule.fixed_limit(True) if rule.trust != "stated" else None
    return limit is not None and (rule.fields[0] in sizes or (limit > 1 and str(limit).rstrip("0") == "1"))


def widened(scope: Scope, wanted: Wanted, accepts: Accepts) -> Scope:
    """With the widest usual range for each open value that is accepted: a program was written for the true one."""
    tops = [USUAL_VALUE, wanted.size or 0, 100] if wanted.most_value is None else [wanted.most_value]
    for field, (low, high) in reversed([*scope.ranges.items()]):  # the later is the higher, as in `l <= r`
        usual = [(-top if low < 0 else min(low, 1), top) for top in tops if top >= high or not tops[1:]]
        for ends in sorted(wanted.bounds.values() or usual, key=lambda ends: ends[0] - ends[1]):
            wider = replace(scope, ranges={**scope.ranges, field: ends})
            if (data := wider.small(EXTREMES)) and accepts(data):
                scope = wider
                break
    return scope


def with_stated_counts(scope: Scope, wanted: Wanted, accepts: Accepts) -> Scope:
    """For each open count, the highest of problem.toml's bounds that the validator accepts."""
    counts, highs = dict(scope.counts), sorted({high for _, high in wanted.bounds.values()}, reverse=True)
    for field in (field for field in counts if not scope.format.bounds.limits(field, True)):
        for high in (high for high in highs if high <= (wanted.size or high)):
            if field in scope.format.sizes and high > MOST_VALUES:
                continue
            data = scope.build(RANDOM, dict.fromkeys(counts, min(SMALL, high)) | {field: high}, max(high, 1))
            if data and accepts(data):
                counts[field] = high
                break
    return replace(scope, counts=counts)
