"""Rules that compare values: along a field, or across a row."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import pairwise
from math import isqrt

from judge.search.inputs.layout import Case
from judge.search.inputs.parts import Array, Grid, Line, Rows, pick
from judge.search.inputs.rules.base import Bounds, Cut, Observed, Rule
from judge.search.inputs.rules.ranges import Within


def _sequences(observed: Observed) -> Iterator[str]:
    """The fields of numbers whose order and repeats may matter. Ends of edges are not among them."""
    for name in observed.numbers(Array, Rows):
        is_end = any(rule.labels for rule in observed.found(Within, name))
        if not is_end and any(len(set(case[name])) > 1 for case in observed.cases):
            yield name


def _spread(values: Sequence[int], low: int, high: int) -> list[int]:
    """Move the values apart until they differ, keeping their order."""
    order = sorted(range(len(values)), key=values.__getitem__)
    spread, floor = list(values), low
    for place, position in enumerate(order):
        spread[position] = max(floor, min(values[position], high - (len(values) - 1 - place)))
        floor = spread[position] + 1
    return spread


@dataclass(frozen=True)
class Distinct(Rule):
    @classmethod
    def propose(cls, observed: Observed) -> Iterator[Rule]:
        words = [name for name in observed.layout.part_of if name not in observed.layout.numbers]
        for name in _sequences(observed):
            if not observed.found(Permutation, name):
                yield cls(name, doubt=observed.doubt(name, 0.8))
        for name in words:
            if type(observed.layout.part_of[name]) is Rows:
                yield cls(name, doubt=observed.doubt(name, 0.6))

    def holds(self, case: Case) -> bool:
        return len(set(case[self.name])) == len(case[self.name])

    def repair(self, case: Case, bounds: Bounds) -> None:
        if self.name in case.layout.numbers:
            case[self.name] = _spread(case[self.name], *bounds(case, self.name))
        else:
            case.drop_rows(self.name, repeats(case[self.name]))

    def describe(self) -> str:
        return f"the values of {self.name} all differ"


def repeats(values: Sequence[object]) -> list[int]:
    """The positions of the values that have occurred before."""
    first: dict[object, int] = {}
    return [at for at, value in enumerate(values) if first.setdefault(value, at) != at]


@dataclass(frozen=True)
class Permutation(Distinct):
    """Each of the numbers that its own count allows, once; or all of them but one."""

    count: str
    first: int

    @classmethod
    def propose(cls, observed: Observed) -> Iterator[Rule]:
        for name in _sequences(observed):
            for rule in observed.found(Within, name):
                if rule.count == observed.layout.part_of[name].length.count and not rule.spare:
                    alone = len(observed.layout.part_of[name].names) == 1
                    yield cls(name, rule.count, rule.first, doubt=observed.doubt(name, 0.5 * (not alone)))

    def holds(self, case: Case) -> bool:
        return super().holds(case) and Within(self.name, self.count, self.first).holds(case)

    def repair(self, case: Case, bounds: Bounds) -> None:
        case[self.name] = _spread(case[self.name], self.first, self.first + case.number(self.count) - 1)

    def prepare(self, case: Case, cut: Cut) -> None:
        """Give the values that stay the names that stay, in the same order."""
        if cut.count == self.count:
            values = case[self.name]
            staying = pick(values, case.layout.part_of[self.name].length.positions(cut.kept))
            absent = set(range(self.first, self.first + case.number(self.count))).difference(values)
            names = dict(zip(sorted([*staying, *absent]), cut.kept))
            case[self.name] = [names.get(value, 0) + self.first for value in values]

    def describe(self) -> str:
        return f"no number occurs twice in {self.name}"


@dataclass(frozen=True)
class Sorted(Rule):
    falling: bool = False

    @classmethod
    def propose(cls, observed: Observed) -> Iterator[Rule]:
        for name in _sequences(observed):
            steps = observed.amount(name) - len(observed.cases)
            if steps >= 2:
                yield cls(name, doubt=0.7 if steps < 4 else 0.3 if steps < 8 else 0)
            if steps >= 4:
                yield cls(name, falling=True, doubt=0.5 * (steps < 8))

    def holds(self, case: Case) -> bool:
        return case[self.name] == sorted(case[self.name], reverse=self.falling)

    def repair(self, case: Case, bounds: Bounds) -> None:
        case[self.name] = sorted(case[self.name], reverse=self.falling)

    def describe(self) -> str:
        return f"{self.name} is sorted{', largest first' * self.falling}"


def _pairs(observed: Observed) -> Iterator[tuple[str, str]]:
    """Fields of one row that are of one sort, as l and r are, or x1 and x2."""
    numbers = set(observed.numbers()) - {rule.count for rule in observed.found(Within)}
    for part in observed.layout.parts:
        for table in part.tables:
            apart = list(zip(table, table[2:])) if len(table) in (4, 5) else []
            for pair in [*apart, *pairwise(table)]:
                if numbers.issuperset(pair) and _alike(observed, *pair):
                    yield pair


def _alike(observed: Observed, left: str, right: str) -> bool:
    ones, others = (observed.found(Within, name) for name in (left, right))
    if ones and others:
        shared = {rule.count for rule in ones} & {rule.count for rule in others}
        return bool(shared) and (
            ones[0].labels == others[0].labels or not are_nodes(observed, *observed.layout.part_of[left].names[:2])
        )
    if observed.doubt(left, 1):
        return not any(rule.labels for rule in ones + others)
    highs = sorted(max(map(abs, observed.values(name))) for name in (left, right))
    return bool(highs[1] <= 10 * highs[0])


def are_nodes(observed: Observed, left: str, right: str) -> bool:
    """Whether rows that open with these two fields are edges, and not ranges or points."""
    part = observed.layout.part_of[left]
    ends = [rule for name in (left, right) for rule in observed.found(Within, name) if rule.labels]
    if len(ends) != 2 or ends[0].count != ends[1].count or ends[0].spare:
        return False
    if part.length.count == ends[0].count:
        return part.length.plus < 0 or not observed.doubt(left, 1)
    in_order = all(Ordered(left, right).holds(case) for case in observed.cases)
    if ends[0].count not in observed.layout.counts:
        return True
    # With a value for each of them, they may be nodes; but not if they are a tree's or a grid's already.
    sized = [other for other in observed.layout.parts if ends[0].count in (one.count for one in other.lengths)]
    return not in_order and all(isinstance(other, Array) and not other.length.plus for other in sized)


@dataclass(frozen=True)
class Ordered(Rule):
    """l <= r in every row."""

    other: str

    @classmethod
    def propose(cls, observed: Observed) -> Iterator[Rule]:
        for left, right in _pairs(observed):
            paired = {name for rule in observed.found(Ordered) for name in (rule.name, rule.other)}
            if are_nodes(observed, left, right):
                doubt = 0.8
            elif paired.intersection((left, right)):
                doubt = 0.5
            else:
                doubt = 0.3 * isinstance(observed.layout.part_of[left], Line)
            yield cls(left, right, doubt=observed.doubt(left, doubt))

    def holds(self, case: Case) -> bool:
        return all(left <= right for left, right in zip(case[self.name], case[self.other]))

    def repair(self, case: Case, bounds: Bounds) -> None:
        ends = case[self.name], case[self.other]
        case[self.name], case[self.other] = list(map(min, *ends)), list(map(max, *ends))

    def describe(self) -> str:
        return f"{self.name} <= {self.other}"


@dataclass(frozen=True)
class Different(Rule):
    """l != r in every row."""

    other: str

    @classmethod
    def propose(cls, observed: Observed) -> Iterator[Rule]:
        for left, right in _pairs(observed):
            if not are_nodes(observed, left, right):
                yield cls(left, right, doubt=observed.doubt(left, 0.6))

    def holds(self, case: Case) -> bool:
        return all(left != right for left, right in zip(case[self.name], case[self.other]))

    def repair(self, case: Case, bounds: Bounds) -> None:
        _, high = bounds(case, self.other)
        rows = [
            (left, right) if left != right else (left, right + 1) if right < high else (left - 1, right)
            for left, right in zip(case[self.name], case[self.other])
        ]
        case[self.name], case[self.other] = [row[0] for row in rows], [row[1] for row in rows]

    def describe(self) -> str:
        return f"{self.name} differs from {self.other}"


@dataclass(frozen=True)
class DistinctPoints(Rule):
    other: str

    @classmethod
    def propose(cls, observed: Observed) -> Iterator[Rule]:
        for left, right in _pairs(observed):
            part = observed.layout.part_of[left]
            implied = observed.found(Distinct, left) and not observed.doubt(left, 1)
            opens_rows = type(part) is Rows and part.names[:2] == (left, right)
            if opens_rows and not implied and not are_nodes(observed, left, right):
                yield cls(left, right, doubt=observed.doubt(left, 0.4))

    def holds(self, case: Case) -> bool:
        return len(set(zip(case[self.name], case[self.other]))) == len(case[self.name])

    def repair(self, case: Case, bounds: Bounds) -> None:
        case.drop_rows(self.name, repeats(list(zip(case[self.name], case[self.other]))))

    def describe(self) -> str:
        return f"no pair {self.name} {self.other} occurs twice"


@dataclass(frozen=True)
class Symmetric(Rule):
    """A square table of distances or of edges: its own mirror image, with zeros on the diagonal."""

    @classmethod
    def propose(cls, observed: Observed) -> Iterator[Rule]:
        for name, part in observed.layout.part_of.items():
            if isinstance(part, Grid) and part.length == part.width:
                yield cls(name)

    def _mirrored(self, case: Case) -> list[object]:
        cells, side = case[self.name], isqrt(len(case[self.name]))
        zero = 0 if self.name in case.layout.numbers else "0"
        return [
            zero if row == column else cells[min(row, column) * side + max(row, column)]
            for row in range(side)
            for column in range(side)
        ]

    def holds(self, case: Case) -> bool:
        return case[self.name][:1] in ([0], ["0"]) and case[self.name] == self._mirrored(case)

    def repair(self, case: Case, bounds: Bounds) -> None:
        case[self.name] = self._mirrored(case)

    def describe(self) -> str:
        return f"{self.name} is symmetric, with zeros on its diagonal"
