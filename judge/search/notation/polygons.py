"""The properties of rows that are a polygon's corners. Each is written as properties.py explains."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from math import atan2

from judge.search.notation.properties import Mend
from judge.search.notation.values import Column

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


def simple(points: Column, allowed: range) -> Column:
    return points if _is_simple(points) else [None]


def around_the_middle(points: Column, allowed: range) -> Column:
    corners = list(dict.fromkeys(points))
    size, across, up = len(corners), sum(x for x, _ in corners), sum(y for _, y in corners)
    scale = max((abs(one) for corner in corners for one in corner), default=0) + 1  # keeps it within floats
    return sorted(corners, key=lambda p: (atan2((p[1] * size - up) / scale, (p[0] * size - across) / scale), p))


def _convex(points: Column, allowed: range) -> Column:
    """Keep the corners of the convex hull."""
    hull: set[Point] = set()
    for ordered in sorted(set(points)), sorted(set(points), reverse=True):
        chain: list[Point] = []
        for point in ordered:
            while len(chain) > 1 and _turn(chain[-2], chain[-1], point) <= 0:
                chain.pop()
            chain.append(point)
        hull.update(chain)
    return [point if point in hull else None for point in points]


POLYGON_PROPERTIES: dict[str, Mend] = {
    "convex": _convex,
    "anticlockwise": lambda points, _: points if _area(points) > 0 else points[::-1],
}
