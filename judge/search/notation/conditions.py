"""Rules that compare, and the bounds that follow from them."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Collection, Iterable, Iterator
from dataclasses import dataclass
from fractions import Fraction
from math import ceil, floor
from typing import Literal

from judge.search.notation.values import HUGE, Axis, Column, Constant, Field, Operation, Term, Total, Values

Trust = Literal["stated", "guessed", "chance"]
USUAL_VALUE = 10**9
OPEN_COUNT = 10**18  # stands for a count's missing upper bound
_NUDGES = [sign * step for step in range(1, 11) for sign in (1, -1)]


@dataclass(eq=False)
class InputRule:
    text: str  # this rule alone, as "a <= 10"
    fields: tuple[Field, ...]
    axis: Axis  # whose rows keep it or break it
    clause: str = ""  # as written, as "1 <= a <= 10"
    line: int = 0
    trust: Trust = "stated"

    def fixed_limit(self, upper: bool) -> int | Fraction | None:
        """The number, if this only puts one above a field (or below it)."""
        return None

    @property
    def is_bound(self) -> bool:
        return self.fixed_limit(True) is not None or self.fixed_limit(False) is not None

    def faults(self, values: Values, bounds: Bounds) -> list[int]:
        """The rows that break it."""
        raise NotImplementedError

    def mend(self, values: Values, bounds: Bounds, movable: Collection[Field]) -> Values:
        """The same object if it holds. Otherwise a copy, changed as little as will make it hold, if anything will."""
        raise NotImplementedError


class Condition(InputRule):
    """`shown` has the terms whose values explain a fault, each with its text."""

    def __init__(self, text: str, test: Operation, shown: Iterable[tuple[str, Term]] = ()) -> None:
        super().__init__(text, tuple(sorted(set(test.fields), key=lambda field: field.place)), test.axis)
        self.test, self.shown = test, list(shown)

    def fixed_limit(self, upper: bool) -> int | Fraction | None:
        field, limit = self.test.terms[:: 1 if upper else -1]
        if self.test.sign in ("<", "<=") and isinstance(field, Field) and isinstance(limit, Constant):
            return None if isinstance(limit.value, str) else limit.value
        return None

    def faults(self, values: Values, bounds: Bounds) -> list[int]:
        holds = self.test.of(values)
        return [] if all(holds) else [row for row, is_kept in enumerate(holds) if not is_kept]

    def mend(self, values: Values, bounds: Bounds, movable: Collection[Field]) -> Values:
        if not (rows := self.faults(values, bounds)):
            return values
        values, (left, right) = values.copy(), self.test.terms
        numbers = [field for field in reversed(self.fields) if field in movable and not field.is_text]
        beside = [field for field in numbers if field.axis is self.axis]
        if set(beside) == {left, right} and beside[0].decimals == beside[-1].decimals:
            ones, others = (values[field.name] for field in (beside[0], beside[-1]))
            values.put(beside[0], _replaced(ones, {row: others[row] for row in rows}))
            values.put(beside[-1], _replaced(others, {row: ones[row] for row in rows}))
        for field in beside:
            self._move(field, values, bounds)
        for total, limit, is_capped in (left, right, True), (right, left, False):
            summed = [field for field in numbers if field in total.fields]
            if isinstance(total, Total) and total.axis is self.axis and summed and self.test.sign != "!=":
                for _ in range(3):  # rounding may leave some over
                    self._share_out(summed[0], total, limit, is_capped, values, bounds)
        return values

    def _move(self, field: Field, values: Values, bounds: Bounds) -> None:
        """In each row at fault, give the field the first of some nearby values that mends it."""
        if not (rows := self.faults(values, bounds)):
            return
        column, (lows, highs) = values[field.name], bounds.of(values, field, field.axis)
        rows = [row for row in rows if lows[row] <= highs[row]]
        left, right = self.test.terms
        other = right if field is left else left if field is right else field
        goals = values.along(other, field.axis)
        tries = {row: _nearby(column[row], floor(goals[row] * 10**field.decimals)) for row in rows}
        while rows and (news := {row: new for row in rows if (new := next(tries[row], None)) is not None}):
            news = {row: min(max(new, lows[row]), highs[row]) for row, new in news.items()}
            values.put(field, _replaced(column, news))
            rows = self.faults(values, bounds)
            column = _replaced(values[field.name], {row: column[row] for row in rows})
            rows = [row for row in rows if row in news and lows[row] < highs[row]]
        values.put(field, column)

    def _share_out(
        self, field: Field, total: Total, limit: Term, is_capped: bool, values: Values, bounds: Bounds
    ) -> None:
        """Scale the values of a sum to what it may be, and give what is left to the first that have room."""
        if not (rows := self.faults(values, bounds)):
            return
        column, (lows, highs) = list(values[field.name]), bounds.of(values, field, field.axis)
        spans, unit = values.spans(field.axis, self.axis), 10**field.decimals
        sums, limits = total.of(values), values.along(limit, self.axis)
        for row in rows:
            places = range(*spans[row])
            goal = floor(limits[row] * unit) + (self.test.sign == "<") * (-1 if is_capped else 1)
            for at in places if goal > 0 < sums[row] else ():
                column[at] = min(max(column[at] * goal // (sums[row] * unit), lows[at]), highs[at])
            gap = goal - sum(column[at] for at in places)
            for at in places if total.term is field else ():
                step = min(max(gap, lows[at] - column[at]), highs[at] - column[at])
                column[at] += step
                gap -= step
        values.put(field, column)


def _replaced(column: Column, news: dict[int, int]) -> Column:
    column = list(column)
    for row, value in news.items():
        column[row] = value
    return column


def _nearby(value: int, goal: int) -> Iterator[int]:
    yield goal
    yield from (goal + step for step in _NUDGES)
    for power in 1, 2, 3, 6, 9, 18:
        yield from (value // 10**power * 10**power, value // 10**power)


def linear(term: Term) -> tuple[Term, int | Fraction]:
    """The term as something plus a number."""
    if isinstance(term, Operation) and term.sign in ("+", "-"):
        left, right = term.terms
        if isinstance(right, Constant) and not isinstance(right.value, str):
            base, offset = linear(left)
            return base, offset + (right.value if term.sign == "+" else -right.value)
    return term, 0


def _solved(term: Term, limit: Term, upper: bool) -> Iterator[tuple[Field, Term, bool]]:
    """What a limit on a term means for each field in it. Factors are taken to be positive."""
    if isinstance(term, Field):
        yield term, limit, upper
    elif isinstance(term, Total) and upper and all(field.is_count for field in term.fields):
        yield from _solved(term.term, limit, upper)
    elif isinstance(term, Operation):
        sign, left, right = term.sign, term.terms[0], term.terms[-1]
        if sign == "+" or (sign == "*" and upper):
            inverse = "-" if sign == "+" else "/"
            for one, other in (left, right), (right, left):
                yield from _solved(one, Operation(inverse, limit, other), upper)
                if upper and other.fields and all(field.is_count for field in term.fields):
                    yield from _solved(one, limit, upper)  # for a count that comes before the other
        elif sign == "-":
            yield from _solved(left, Operation("+", limit, right), upper)
            yield from _solved(right, Operation("-", left, limit), not upper)
        elif sign == "abs" and upper:
            yield from _solved(left, limit, True)
            yield from _solved(left, Operation("-", Constant(0), limit), False)


class Bounds:
    """The range that some rules leave a field, once the fields before it are known.

    It only steers what is made: whether an input is valid is for the rules to say. `reach` stands for a missing bound.
    """

    def __init__(self, rules: Iterable[InputRule], reach: int = USUAL_VALUE) -> None:
        self._reach = reach
        self.direct: dict[tuple[Field, bool], list[Term]] = defaultdict(list)  # by field, and whether above it
        self._known: dict[tuple[Field, bool], list[Term]] = {}
        for test in (rule.test for rule in rules if isinstance(rule, Condition)):
            left, right = test.terms
            if test.sign in ("<", "<=", "=") and not left.is_text:
                self._add(left, right, test.sign == "<")
                if test.sign == "=":
                    self._add(right, left, False)

    def _add(self, lower: Term, higher: Term, is_strict: bool) -> None:
        digits = max((field.decimals for field in lower.fields + higher.fields), default=0)
        gap = Constant(Fraction(1, 10**digits) if digits else 1)
        above = Operation("-", higher, gap) if is_strict else higher
        below = Operation("+", lower, gap) if is_strict else lower
        for field, limit, upper in [*_solved(lower, above, True), *_solved(higher, below, False)]:
            self.direct[field, upper].append(limit)

    def limits(self, field: Field, upper: bool) -> list[Term]:
        """With those that follow through other fields, as `l <= n - 1` does from `l < r <= n`."""
        if (field, upper) not in self._known:
            found, seen = list(self.direct[field, upper]), {field}
            for limit in found:
                other, offset = linear(limit)
                if isinstance(other, Field) and other not in seen:
                    seen.add(other)
                    further = self.direct[other, upper]
                    found += [Operation("+", one, Constant(offset)) for one in further] if offset else further
            self._known[field, upper] = [
                limit
                for limit in found
                if limit.axis in field.axis.lineage and all(other.place < field.place for other in limit.fields)
            ]
        return self._known[field, upper]

    def varies_by_row(self, field: Field) -> bool:
        return any(limit.axis is field.axis for upper in (False, True) for limit in self.limits(field, upper))

    def of(self, values: Values, field: Field, axis: Axis) -> tuple[list[int], list[int]]:
        """The lowest and the highest value at each row of an axis: the field's own, or one above it."""
        lows, highs = self._side(values, field, axis, False), self._side(values, field, axis, True)
        reach = OPEN_COUNT if field.is_count else self._reach * 10**field.decimals
        if lows is None:
            lows = [-reach] * values.rows(axis) if highs is None else [min(high, 0) - reach for high in highs]
        if highs is None:
            highs = [reach if low < reach else low + reach for low in lows]
        return lows, highs

    def _side(self, values: Values, field: Field, axis: Axis, upper: bool) -> list[int] | None:
        tightest, whole, unit = min if upper else max, floor if upper else ceil, 10**field.decimals
        columns = []
        for limit in self.limits(field, upper):
            if limit.axis in axis.lineage:
                column = limit.of(values)
                if unit > 1 or not all(type(one) is int and -HUGE < one < HUGE for one in column):
                    column = [min(max(whole(one * unit), -HUGE), HUGE) for one in column]
                columns.append(values.spread(column, limit.axis, axis))
        if len(columns) > 1:
            return list(map(tightest, *columns))
        return columns[0] if columns else None

    def named_by(self, field: Field, counts: Collection[Field]) -> Iterator[tuple[Field, int]]:
        """The numbers whose members a field names, as `n` in `1 <= l <= r <= n`, each with its first member."""
        beside = [field]
        for one in beside:
            for other, offset in map(linear, self.direct[one, True]):
                if not isinstance(other, Field) or other in beside or other.axis not in field.axis.lineage:
                    continue
                if other not in counts and other.axis is field.axis:
                    beside.append(other)
                elif offset in (0, -1):
                    yield other, 1 + int(offset)
