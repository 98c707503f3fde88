"""Rules for rows that are the edges of a graph."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING, ClassVar

from judge.search.inputs.layout import Case
from judge.search.inputs.parts import Rows
from judge.search.inputs.rules.base import Bounds, Observed, Rule
from judge.search.inputs.rules.ranges import Within
from judge.search.inputs.rules.sequences import are_nodes, repeats

if TYPE_CHECKING:
    from judge.search.inputs.shapes import Shapes

Edge = tuple[int, int]  # nodes are numbered from 0 here, whatever the input does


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
        low, high = sorted((self.leader(one), self.leader(other)))
        if low != high:
            self._above[high] = low
        return low != high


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


@dataclass(frozen=True)
class EdgeRule(Rule):
    """Edges lead from `name` to `other`, among `count` nodes that are numbered from `first`."""

    other: str
    count: str
    first: int
    usual_doubt: ClassVar[float] = 0
    is_tree: ClassVar[bool] = False

    @classmethod
    def propose(cls, observed: Observed) -> Iterator[Rule]:
        for graph in observed.found(Graph):
            if not any(rule.is_tree for rule in observed.found(EdgeRule, graph.name)):  # which says it all
                doubt = observed.doubt(graph.name, cls.usual_doubt)
                yield cls(graph.name, graph.other, graph.count, graph.first, doubt=doubt)

    def edges(self, case: Case) -> list[Edge]:
        first = self.first
        return [(tail - first, head - first) for tail, head in zip(case[self.name], case[self.other])]

    def set_edges(self, case: Case, edges: Sequence[Edge]) -> None:
        case[self.name] = [tail + self.first for tail, _ in edges]
        case[self.other] = [head + self.first for _, head in edges]

    def drop(self, case: Case, positions: Sequence[int]) -> None:
        if case.row_count(self.name) != self.count:
            case.drop_rows(self.name, positions)

    def add(self, case: Case, wanted: Iterable[Edge], spare: list[int]) -> None:
        """Put the wanted edges in the rows of spare ones, and in new rows when those run out."""
        edges = self.edges(case)
        rows = len(edges)
        for edge in wanted:
            if spare:
                edges[spare.pop()] = edge
            else:
                edges.append(edge)
        if len(edges) > rows:
            if not rows or case.row_count(self.name) in ("", self.count):
                return
            case.keep(case.row_count(self.name), [index % rows for index in range(len(edges))])
        self.set_edges(case, edges)


@dataclass(frozen=True)
class Graph(EdgeRule):
    """Says only that the rows are edges, so that they are drawn as a graph."""

    @classmethod
    def propose(cls, observed: Observed) -> Iterator[Rule]:
        for part in observed.layout.parts:
            if type(part) is Rows and len(part.names) > 1 and are_nodes(observed, *part.names[:2]):
                end = next(rule for rule in observed.found(Within, part.names[0]) if rule.labels)
                if not any(graph.count == end.count for graph in observed.found(Graph)):
                    yield cls(part.names[0], part.names[1], end.count, end.first)

    def holds(self, case: Case) -> bool:
        return True

    def repair(self, case: Case, bounds: Bounds) -> None:
        pass

    def generate(self, case: Case, shapes: Shapes, bounds: Bounds) -> None:
        rows = len(case[self.name])
        edges = shapes.graph(self.name, case.number(self.count), rows)[:rows]
        self.set_edges(case, edges + self.edges(case)[len(edges) :])
        self.drop(case, range(len(edges), rows))

    def describe(self) -> str:
        return f"{self.name} {self.other} are the edges of a graph on {self.count} nodes"

    def loosened(self) -> Rule | None:
        return self


class NoLoops(EdgeRule):
    usual_doubt = 0.3

    def holds(self, case: Case) -> bool:
        return all(tail != head for tail, head in zip(case[self.name], case[self.other]))

    def repair(self, case: Case, bounds: Bounds) -> None:
        self.drop(case, [at for at, (tail, head) in enumerate(self.edges(case)) if tail == head])

    def describe(self) -> str:
        return "no edge joins a node to itself"


class NoRepeatedEdges(EdgeRule):
    usual_doubt = 0.4

    def _repeats(self, case: Case) -> list[int]:
        return repeats(self.edges(case))

    def holds(self, case: Case) -> bool:
        return not self._repeats(case)

    def repair(self, case: Case, bounds: Bounds) -> None:
        self.drop(case, self._repeats(case))

    def describe(self) -> str:
        return "no edge occurs twice"


class NoOppositeEdges(NoRepeatedEdges):
    """With the two rules above, a simple undirected graph."""

    usual_doubt = 0.5

    def _repeats(self, case: Case) -> list[int]:
        way: dict[Edge, Edge] = {}
        edges = enumerate(self.edges(case))
        return [at for at, edge in edges if way.setdefault((min(edge), max(edge)), edge) != edge]

    def describe(self) -> str:
        return "no edge occurs in both directions"


class Acyclic(EdgeRule):
    usual_doubt = 0.3

    def _finishing_order(self, edges: Sequence[Edge]) -> dict[int, int]:
        """When a depth-first search leaves each node. Only an edge that closes a cycle leads to a later one."""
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
        return finished

    def holds(self, case: Case) -> bool:
        edges = self.edges(case)
        finished = self._finishing_order(edges)
        return all(finished[tail] > finished[head] for tail, head in edges)

    def repair(self, case: Case, bounds: Bounds) -> None:
        edges = self.edges(case)
        finished = self._finishing_order(edges)
        self.set_edges(case, [(a, b) if finished[a] > finished[b] else (b, a) for a, b in edges])
        self.drop(case, [at for at, (tail, head) in enumerate(edges) if tail == head])

    def describe(self) -> str:
        return "the edges, taken as directed, form no cycle"


class Connected(EdgeRule):
    usual_doubt = 0.2

    def holds(self, case: Case) -> bool:
        joins = case.number(self.count) - 1
        if len(case[self.name]) < joins:
            return False
        components = Components()
        return sum(components.join(*edge) for edge in self.edges(case)) == joins

    def repair(self, case: Case, bounds: Bounds) -> None:
        components = Components()
        spare = [at for at, edge in enumerate(self.edges(case)) if not components.join(*edge)]
        apart = [node for node in range(1, case.number(self.count)) if components.leader(node) == node]
        self.add(case, [(node - 1, node) for node in apart], spare)

    def describe(self) -> str:
        return "the graph is connected"


class ReachesLast(EdgeRule):
    def _targets(self, case: Case) -> Sequence[int]:
        return [case.number(self.count) - 1]

    def holds(self, case: Case) -> bool:
        reached = explore(self.edges(case), 0)
        return all(node in reached for node in self._targets(case))

    def repair(self, case: Case, bounds: Bounds) -> None:
        edges = self.edges(case)
        reached = explore(edges, 0)
        needed = set(reached.values())
        wanted, source = [], 0
        targets = set(self._targets(case))
        for node in sorted(targets.union(reached)):
            if node not in reached:
                wanted.append((source, node))
            source = node
        self.add(case, wanted, [at for at in range(len(edges)) if at not in needed])

    def describe(self) -> str:
        return "the last node can be reached from the first"


class ReachesAll(ReachesLast):
    usual_doubt = 0.4

    def _targets(self, case: Case) -> Sequence[int]:
        return range(case.number(self.count))

    def holds(self, case: Case) -> bool:
        return len(case[self.name]) >= case.number(self.count) - 1 and super().holds(case)

    def describe(self) -> str:
        return "every node can be reached from the first"
