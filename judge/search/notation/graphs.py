"""The properties of rows that are a graph's edges, or its nodes' parents. Each is written as properties.py explains."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterable, Sequence

from judge.search.notation.properties import Mend, size_of, without_repeats
from judge.search.notation.values import Column

Edge = tuple[int, int]
_MOST_ADDED = 1_000_000  # edges


class Components:
    """Union-find, in which the lowest node leads its component."""

    def __init__(self) -> None:
        self._above: dict[int, int] = {}

    def leader(self, node: int) -> int:
        above = self._above
        while node in above:
            above[node] = above.get(above[node], above[node])
            node = above[node]
        return node

    def join(self, one: int, other: int) -> bool:
        one, other = self.leader(one), self.leader(other)
        if one < other:
            self._above[other] = one
        elif other < one:
            self._above[one] = other
        return one != other


def explore(edges: Sequence[Edge], start: int) -> dict[int, int]:
    """The nodes that can be reached from `start`, nearest first, each with the edge that led to it."""
    leaving = defaultdict(list)
    for index, (tail, _) in enumerate(edges):
        leaving[tail].append(index)
    reached, queue = {start: -1}, [start]
    for node in queue:
        for index in leaving.get(node, ()):
            if (head := edges[index][1]) not in reached:
                reached[head] = index
                queue.append(head)
    return reached


def both_ways(edges: Column) -> list[Edge]:
    return edges + [(head, tail) for tail, head in edges]


def _with(edges: Column, wanted: Iterable[Edge], spare: list[int]) -> Column:
    """The wanted edges take the rows of spare ones, and new rows when those run out."""
    edges = list(edges)
    for edge in wanted:
        if spare:
            edges[spare.pop()] = edge
        else:
            edges.append(edge)
    return edges


def _no_loops(edges: Column, nodes: range) -> Column:
    return [None if edge[0] == edge[1] else edge for edge in edges]


def _no_opposites(edges: Column, nodes: range) -> Column:
    way: dict[Edge, Edge] = {}
    return [edge if way.setdefault(min(edge, edge[::-1]), edge) == edge else None for edge in edges]


def _acyclic(edges: Column, nodes: range) -> Column:
    """Only an edge that closes a cycle leads to a node that a depth-first search leaves later."""
    heads = defaultdict(list)
    for tail, head in edges:
        heads[tail].append(head)
    seen: set[int] = set()
    finished: dict[int, int] = {}
    for root in sorted(heads):
        path = [] if root in seen else [root]
        seen.add(root)
        while path:
            if not heads.get(path[-1]):
                finished[path.pop()] = len(finished)
            elif (head := heads[path[-1]].pop()) not in seen:
                seen.add(head)
                path.append(head)
    return _no_loops([(a, b) if finished[a] > finished[b] else (b, a) for a, b in edges], nodes)


def _connected(edges: Column, nodes: range) -> Column:
    if size_of(nodes) > len(edges) + _MOST_ADDED:
        return [*edges, None]
    components = Components()
    spare = [at for at, edge in enumerate(edges) if not components.join(*edge)]
    return _with(edges, [(node - 1, node) for node in nodes[1:] if components.leader(node) == node], spare)


def _tree(edges: Column, nodes: range) -> Column:
    return _connected(edges, nodes) if len(edges) < size_of(nodes) else [*edges[:-1], None]


def _downward(edges: Column, nodes: range) -> Column:
    doubled, turned = both_ways(edges), list(edges)
    for index in explore(doubled, nodes.start).values():
        if index >= 0:
            turned[index % len(edges)] = doubled[index]
    return turned


def _reaching(edges: Column, start: int, targets: range) -> Column:
    if size_of(targets) > len(edges) + _MOST_ADDED:
        return [*edges, None]
    reached = explore(edges, start)
    wanted, source = [], start
    for node in sorted({*targets, *reached}):
        if node not in reached:
            wanted.append((source, node))
        source = node
    needed = set(reached.values())
    return _with(edges, wanted, [at for at in range(len(edges)) if at not in needed])


# They are mended in this order, so each may undo those above it less than they would undo it.
GRAPH_PROPERTIES: dict[str, Mend] = {
    "tree": _tree,
    "downward": _downward,
    "no loops": _no_loops,
    "acyclic": _acyclic,
    "no opposites": _no_opposites,
    "no repeats": without_repeats,
    "reaches all": lambda edges, nodes: _reaching(edges, nodes.start, nodes),
    "reaches last": lambda edges, nodes: _reaching(edges, nodes.start, nodes[-1:]),
    "connected": _connected,
}


def rooted(is_marked: bool) -> Mend:
    """For the parent of every node, with the lowest value as the root's mark; or of every node but the first."""

    def mend(rows: Column, allowed: range) -> Column:
        first = allowed.start + is_marked
        parents = list(rows) if is_marked else [first - 1, *rows]
        nodes, components = range(first, first + len(parents)), Components()
        root = first + (parents.index(first - 1) if first - 1 in parents else 0)
        for node, above in zip(nodes, parents):
            if node == root:
                parents[node - first] = first - 1
            elif above not in nodes or not components.join(node, above):
                parents[node - first] = root
                components.join(node, root)
        return parents[not is_marked :]

    return mend
