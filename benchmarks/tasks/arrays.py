"""Tasks whose inputs are arrays, rows of numbers, or many cases of them."""

from __future__ import annotations

from bisect import bisect_left, bisect_right
from itertools import accumulate, pairwise
from random import Random

from benchmarks.tasks.task import Lines, Rows, Task, draws


class ManyCases(Task):
    """The best sum of a stretch, in each of t arrays. The bug allows an empty stretch."""

    sample = "2\n4\n3 -4 2 2\n3\n-1 6 -2\n"
    smallest = "1\n1\n-1\n"

    def rows(self, rng: Random, n: int) -> Rows:
        yield [n]
        for length in draws(rng, n, 9):
            yield from ([length], draws(rng, length, 50, -50))

    def solve(self, lines: Lines, bug: bool) -> object:
        answers = []
        for _ in range(lines.ints(1)[0]):
            values = lines.ints(lines.ints(1)[0], -(10**9))
            best = max(accumulate(values, lambda ending, value: max(ending, 0) + value))
            answers.append(max(best, 0) if bug else best)
        return answers


class Cycles(Task):
    """The longest cycle of a permutation. The bug looks only at the cycles of its two ends."""

    sample = "5\n3 1 2 5 4\n"
    smallest = "4\n1 3 2 4\n"

    def rows(self, rng: Random, n: int) -> Rows:
        return [n], rng.sample(range(1, n + 1), n)

    def solve(self, lines: Lines, bug: bool) -> object:
        (n,) = lines.ints(1)
        following = dict(enumerate(lines.ints(n, 1, n), 1))
        lines.require(len(set(following.values())) == n)
        longest = 0
        for at in (1, n) if bug else range(1, n + 1):
            before = len(following)
            while at in following:
                at = following.pop(at)
            longest = max(longest, before - len(following))
        return longest


class ClosePairs(Task):
    """Pairs at most d apart in a sorted array. The bug miscounts from a repeated value."""

    sample = "5 3\n1 2 6 8 13\n"
    smallest = "2 1\n1 1\n"

    def rows(self, rng: Random, n: int) -> Rows:
        return [n, rng.randint(1, 50)], sorted(draws(rng, n, 5 * n))

    def solve(self, lines: Lines, bug: bool) -> object:
        n, reach = lines.ints(2)
        values = lines.ints(n)
        lines.require(values == sorted(values))
        starts = [bisect_right(values, value) for value in values] if bug else range(1, n + 1)
        return sum(bisect_left(values, value + reach + 1) - at for value, at in zip(values, starts))


class Meetings(Task):
    """The most meetings that one room can hold. The bug takes them by their starts."""

    sample = "3\n2 5\n4 9\n6 8\n"
    smallest = "3\n1 4\n2 3\n3 4\n"

    def rows(self, rng: Random, n: int) -> Rows:
        return [[n], *(sorted(rng.sample(range(1, 1000), 2)) for _ in range(n))]

    def solve(self, lines: Lines, bug: bool) -> object:
        meetings = [lines.ints(2) for _ in range(lines.ints(1)[0])]
        lines.require(all(start < end for start, end in meetings))
        free = held = 0
        for start, end in sorted(meetings, key=lambda meeting: meeting[not bug]):
            if start >= free:
                free, held = end, held + 1
        return held


class Windows(Task):
    """The best sum of k neighbours, in cases that end with "0 0". The bug skips the last window."""

    sample = "4 2\n5 7 1 3\n5 3\n2 9 4 8 1\n0 0\n"
    smallest = "2 1\n1 2\n0 0\n"

    def rows(self, rng: Random, n: int) -> Rows:
        for _ in range(rng.randint(2, 5)):
            yield from ([n, rng.randint(1, n)], draws(rng, n, 1000))
        yield [0, 0]

    def solve(self, lines: Lines, bug: bool) -> object:
        answers = []
        while (header := lines.ints(2, 0)) != [0, 0]:
            n, k = header
            lines.require(1 <= k <= n)
            sums = [0, *accumulate(lines.ints(n))]
            answers.append(max(sums[at + k] - sums[at] for at in range(max(1, n - k + 1 - bug))))
        return answers


class Fence(Task):
    """The area inside a simple polygon. The bug adds up triangles as if it were convex."""

    sample = "5\n0 0\n6 1\n7 5\n3 8\n-1 4\n"
    smallest = "4\n3 0\n1 1\n0 3\n0 0\n"
    large_size = 400

    def rows(self, rng: Random, n: int) -> Rows:
        top = [(x, rng.randint(1, 99)) for x in range(n // 2, 0, -1)]
        bottom = [(x, -rng.randint(1, 99)) for x in range(1, n // 2 + 1)]
        return [[len(top + bottom)], *bottom, *top]

    def solve(self, lines: Lines, bug: bool) -> object:
        corners = [complex(*lines.ints(2, -(10**6), 10**6)) for _ in range(lines.ints(1, 3)[0])]
        lines.require(not lines.strict or self._is_simple(corners))
        triangles = [_cross(corners[0], b, c) for b, c in pairwise(corners)]
        return int(sum(map(abs, triangles)) if bug else abs(sum(triangles)))

    def _is_simple(self, corners: list[complex]) -> bool:
        sides = list(pairwise([*corners, corners[0]]))
        for a, b in sides:
            for c, d in sides:
                touches = c not in (a, b) and not _cross(a, b, c) and ((a - c) * (b - c).conjugate()).real < 0
                crosses = _cross(a, b, c) * _cross(a, b, d) < 0 and _cross(c, d, a) * _cross(c, d, b) < 0
                if touches or crosses:
                    return False
        return len(set(corners)) == len(corners)


def _cross(origin: complex, a: complex, b: complex) -> float:
    return ((a - origin).conjugate() * (b - origin)).imag


class Shelves(Task):
    """The most even cut of books that have s pages in all. The bug cuts only before half."""

    sample = "4 12\n4 2 5 1\n"
    smallest = "2 3\n2 1\n"

    def rows(self, rng: Random, n: int) -> Rows:
        pages = draws(rng, n, 500)
        return [n, sum(pages)], pages

    def solve(self, lines: Lines, bug: bool) -> object:
        n, total = lines.ints(2)
        lefts = [0, *accumulate(lines.ints(n))]
        lines.require(lefts[-1] == total)
        return min(abs(total - 2 * left) for left in lefts if not bug or 2 * left <= total)


TASKS = ManyCases(), Cycles(), ClosePairs(), Meetings(), Windows(), Fence(), Shelves()
