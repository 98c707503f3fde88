"""The rule for rows that are the corners of a simple polygon."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from math import atan2
from statistics import fmean

from judge.search.inputs.layout import Case
from judge.search.inputs.parts import Rows
from judge.search.inputs.rules.base import Bounds, Observed, Rule
from judge.search.inputs.rules.graphs import Graph
from judge.search.inputs.rules.sequences import repeats

Point = tuple[int, int]
# Comparing all sides takes quadratic time, so a huge polygon is only checked this far.
_MOST_COMPARISONS = 300_000


def _turn(a: Point, b: Point, c: Point) -> int:
    return (b[0] - a[0]) * (c[1] - a[1]) - (b[1] - a[1]) * (c[0] - a[0])


def _corners(points: Sequence[Point]) -> Iterator[tuple[Point, Point, Point]]:
    return zip([*points[-2:], *points], [*points[-1:], *points], points)


def _area(points: Sequence[Point]) -> int:
    """Twice the area, which is negative when the corners go clockwise."""
    return sum(_turn((0, 0), b, c) for _, b, c in _corners(points))


def _is_simple(points: Sequence[Point]) -> bool:
    size = len(points)
    if size < 3 or len(set(points)) < size:
        return False
    if any(not _turn(a, b, c) and (a < b) != (b < c) for a, b, c in _corners(points)):
        return False  # a side doubles back
    sides = sorted((min(b, c), max(b, c), at) for at, (_, b, c) in enumerate(_corners(points)))
    open_sides: list[tuple[Point, Point, int]] = []
    comparisons = 0
    for start, end, at in sides:
        open_sides = [side for side in open_sides if side[1] >= start]
        for a, b, other in open_sides:
            straddle = _turn(a, b, start) * _turn(a, b, end) <= 0
            if straddle and _turn(start, end, a) * _turn(start, end, b) <= 0 and 1 < abs(at - other) < size - 1:
                return False
        comparisons += len(open_sides)
        if comparisons > _MOST_COMPARISONS:
            break
        open_sides.append((start, end, at))
    return True


@dataclass(frozen=True)
class Polygon(Rule):
    other: str

    @classmethod
    def propose(cls, observed: Observed) -> Iterator[Rule]:
        for name in observed.numbers(Rows):
            names = observed.layout.part_of[name].names
            if len(names) == 2 and name == names[0] and names[1] in observed.layout.numbers:
                # Nearly any three points are a triangle.
                corners = sum(len(case[name]) - 3 for case in observed.cases)
                if not observed.found(Graph, name) and corners > 0:
                    yield cls(name, names[1], doubt=0.2 * (corners < 3))

    def points(self, case: Case) -> list[Point]:
        return list(zip(case[self.name], case[self.other]))

    def set_points(self, case: Case, points: Sequence[Point]) -> None:
        case[self.name], case[self.other] = [x for x, _ in points], [y for _, y in points]

    def holds(self, case: Case) -> bool:
        return _is_simple(self.points(case))

    def repair(self, case: Case, bounds: Bounds) -> None:
        """Visit the corners in their order around the middle."""
        case.drop_rows(self.name, repeats(self.points(case)))
        if points := self.points(case):
            x, y = fmean(case[self.name]), fmean(case[self.other])
            self.set_points(case, sorted(points, key=lambda p: (atan2(p[1] - y, p[0] - x), p)))

    def describe(self) -> str:
        return f"{self.name} {self.other} are the corners of a simple polygon"


class Anticlockwise(Polygon):
    usual_doubt = 0.2

    @classmethod
    def propose(cls, observed: Observed) -> Iterator[Rule]:
        for rule in observed.rules:
            if type(rule) is Polygon:
                yield cls(rule.name, rule.other, doubt=cls.usual_doubt * (len(observed.cases) < 5))

    def holds(self, case: Case) -> bool:
        return _area(self.points(case)) > 0

    def repair(self, case: Case, bounds: Bounds) -> None:
        self.set_points(case, self.points(case)[::-1])

    def describe(self) -> str:
        return "the corners go anticlockwise"


class Convex(Anticlockwise):
    usual_doubt = 0.5

    def holds(self, case: Case) -> bool:
        turns = [_turn(*corner) for corner in _corners(self.points(case))]
        return all(turn > 0 for turn in turns) or all(turn < 0 for turn in turns)

    def repair(self, case: Case, bounds: Bounds) -> None:
        """Keep the corners of the convex hull."""
        points = self.points(case)
        hull: set[Point] = set()
        for ordered in sorted(set(points)), sorted(set(points), reverse=True):
            chain: list[Point] = []
            for point in ordered:
                while len(chain) > 1 and _turn(chain[-2], chain[-1], point) <= 0:
                    chain.pop()
                chain.append(point)
            hull.update(chain)
        case.drop_rows(self.name, [at for at, point in enumerate(points) if point not in hull])

    def describe(self) -> str:
        return "the polygon is convex"
