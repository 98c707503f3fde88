"""Rules for trees, given as edges or as each node's parent."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING

from judge.search.inputs.layout import Case
from judge.search.inputs.parts import Array, Rows
from judge.search.inputs.rules.base import Bounds, Cut, Observed, Rule
from judge.search.inputs.rules.graphs import Components, Connected, EdgeRule, Graph, explore
from judge.search.inputs.rules.ranges import Within
from judge.search.inputs.rules.sequences import Permutation

if TYPE_CHECKING:
    from judge.search.inputs.shapes import Shapes


def _kept_ancestors(parents: Sequence[int], kept: Sequence[int]) -> dict[int, int]:
    """The nearest kept ancestor of each kept node. Of those that have none, the first is the root."""
    nearest = {node: node for node in kept} | {-1: -1}
    found = {}
    for node in kept:
        path = [parents[node]]
        while path[-1] not in nearest:
            path.append(parents[path[-1]])
        found[node] = nearest[path[-1]]
        nearest.update(dict.fromkeys(path, found[node]))
    root = next(node for node in kept if found[node] < 0)
    return {node: root if above < 0 else above for node, above in found.items()} | {root: -1}


class Tree(Connected):
    is_tree = True

    @classmethod
    def propose(cls, observed: Observed) -> Iterator[Rule]:
        for graph in observed.found(Graph):
            length = observed.layout.part_of[graph.name].length
            if length.count == graph.count and length.plus < 0:
                yield cls(graph.name, graph.other, graph.count, graph.first)

    def generate(self, case: Case, shapes: Shapes, bounds: Bounds) -> None:
        nodes = case.number(self.count)
        parents, names = shapes.tree(self.name, nodes), shapes.names(nodes)
        self.set_edges(case, [(names[above], names[node]) for node, above in enumerate(parents, 1)])

    def prepare(self, case: Case, cut: Cut) -> None:
        """Each kept node keeps the edge above it, which now leads to its nearest kept ancestor."""
        if cut.count != self.count:
            return
        edges = self.edges(case)
        both_ways = edges + [(head, tail) for tail, head in edges]
        reached = explore(both_ways, cut.kept[0])
        if reached.keys() != set(range(case.number(self.count))):
            return
        parents = [both_ways[reached[node]][0] if reached[node] >= 0 else -1 for node in range(len(reached))]
        rows = []
        for node, above in _kept_ancestors(parents, cut.kept).items():
            if above >= 0:
                is_reversed, row = divmod(reached[node], len(edges))
                edges[row] = (node, above) if is_reversed else (above, node)
                rows.append(row)
        self.set_edges(case, edges)
        cut.rows[case.layout.part_of[self.name]] = sorted(rows)

    def describe(self) -> str:
        return "the graph is a tree"


class Downward(EdgeRule):
    """A tree whose edges are written parent first."""

    @classmethod
    def propose(cls, observed: Observed) -> Iterator[Rule]:
        for tree in observed.found(Tree):
            yield cls(tree.name, tree.other, tree.count, tree.first, doubt=observed.doubt(tree.name, 0.6))

    def holds(self, case: Case) -> bool:
        children = set(case[self.other])
        return len(children) == len(case[self.other]) and self.first not in children

    def repair(self, case: Case, bounds: Bounds) -> None:
        edges = self.edges(case)
        both_ways = edges + [(head, tail) for tail, head in edges]
        for index in explore(both_ways, 0).values():
            if index >= 0:
                edges[index % len(edges)] = both_ways[index]
        self.set_edges(case, edges)

    def describe(self) -> str:
        return f"{self.name} is the parent of {self.other}"


@dataclass(frozen=True)
class Parents(Rule):
    """The parent of every node but the first; or of every node, with a mark for the root."""

    count: str
    first: int
    marked: bool

    @classmethod
    def propose(cls, observed: Observed) -> Iterator[Rule]:
        for name in observed.numbers(Array, Rows):
            part = observed.layout.part_of[name]
            length = part.length
            if observed.found(Tree, part.names[0]):
                continue
            for rule in observed.found(Within, name):
                if rule.count == length.count and length.plus == rule.spare - 1 and length.times == 1:
                    chance = 0.5 * bool(observed.found(Permutation, name) or observed.amount(name) < 4 * rule.spare)
                    yield cls(name, rule.count, rule.first, rule.spare, doubt=observed.doubt(name, chance))

    def parents(self, case: Case) -> list[int]:
        """Numbered from 0, with -1 for the root."""
        return [-1] * (not self.marked) + [value - self.first for value in case[self.name]]

    def set_parents(self, case: Case, parents: Sequence[int]) -> None:
        case[self.name] = [above + self.first for above in parents[not self.marked :]]

    def holds(self, case: Case) -> bool:
        parents, components = self.parents(case), Components()
        if parents.count(-1) != 1 or min(parents) < -1 or max(parents) >= len(parents):
            return False
        return all(components.join(node, above) for node, above in enumerate(parents))

    def repair(self, case: Case, bounds: Bounds) -> None:
        parents, components = self.parents(case), Components()
        root = parents.index(-1) if -1 in parents else 0
        for node, above in enumerate(parents):
            if node == root:
                parents[node] = -1
            elif not 0 <= above < len(parents) or not components.join(node, above):
                parents[node] = root
                components.join(node, root)
        self.set_parents(case, parents)

    def generate(self, case: Case, shapes: Shapes, bounds: Bounds) -> None:
        nodes = case.number(self.count)
        names, parents = shapes.names(nodes), [-1] * nodes
        for node, above in enumerate(shapes.tree(self.name, nodes), 1):
            parents[names[node]] = names[above]
        self.set_parents(case, parents)

    def prepare(self, case: Case, cut: Cut) -> None:
        if cut.count == self.count and Parents.holds(self, case):
            parents = self.parents(case)
            ancestors = _kept_ancestors(parents, cut.kept)
            self.set_parents(case, [ancestors.get(node, 0) for node in range(len(parents))])

    def describe(self) -> str:
        nodes = "each node" if self.marked else "each node but the first"
        return f"{self.name} gives the parent of {nodes} in a tree"


class EarlierParents(Parents):
    @classmethod
    def propose(cls, observed: Observed) -> Iterator[Rule]:
        for rule in observed.found(Parents):
            yield cls(rule.name, rule.count, rule.first, rule.marked, doubt=observed.doubt(rule.name, 0.3))

    def holds(self, case: Case) -> bool:
        return all(above < node for node, above in enumerate(self.parents(case)))

    def repair(self, case: Case, bounds: Bounds) -> None:
        self.set_parents(case, [min(above, node - 1) for node, above in enumerate(self.parents(case))])

    def generate(self, case: Case, shapes: Shapes, bounds: Bounds) -> None:
        self.set_parents(case, [-1, *shapes.tree(self.name, case.number(self.count))])

    def prepare(self, case: Case, cut: Cut) -> None:
        """`Parents` has done it."""

    def describe(self) -> str:
        return "a parent comes before its children"
