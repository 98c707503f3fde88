"""The shapes of input that break solutions. Whatever a shape leaves open is random."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Sequence
from itertools import combinations, cycle, islice, pairwise, product
from random import Random
from typing import Literal, NamedTuple, TypeVar

from judge.search.notation.graphs import Edge
from judge.search.slowest import collisions

Item = TypeVar("Item")
Proportions = Literal["full", "dense", "short pattern", "square", "many cases", "first count", "last count"]


class Shape(NamedTuple):
    name: str
    values: Callable[[Random, int, int, int], list[int] | None] | None = None  # given length, low and high
    single: int | None = None  # where a lone number lies: 0 for its lowest value and 1 for its highest
    letters: Callable[[Random, int, Sequence[str]], list[str]] | None = None  # given length and alphabet
    parent: Callable[[int, int], int] | None = None  # of a tree's node, given it and the number of nodes
    edges: Callable[[int, int], Iterable[Edge]] | None = None  # given the numbers of nodes and of edges
    turned: bool = False  # each edge is written from its other end
    backwards: bool = False  # the edges are listed last to first
    widest_ranges: bool = False
    kinds_in_blocks: bool = False  # all queries of one kind come before the next kind
    proportions: Proportions = "full"


def repeated(items: Iterable[Item], length: int) -> list[Item]:
    return list(islice(cycle(items), length))


def _rising(rng: Random, length: int, low: int, high: int) -> list[int]:
    return [low + (high - low) * place // max(1, length - 1) for place in range(length)]


def _falling(rng: Random, length: int, low: int, high: int) -> list[int]:
    return _rising(rng, length, low, high)[::-1]


def _peaked(rng: Random, length: int, low: int, high: int) -> list[int]:
    values = _rising(rng, length, low, high)
    return values[::2] + values[1::2][::-1]


def _few(rng: Random, length: int, low: int, high: int) -> list[int]:
    return rng.choices([rng.randint(low, high) for _ in range(3)], k=length)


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
EXTREMES = Shape("both extremes in turn", lambda rng, length, low, high: repeated((high, low), length))
SHAPES = (
    RANDOM,
    Shape("sorted", _rising),
    Shape("reversed", _falling),
    Shape("rising then falling", _peaked),
    Shape("all equal", lambda rng, length, low, high: [(low + high) // 2] * length),
    Shape("largest values", lambda rng, length, low, high: [high] * length, single=1),
    Shape("smallest values", lambda rng, length, low, high: [low] * length, single=0),
    EXTREMES,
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
    Shape("letter by letter", letters=lambda rng, length, alphabet: sorted(repeated(alphabet, length))),
    Shape("periodic", letters=lambda rng, length, alphabet: repeated(alphabet[:2], length)),
    Shape(
        "one letter but the last",
        letters=lambda rng, length, alphabet: [*[alphabet[0]] * (length - 1), alphabet[-1]][:length],
        proportions="short pattern",
    ),
    Shape("queries kind by kind", kinds_in_blocks=True),
    Shape("only the first count large", proportions="first count"),
    Shape("only the last count large", proportions="last count"),
    Shape("counts that limit each other, alike", proportions="square"),
    Shape("many small cases", proportions="many cases"),
)
