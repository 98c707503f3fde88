"""Tasks whose inputs are trees and graphs."""

from __future__ import annotations

from random import Random

from benchmarks.tasks.task import Lines, Rows, Task, draws


def _tree(rng: Random, n: int, first: int = 1) -> list[list[int]]:
    names = rng.sample(range(first, n + first), n)
    edges = [rng.sample([names[rng.randrange(node)], names[node]], 2) for node in range(1, n)]
    return rng.sample(edges, n - 1)


def _depths(edges: list[list[int]], start: int) -> dict[int, int]:
    neighbours: dict[int, list[int]] = {start: []}
    for a, b, *_ in edges:
        neighbours.setdefault(a, []).append(b)
        neighbours.setdefault(b, []).append(a)
    depths, queue = {start: 0}, [start]
    for node in queue:
        for other in neighbours[node]:
            if other not in depths:
                depths[other] = depths[node] + 1
                queue.append(other)
    return depths


class Diameter(Task):
    """The longest path of a tree. The bug starts from the first node and turns round only once."""

    sample = "5\n1 2\n2 3\n2 4\n4 5\n"
    smallest = "3\n1 2\n1 3\n"

    def rows(self, rng: Random, n: int) -> Rows:
        return [[n], *_tree(rng, n)]

    def solve(self, lines: Lines, bug: bool) -> object:
        (n,) = lines.ints(1)
        edges = [lines.ints(2, 1, n) for _ in range(n - 1)]
        depths = _depths(edges, 1)
        lines.require(len(depths) == n)
        return max((depths if bug else _depths(edges, max(depths, key=depths.__getitem__))).values())


class Cables(Task):
    """The lightest spanning tree of a simple connected graph, from node 0. The bug ignores cycles."""

    sample = "4 5\n0 1 3\n1 2 5\n3 2 2\n0 3 8\n1 3 9\n"
    smallest = "4 4\n0 1 1\n0 2 1\n1 2 1\n0 3 2\n"

    def rows(self, rng: Random, n: int) -> Rows:
        more = [rng.sample(range(n), 2) for _ in range(n)]
        edges = {frozenset(edge): edge for edge in _tree(rng, n, 0) + more}.values()
        return [[n, len(edges)], *([*edge, rng.randint(1, 1000)] for edge in edges)]

    def solve(self, lines: Lines, bug: bool) -> object:
        n, m = lines.ints(2)
        edges = sorted((lines.ints(3, 0) for _ in range(m)), key=lambda edge: edge[2])
        lines.require(all(a != b and max(a, b) < n and weight for a, b, weight in edges))
        lines.require(len({frozenset(edge[:2]) for edge in edges}) == m and len(_depths(edges, 0)) == n)
        groups, total = [{node} for node in range(n)], 0
        for a, b, weight in edges[: n - 1] if bug else edges:
            if bug or groups[a] is not groups[b]:
                total += weight
                small, large = sorted((groups[a], groups[b]), key=len)
                large |= small
                for node in small:
                    groups[node] = large
        return total


class Projects(Task):
    """When jobs that wait for each other are all done. The bug goes through them only once."""

    sample = "4 3\n5 2 7 3\n1 2\n1 3\n3 4\n"
    smallest = "3 2\n1 1 1\n2 3\n1 2\n"

    def rows(self, rng: Random, n: int) -> Rows:
        names = rng.sample(range(1, n + 1), n)
        edges = [[names[at] for at in sorted(rng.sample(range(n), 2))] for _ in range(n + 7)]
        return [[n, len(edges)], draws(rng, n, 1000), *edges]

    def solve(self, lines: Lines, bug: bool) -> object:
        n, m = lines.ints(2)
        hours = [0, *lines.ints(n)]
        edges = [lines.ints(2, 1, n) for _ in range(m)]
        done = list(hours)
        for _ in range(1 if bug else n + 1):
            before = list(done)
            for a, b in edges:
                done[b] = max(done[b], done[a] + hours[b])
            if done == before:
                break
        lines.require(done == before)
        return max(done)


class Bosses(Task):
    """The best-paid chain of command; the head's boss is 0. The bug takes bosses to come first."""

    sample = "5\n0 1 1 3 3\n40 7 12 9 30\n"
    smallest = "2\n2 0\n1 1\n"

    def rows(self, rng: Random, n: int) -> Rows:
        names = rng.sample(range(1, n + 1), n)
        bosses = {names[at]: names[rng.randrange(at)] for at in range(1, n)}
        return [n], [bosses.get(name, 0) for name in range(1, n + 1)], draws(rng, n, 1000)

    def solve(self, lines: Lines, bug: bool) -> object:
        (n,) = lines.ints(1)
        bosses, pay = [0, *lines.ints(n, 0, n)], [0, *lines.ints(n)]
        order = list(_depths([list(edge) for edge in enumerate(bosses)], 0))[1:]
        lines.require(len(order) == n and bosses.count(0) == 2)
        totals = [0] * (n + 1)
        for person in range(1, n + 1) if bug else order:
            totals[person] = totals[bosses[person]] + pay[person]
        return max(totals)


TASKS = Diameter(), Cables(), Projects(), Bosses()
