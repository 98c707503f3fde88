"""Rules for how small and how large a number may be."""

from __future__ import annotations

from bisect import bisect_left
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from math import sqrt
from statistics import fmean

from judge.search.inputs.layout import Case
from judge.search.inputs.parts import Array, Line, Part, Queries, Rows
from judge.search.inputs.rules.base import PLENTY, Bounds, Observed, Rule


def round_up(number: int) -> int:
    """The next power of ten, from 10 on."""
    return int(10 ** len(str(max(number, 2) - 1)))


def _is_edge(values: Sequence[int], edge: int) -> bool:
    """Whether values come to this edge so often that they would have passed it if they could."""
    return len(values) >= 10 and values.count(edge) >= 3 and len(set(values)) > 1


@dataclass(frozen=True)
class AtLeast(Rule):
    low: int

    @classmethod
    def propose(cls, observed: Observed) -> Iterator[Rule]:
        layout = observed.layout
        for name in dict.fromkeys([*layout.counts, *observed.numbers()]):
            values = observed.values(name)
            low = min(values)
            lengths = [length for part in layout.parts for length in part.lengths]
            if low < 0:
                yield cls(name, low if _is_edge(values, low) else -round_up(-low))
            elif low <= 3 and _is_edge(values, low):
                yield cls(name, low)
            else:  # no part is empty, unless an example has it so
                shorter = any(length.count == name and length.plus < 0 for length in lengths)
                yield cls(name, min(low, 1 + shorter))

    def holds(self, case: Case) -> bool:
        return bool(min(case[self.name], default=self.low) >= self.low)

    def repair(self, case: Case, bounds: Bounds) -> None:
        if self.name not in case.layout.counts:
            case[self.name] = [max(value, self.low) for value in case[self.name]]

    def describe(self) -> str:
        return f"{self.name} is at least {self.low}"

    def loosened(self) -> Rule | None:
        if self.low <= -(10**9):
            return self
        return replace(self, low=self.low - 1 if self.low > 0 else min(-10, self.low * 100))


@dataclass(frozen=True)
class AtMost(Rule):
    high: int

    @classmethod
    def propose(cls, observed: Observed) -> Iterator[Rule]:
        counts = {rule.count for rule in observed.found(Within) if rule.labels}
        for name in observed.numbers():
            if name not in counts and not observed.found(Within, name):
                values = observed.values(name)
                high = max(values)
                exact = _is_edge(values, high) or (high <= 1 and len(values) > 3 and -1 <= min(values) < 1)
                yield cls(name, high if exact else round_up(high))

    def holds(self, case: Case) -> bool:
        return bool(max(case[self.name], default=self.high) <= self.high)

    def repair(self, case: Case, bounds: Bounds) -> None:
        case[self.name] = [min(value, self.high) for value in case[self.name]]

    def describe(self) -> str:
        return f"{self.name} is at most {self.high}"

    def loosened(self) -> Rule | None:
        return self if self.high >= 10**18 else replace(self, high=round_up(self.high + 1))


@dataclass(frozen=True)
class Within(Rule):
    """Values that name one of `count` things, such as nodes or places in an array."""

    count: str
    first: int = 1
    spare: bool = False  # whether the number before the first occurs too, as "none"
    labels: bool = False  # whether it is one of a pair, so that the count is a size

    @classmethod
    def propose(cls, observed: Observed) -> Iterator[Rule]:
        # Single values come last: one that has turned out to bound others is not bounded itself.
        for name in sorted(observed.numbers(), key=lambda name: name in observed.layout.singles):
            if not any(rule.count == name for rule in observed.found(Within)):
                for place, rule in enumerate(_limits_of(observed, name)):
                    doubt = 0.8 if place else _doubt_of_limit(rule, observed.layout.part_of[name])
                    yield replace(rule, doubt=observed.doubt(name, doubt), labels=rule.labels and not place)

    @property
    def last(self) -> str:
        return self.count if self.first else f"{self.count} - 1"

    def limits(self, case: Case) -> tuple[int, int]:
        return self.first - self.spare, case.number(self.count) - 1 + self.first

    def holds(self, case: Case) -> bool:
        low, high = self.limits(case)
        values = case[self.name]
        return not values or bool(low <= min(values) and max(values) <= high)

    def repair(self, case: Case, bounds: Bounds) -> None:
        low, high = self.limits(case)
        case[self.name] = [max(low, min(value, high)) for value in case[self.name]]

    def lost(self, case: Case, kept: Sequence[int]) -> list[int]:
        """The positions of the values that name a member which is not kept."""
        stays = {self.first - 1, *(member + self.first for member in kept)}
        return [position for position, value in enumerate(case[self.name]) if value not in stays]

    def renumber(self, case: Case, kept: Sequence[int]) -> None:
        """Follow a cut. A value whose member is gone moves to the next one that is kept."""
        first, last = self.first, len(kept) - 1
        case[self.name] = [
            value if value < first else min(bisect_left(kept, value - first), last) + first for value in case[self.name]
        ]

    def describe(self) -> str:
        return f"{self.name} is from {self.first - self.spare} to {self.last}"


