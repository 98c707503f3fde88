"""How the values of a generated input are drawn, before the rules have their say."""

from __future__ import annotations

from random import Random

from judge.search.inputs.layout import Case


class Shapes:
    """Random shapes. A subclass overrides the methods for whatever it wants to choose.

    `name` is the field being drawn. What comes back is then repaired to keep the format's rules:
    equal values are moved apart where they must differ, and edges are turned or dropped.
    """

    def __init__(self, rng: Random) -> None:
        self.rng = rng

    def array(self, name: str, length: int, low: int, high: int) -> list[int]:
        """Any numbers: a single value (`length` is 1), an array, a column of rows, a grid's cells."""
        return [self.rng.randint(low, high) for _ in range(length)]

    def places(self, name: str, length: int, low: int, high: int) -> list[int]:
        """Numbers that a count bounds, such as the ends of ranges or a permutation."""
        return self.array(name, length, low, high)

    def string(self, name: str, length: int, alphabet: str) -> str:
        """A string, or a grid's cells row after row."""
        return "".join(self.rng.choices(alphabet, k=length))

    def words(self, name: str, length: int, alphabet: str, shortest: int, longest: int) -> list[str]:
        return [self.string(name, self.rng.randint(shortest, longest), alphabet) for _ in range(length)]

    def widths(self, rows: int, widest: int) -> list[int]:
        """How many values each line holds, where that varies."""
        return [self.rng.randint(1, widest) for _ in range(rows)]

    def kinds(self, name: str, length: int, kinds: list[str]) -> list[str]:
        """The kind of each query."""
        return self.rng.choices(kinds, k=length)

    def tree(self, name: str, nodes: int) -> list[int]:
        """The parents of the nodes 1 to `nodes - 1`, each lower than its child. The root is 0."""
        return [self.rng.randrange(node) for node in range(1, nodes)]

    def names(self, nodes: int) -> list[int]:
        """The numbers under which a tree's nodes are written. The root stays 0."""
        return [0, *self.rng.sample(range(1, nodes), max(0, nodes - 1))]

    def graph(self, name: str, nodes: int, edges: int) -> list[tuple[int, int]]:
        """At most `edges` edges among the nodes 0 to `nodes - 1`."""
        return [(self.rng.randrange(nodes), self.rng.randrange(nodes)) for _ in range(edges)]

    def finish(self, case: Case) -> None:
        """Change the case as a whole, once all its fields are drawn."""


class Varied(Shapes):
    """For finding wrong answers: each input has its own few letters and its own span of values,
    since most bugs need ties, and some need extremes."""

    def __init__(self, rng: Random) -> None:
        super().__init__(rng)
        self._span = rng.choice([1, 2, 3, 5, 10, 10, 30, 100, 10**19, 10**19])
        self._at_the_top = rng.random() < 0.1
        self._letters = rng.choice([2, 2, 3, 4, 100])
        self._weights = [rng.random() + 0.1 for _ in range(100)]
        self._reach = rng.choice([1, 2, 10**9, 10**9])

    def array(self, name: str, length: int, low: int, high: int) -> list[int]:
        span = self._span * self.rng.choice([1, 1, 2, 4]) if length == 1 else self._span
        middle = high if self._at_the_top else max(low, min(0, high))
        return super().array(name, length, max(low, middle - span), min(high, middle + span))

    def places(self, name: str, length: int, low: int, high: int) -> list[int]:
        is_spread = high < 100 or length == 1 or self.rng.random() < 0.7
        return (super().array if is_spread else self.array)(name, length, low, high)

    def string(self, name: str, length: int, alphabet: str) -> str:
        letters = alphabet[: self._letters if len(alphabet) > 5 else 5]
        return "".join(self.rng.choices(letters, self._weights[: len(letters)], k=length))

    def words(self, name: str, length: int, alphabet: str, shortest: int, longest: int) -> list[str]:
        return super().words(name, length, alphabet, shortest, min(longest, shortest + self._span))

    def tree(self, name: str, nodes: int) -> list[int]:
        return [self.rng.randrange(max(0, node - self._reach), node) for node in range(1, nodes)]
