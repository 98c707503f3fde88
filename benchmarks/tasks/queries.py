"""Tasks whose inputs end in queries."""

from __future__ import annotations

from random import Random

from benchmarks.tasks.task import Lines, Rows, Task, draws


class RangeAdds(Task):
    """Add to a range, or ask for one value. The bug lets a second add at one place replace the first."""

    sample = "5 4\n3 8 1 9 4\n2 4\n1 2 4 7\n2 4\n2 1\n"
    smallest = "1 3\n1\n1 1 1 1\n1 1 1 1\n2 1\n"

    def rows(self, rng: Random, n: int) -> Rows:
        yield from ([n, 2 * n], draws(rng, n, 10**6))
        for _ in range(2 * n):
            ends = sorted(draws(rng, 2, n))
            yield [1, *ends, rng.randint(1, 10**6)] if rng.random() < 0.5 else [2, rng.randint(1, n)]

    def solve(self, lines: Lines, bug: bool) -> object:
        n, q = lines.ints(2)
        values, answers = lines.ints(n), []
        steps = [0] * (n + 2)  # a Fenwick tree of differences
        latest: dict[int, tuple[int, int]] = {}

        def add(start: int, end: int, amount: int) -> None:
            for at, step in (start, amount), (end + 1, -amount):
                while 0 < at <= n:
                    steps[at] += step
                    at += at & -at

        for _ in range(q):
            kind, at, *rest = lines.ints()
            lines.require((kind, len(rest)) in ((1, 2), (2, 0)) and at <= [*rest, n][0] <= n)
            if kind == 1:
                if bug and at in latest:
                    add(at, *latest[at])
                add(at, *rest)
                latest[at] = rest[0], -rest[1]
            else:
                answers.append(values[at - 1])
                while at > 0:
                    answers[-1] += steps[at]
                    at -= at & -at
        return answers


class Bag(Task):
    """Commands in words, with no count of anything else. The bug keeps a set and not a bag."""

    sample = "5\nadd 7\nadd 12\nsum\ndrop 7\nsum\n"
    smallest = "3\nadd 1\nadd 1\nsum\n"

    def rows(self, rng: Random, n: int) -> Rows:
        yield [n]
        for command in rng.choices(["add", "add", "drop", "sum"], k=n):
            yield [command] if command == "sum" else [command, rng.randint(1, 200)]

    def solve(self, lines: Lines, bug: bool) -> object:
        bag: list[int] = []
        answers = []
        for _ in range(lines.ints(1)[0]):
            command, *rest = lines.words()
            lines.require((command, len(rest)) in (("add", 1), ("drop", 1), ("sum", 0)))
            lines.require(all(int(value) > 0 for value in rest))
            if command == "sum":
                answers.append(sum(set(bag) if bug else bag))
            elif command == "add":
                bag.append(int(rest[0]))
            else:
                bag = [value for value in bag if value != int(rest[0])]
        return answers


class Rectangles(Task):
    """The largest number in rectangles of a table. The bug looks only at their top and bottom rows."""

    sample = "3 4 2\n5 1 8 2\n7 3 4 6\n2 9 1 5\n1 1 2 3\n1 2 3 4\n"
    smallest = "3 1 1\n1\n2\n1\n1 1 3 1\n"

    def rows(self, rng: Random, n: int) -> Rows:
        height, width = draws(rng, 2, int(n**0.5) + 8, 5)
        yield from [[height, width, n], *(draws(rng, width, 1000) for _ in range(height))]
        for _ in range(n):
            (top, bottom), (left, right) = sorted(draws(rng, 2, height)), sorted(draws(rng, 2, width))
            yield top, left, bottom, right

    def solve(self, lines: Lines, bug: bool) -> object:
        height, width, q = lines.ints(3)
        table, answers = [lines.ints(width) for _ in range(height)], []
        for top, left, bottom, right in (lines.ints(4) for _ in range(q)):
            lines.require(top <= bottom <= height and left <= right <= width)
            rows = (top, bottom) if bug else range(top, bottom + 1)
            answers.append(max(max(table[row - 1][left - 1 : right]) for row in rows))
        return answers


TASKS = RangeAdds(), Bag(), Rectangles()