def _limits_of(observed: Observed, name: str) -> list[Within]:
    """The counts that seem to bound a field, the likeliest first."""
    layout = observed.layout
    part = layout.part_of[name]
    pair = part.names[:2]
    is_paired = type(part) is Rows and name in pair and len(layout.numbers.intersection(pair)) == 2
    fits: dict[Within, float] = {}
    for count in _possible_limits(observed, name):
        is_tree = part.length.count == count and part.length.plus < 0
        for names in [pair, (name,)] if is_paired else [(name,)]:
            if rule := _fitted(observed, name, names, count):
                fullness, expected = _fullness(observed, names, count)
                if fullness >= expected or is_tree or (rule.labels and count not in layout.counts):
                    fits[rule] = fullness
                    break
    if observed.amount(name) >= PLENTY:
        fits = {rule: fullness for rule, fullness in fits.items() if fullness > max(fits.values()) - 0.03}
    # How many edges or queries there are is a limit only where nothing else is.
    rows = {other.length.count for other in layout.parts if isinstance(other, Rows | Queries) and not other.length.plus}
    likeliest = [rule for rule in fits if rule.count not in rows] or list(fits)
    return likeliest[:1] if is_paired and name == pair[0] else likeliest


def _possible_limits(observed: Observed, name: str) -> list[str]:
    """The counts and single numbers that come before a field, or beside it."""
    layout = observed.layout
    part = layout.part_of[name]
    place = layout.parts.index(part)
    earlier = [one for other in layout.parts[:place] for one in (*other.names, other.length.count)]
    limits = [one for one in dict.fromkeys(earlier) if one in layout.singles or one in layout.counts]
    if isinstance(part, Line):
        sizes = {*layout.counts, *(rule.count for rule in observed.found(Within))}
        return [one for one in [*limits, *part.names] if one in sizes]
    unlikely = {other.length.count for other in layout.parts[place + 1 :] if not other.length.plus}
    unlikely -= {length.count for other in layout.parts[: place + 1] for length in other.lengths}
    if isinstance(part, Queries):
        unlikely = {part.length.count}
    return [one for one in limits if one not in unlikely or (len(part.names) > 1 and isinstance(part, Rows))]


def _fitted(observed: Observed, name: str, names: Sequence[str], count: str) -> Within | None:
    """The rule by which the count bounds all these fields, if it does."""
    filled = [(case[one], case.number(count)) for case in observed.cases for one in names if case[one]]
    low = min(min(values) for values, _ in filled)
    room = min(limit - max(values) for values, limit in filled)
    if room < (low < 0) or low < (0 if len(names) > 1 else -1):
        return None
    part = observed.layout.part_of[name]
    if isinstance(part, Array) and not part.length.plus and low == 0:
        one_root = all(values.count(0) == 1 for values, _ in filled)
        if one_root and any(len(set(values)) < len(values) for values, _ in filled):
            return Within(name, count, first=1, spare=True)
    from_zero = any(rule.labels and (rule.count, rule.first) == (count, 0) for rule in observed.found(Within))
    first = 0 if room and (low <= 0 or from_zero) else 1
    return Within(name, count, first, spare=low < first, labels=len(names) > 1)


def _doubt_of_limit(rule: Within, part: Part) -> float:
    if part.length.plus or isinstance(part, Queries):
        return 0
    is_own = any(length.count == rule.count for length in part.lengths)
    if isinstance(part, Rows) and not is_own:
        return 0.5 * (not rule.labels and len(part.names) == 3)  # a weight, perhaps
    return 0.5 if is_own else 0.4


def _fullness(observed: Observed, names: Sequence[str], count: str) -> tuple[float, float]:
    """How near the values come to the count, and how near they would if it were their limit."""
    reached, expected = [], []
    for case in observed.cases:
        if amount := len(case[names[0]]):
            reached.append(max(max(case[name]) + 1 for name in names) / (case.number(count) + 1))
            expected.append(0.9 - 1.5 / sqrt(amount))
    return fmean(reached), fmean(expected)


@dataclass(frozen=True)
class Parity(Rule):
    """Values that are all even, or all odd."""

    remainder: int

    @classmethod
    def propose(cls, observed: Observed) -> Iterator[Rule]:
        for name in dict.fromkeys([*observed.layout.singles, *observed.numbers()]):
            if len(values := set(observed.values(name))) >= 7:
                yield cls(name, values.pop() % 2)

    def holds(self, case: Case) -> bool:
        return all(value % 2 == self.remainder for value in case[self.name])

    def repair(self, case: Case, bounds: Bounds) -> None:
        if self.name not in case.layout.counts:
            low, _ = bounds(case, self.name)
            case[self.name] = [
                value if value % 2 == self.remainder else value - 1 if value > low else value + 1
                for value in case[self.name]
            ]

    def describe(self) -> str:
        return f"{self.name} is {'odd' if self.remainder else 'even'}"


@dataclass(frozen=True)
class Sum(Rule):
    """Values that add up to a given number, or that stay within it as a budget."""

    total: str
    exact: bool = True

    @classmethod
    def propose(cls, observed: Observed) -> Iterator[Rule]:
        for name in observed.numbers(Array, Rows):
            for total in observed.numbers(Line):
                sums = [(sum(case[name]), case.number(total)) for case in observed.cases]
                if any(rule.labels and rule.count == total for rule in observed.found(Within)):
                    continue
                if all(found == given for found, given in sums):
                    yield cls(name, total)
                elif any(2 * found >= given for found, given in sums):
                    yield cls(name, total, exact=False, doubt=0.6 * (len(sums) < 5))

    def holds(self, case: Case) -> bool:
        found, given = sum(case[self.name]), case.number(self.total)
        return bool(found == given if self.exact else found <= given)

    def repair(self, case: Case, bounds: Bounds) -> None:
        case[self.total] = [sum(case[self.name])]

    def describe(self) -> str:
        return f"the sum of {self.name} is {'' if self.exact else 'at most '}{self.total}"
