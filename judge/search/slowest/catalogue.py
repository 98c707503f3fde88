"""The shapes of input that break solutions. Whatever a shape leaves open is random."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Sequence
from itertools import combinations, cycle, islice, pairwise, product
from random import Random
from typing import Literal, NamedTuple, TypeVar

from judge.search.inputs.format import Format
from judge.search.inputs.layout import Case
from judge.search.inputs.rules.graphs import Edge, Graph
from judge.search.inputs.rules.letters import OneOf
from judge.search.inputs.rules.ranges import Within
from judge.search.inputs.rules.trees import Parents, Tree
from judge.search.inputs.shapes import Shapes
from judge.search.slowest import collisions

Item = TypeVar("Item")
Proportions = Literal["full", "dense", "short pattern", "long lists", "many cases", "first count", "last count"]


class Shape(NamedTuple):
    name: str
    values: Callable[[Random, int, int, int], list[int] | None] | None = None  # given length, low and high
    single: float | None = None  # where in its range a lone number lies, from 0 to 1
    letters: Callable[[Random, int, Sequence[str]], list[str]] | None = None  # given length and alphabet
    parent: Callable[[int, int], int] | None = None  # of a tree's node, given it and the number of nodes
    edges: Callable[[int, int], Iterable[Edge]] | None = None  # given the numbers of nodes and of edges
    turned: bool = False  # each edge is written from its other end
    backwards: bool = False  # the edges are listed last to first
    widest_ranges: bool = False
    kinds_in_blocks: bool = False  # all queries of one kind come before the next kind
    proportions: Proportions = "full"


def _repeated(items: Iterable[Item], length: int) -> list[Item]:
    return list(islice(cycle(items), length))


def _random(rng: Random, length: int, low: int, high: int) -> list[int]:
    return (
        rng.choices(range(low, high + 1), k=length)
        if high - low < 2**50
        else [rng.randint(low, high) for _ in range(length)]
    )


def _rising(rng: Random, length: int, low: int, high: int) -> list[int]:
    return [low + (high - low) * place // max(1, length - 1) for place in range(length)]


def _falling(rng: Random, length: int, low: int, high: int) -> list[int]:
    return _rising(rng, length, low, high)[::-1]


def _peaked(rng: Random, length: int, low: int, high: int) -> list[int]:
    values = _rising(rng, length, low, high)
    return values[::2] + values[1::2][::-1]


def _few(rng: Random, length: int, low: int, high: int) -> list[int]:
    return rng.choices(_random(rng, 3, low, high), k=length)


def _few_letters(rng: Random, length: int, alphabet: Sequence[str]) -> list[str]:
    return rng.choices(rng.choices(alphabet, k=rng.randint(1, 3)), k=length)


def _layers(nodes: int, edges: int) -> Iterable[Edge]:
    """Every node of a layer leads to every node of the next, so there are very many paths."""
    width = max(2, edges // nodes)
    layers = [range(1), *(range(first, min(first + width, nodes)) for first in range(1, nodes, width))]
    return (edge for upper, lower in pairwise(layers) for edge in product(upper, lower))


def _path(node: int, nodes: int) -> int:
    return node - 1


def _star(node: int, nodes: int) -> int:
    return 0


def _caterpillar(node: int, nodes: int) -> int:
    """A path of half the nodes, each with one leaf."""
    return (node - 1) // 2 * 2


RANDOM = Shape("random")
SHAPES = (
    RANDOM,
    Shape("sorted", _rising),
    Shape("reversed", _falling),
    Shape("rising then falling", _peaked),
    Shape("all equal", lambda rng, length, low, high: [(low + high) // 2] * length),
    Shape("largest values", lambda rng, length, low, high: [high] * length, single=1),
    Shape("smallest values", lambda rng, length, low, high: [low] * length, single=0),
    Shape("both extremes in turn", lambda rng, length, low, high: _repeated((low, high), length)),
    Shape("few distinct values", _few),
    Shape("collisions in dict", lambda rng, *limits: collisions.for_dict(*limits)),
    Shape("collisions in set", lambda rng, *limits: collisions.for_set(*limits)),
    Shape("collisions in unordered_map", lambda rng, *limits: collisions.for_unordered_map(*limits)),
    Shape("path", parent=_path),
    Shape("path with turned edges", parent=_path, turned=True),
    Shape("path listed backwards", parent=_path, backwards=True),
    Shape("star", parent=_star),
    Shape("star with turned edges", parent=_star, turned=True),
    Shape("caterpillar", parent=_caterpillar),
    Shape("dense graph", edges=lambda nodes, _: combinations(range(nodes), 2), proportions="dense"),
    Shape("layered graph", edges=_layers),
    Shape("widest ranges", widest_ranges=True),
    Shape("one letter", letters=lambda rng, length, alphabet: [alphabet[0]] * length),
    Shape("one other letter", letters=lambda rng, length, alphabet: [alphabet[-1]] * length),
    Shape("a few letters", letters=_few_letters),
    Shape("letter by letter", letters=lambda rng, length, alphabet: sorted(_repeated(alphabet, length))),
    Shape("periodic", letters=lambda rng, length, alphabet: _repeated(alphabet[:2], length)),
    Shape(
        "one letter but the last",
        letters=lambda rng, length, alphabet: [*[alphabet[0]] * (length - 1), alphabet[-1]][:length],
        proportions="short pattern",
    ),
    Shape("queries kind by kind", kinds_in_blocks=True),
    Shape("only the first count large", proportions="first count"),
    Shape("only the last count large", proportions="last count"),
    Shape("a few long lists", proportions="long lists"),
    Shape("many small cases", proportions="many cases"),
)


class Drawing(Shapes):
    """A shape, as the generator of a format's inputs asks for it."""

    def __init__(self, shape: Shape, format: Format, rng: Random) -> None:
        super().__init__(rng)
        self._shape, self._format = shape, format
        self._ends = {end for rule in format.rules if isinstance(rule, Graph) for end in (rule.name, rule.other)}
        self._parents = {rule.name for rule in format.rules if isinstance(rule, Parents)}

    def array(self, name: str, length: int, low: int, high: int) -> list[int]:
        if name in self._format.layout.singles:
            return self._single(low, high, usual=1)
        chosen = self._shape.values and self._shape.values(self.rng, length, low, high)
        return chosen or _random(self.rng, length, low, high)

    def places(self, name: str, length: int, low: int, high: int) -> list[int]:
        if name in self._format.layout.singles:  # a window of half the array is the costliest
            return self._single(low, high, usual=0.5)
        if name in self._ends or name in self._parents:  # drawn later, as a graph
            return [low] * length
        return self.array(name, length, low, high)

    def _single(self, low: int, high: int, usual: float) -> list[int]:
        share = usual if self._shape.single is None else self._shape.single
        return [low + (high - low) * round(2 * share) // 2]

    def string(self, name: str, length: int, alphabet: str) -> str:
        if not self._shape.letters:
            return super().string(name, length, alphabet)
        return "".join(self._shape.letters(self.rng, length, alphabet))

    def words(self, name: str, length: int, alphabet: str, shortest: int, longest: int) -> list[str]:
        if self._shape.letters and longest == 1:
            return self._shape.letters(self.rng, length, alphabet)
        if self._shape.single is not None:
            shortest = longest = longest if self._shape.single else shortest
        return super().words(name, length, alphabet, shortest, longest)

    def widths(self, rows: int, widest: int) -> list[int]:
        return [widest] * rows

    def kinds(self, name: str, length: int, kinds: list[str]) -> list[str]:
        drawn = super().kinds(name, length, kinds)
        return sorted(drawn, key=kinds.index) if self._shape.kinds_in_blocks else drawn

    def tree(self, name: str, nodes: int) -> list[int]:
        parent = self._shape.parent
        return [parent(node, nodes) for node in range(1, nodes)] if parent else super().tree(name, nodes)

    def names(self, nodes: int) -> list[int]:
        return list(range(nodes)) if self._shape.parent else super().names(nodes)

    def graph(self, name: str, nodes: int, edges: int) -> list[Edge]:
        if any(isinstance(rule, Tree) and rule.name == name for rule in self._format.rules):
            return [(0, 0)] * edges  # drawn later, as a tree
        return self._edges(nodes, edges) or super().graph(name, nodes, edges)

    def _edges(self, nodes: int, edges: int) -> list[Edge]:
        """The shape's own, over and over until there are enough."""
        if self._shape.parent:
            return _repeated(zip(self.tree("", nodes), range(1, nodes)), edges)
        return _repeated(self._shape.edges(nodes, edges), edges) if self._shape.edges else []

    def finish(self, case: Case) -> None:
        for rule in self._format.rules:
            if isinstance(rule, OneOf) and self._shape.letters:
                case[rule.name] = self._shape.letters(self.rng, len(case[rule.name]), rule.choices)
        for left, right in self._pairs():
            members, rows = case.number(left.count), len(case[left.name])
            edges = [(0, members - 1)] * rows if self._shape.widest_ranges else self._edges(members, rows)
            if edges and left.name not in self._ends:
                case[left.name] = [tail + left.first for tail, _ in edges]
                case[right.name] = [head + left.first for _, head in edges]
            if self._shape.turned:
                case[left.name], case[right.name] = case[right.name], case[left.name]
            if self._shape.backwards:
                case[left.name], case[right.name] = case[left.name][::-1], case[right.name][::-1]

    def _pairs(self) -> Iterable[tuple[Within, Within]]:
        """Neighbouring fields that name members of one count: edges, ranges, or a query such as "union a b"."""
        layout = self._format.layout
        within = {rule.name: rule for rule in reversed(self._format.rules) if isinstance(rule, Within)}
        for table in (table for part in layout.parts for table in part.tables):
            pairs = ((within.get(left), within.get(right)) for left, right in pairwise(table))
            same = ((left, right) for left, right in pairs if left and right and left.count == right.count)
            yield from islice((pair for pair in same if pair[0].name not in layout.singles), 1)
