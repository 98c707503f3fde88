"""Rules for how small and how large a number may be."""

from __future__ import annotations

from bisect import bisect_left
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from math import sqrt
from statistics import fmean

from judge.search.inputs.layout import Case
from judge.search.inputs.parts import Array, Line, Queries, Rows
from judge.search.inputs.rules.base import PLENTY, Bounds, Evidence, Rule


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
    def propose(cls, evidence: Evidence) -> Iterator[Rule]:
        layout = evidence.layout
        for name in dict.fromkeys([*layout.counts, *evidence.numbers()]):
            values = evidence.values(name)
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
    def propose(cls, evidence: Evidence) -> Iterator[Rule]:
        counts = {rule.count for rule in evidence.found(Within) if rule.labels}
        for name in evidence.numbers():
            if name not in counts and not evidence.found(Within, name):
                values = evidence.values(name)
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
    def propose(cls, evidence: Evidence) -> Iterator[Rule]:
        from_zero: set[str] = set()
        names = evidence.numbers()
        # A count of nodes may be less than some length by chance, so single values come last.
        for name in sorted(names, key=lambda name: name in evidence.layout.singles):
            if not any(rule.count == name for rule in evidence.found(Within)):
                yield from cls._propose_for(evidence, name, from_zero)

    @classmethod
    def _propose_for(cls, evidence: Evidence, name: str, from_zero: set[str]) -> Iterator[Rule]:
        layout = evidence.layout
        part, order = layout.part_of[name], list(layout.part_of)
        pair = part.names[:2] if type(part) is Rows and name in part.names[:2] else ()
        if len(pair) < 2 or not layout.numbers.issuperset(pair):
            pair = ()
        fits: dict[Within, float] = {}
        for count in layout.singles:
            same_line = layout.part_of[count] is part
            if count == name or (order.index(count) > order.index(name) and count not in layout.counts):
                continue
            if layout.part_of[count] is not part and order.index(count) > order.index(name):
                continue
            if same_line and count not in layout.counts and not any(r.count == count for r in evidence.found(cls)):
                continue
            for names in (pair, (name,)) if pair else ((name,),):
                if rule := cls._fitted(evidence, names, count, count in from_zero):
                    fullness, expected = _fullness(evidence, names, count)
                    is_tree = part.length.count == count and part.length.plus < 0
                    nodes = len(names) == 2 and count not in layout.counts
                    if fullness >= expected or is_tree or nodes:
                        fits[replace(rule, name=name, labels=len(names) == 2)] = fullness
                        break
        own = part.length.count
        if isinstance(part, Queries) or (isinstance(part, Rows) and not part.length.plus and len(fits) > 1):
            fits = {rule: fullness for rule, fullness in fits.items() if rule.count != own}
        if evidence.amount(name) >= PLENTY:
            fits = {rule: full for rule, full in fits.items() if full > max(fits.values()) - 0.03}
        ranked = sorted(fits, key=lambda rule: not (rule.count == own and part.length.plus < 0))
        for place, rule in enumerate(ranked):
            if rule.labels and rule.first == 0:
                from_zero.add(rule.count)
            weight = type(part) is Rows and not rule.labels and len(part.names) > 2
            plain = isinstance(part, Array) and not part.length.plus
            doubt = 0.8 if place else 0.5 if weight or plain else 0
            yield replace(rule, doubt=evidence.doubt(name, doubt), labels=rule.labels and not place)

    @classmethod
    def _fitted(cls, evidence: Evidence, names: Sequence[str], count: str, from_zero: bool) -> Within | None:
        filled = [(case[name], case.number(count)) for case in evidence.cases for name in names if case[name]]
        low = min(min(values) for values, _ in filled)
        room = min(limit - max(values) for values, limit in filled)
        if low < -1 or room < (low < 0) or (low < 0 and len(names) == 2):
            return None
        part = evidence.layout.part_of[names[0]]
        one_root = isinstance(part, Array) and all(
            values.count(0) == 1 and len(set(values)) < len(values) for values, _ in filled
        )
        first = 0 if low < 0 or (room and (from_zero or low == 0) and not (one_root and not part.length.plus)) else 1
        return cls(names[0], count, first, spare=low < first)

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
        high = self.count if self.first else f"{self.count} - 1"
        return f"{self.name} is from {self.first - self.spare} to {high}"


def _fullness(evidence: Evidence, names: Sequence[str], count: str) -> tuple[float, float]:
    """How near the values come to the count, and how near they would if it were their limit."""
    reached, expected = [], []
    for case in evidence.cases:
        if amount := len(case[names[0]]):
            reached.append(max(max(case[name]) + 1 for name in names) / (case.number(count) + 1))
            expected.append(0.9 - 1.5 / sqrt(amount))
    return fmean(reached), fmean(expected)


@dataclass(frozen=True)
class Parity(Rule):
    """Values that are all even, or all odd."""

    remainder: int

    @classmethod
    def propose(cls, evidence: Evidence) -> Iterator[Rule]:
        for name in dict.fromkeys([*evidence.layout.singles, *evidence.numbers()]):
            if len(values := set(evidence.values(name))) >= 7:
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
    def propose(cls, evidence: Evidence) -> Iterator[Rule]:
        for name in evidence.numbers(Array, Rows):
            for total in evidence.numbers(Line):
                sums = [(sum(case[name]), case.number(total)) for case in evidence.cases]
                if any(rule.labels and rule.count == total for rule in evidence.found(Within)):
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
