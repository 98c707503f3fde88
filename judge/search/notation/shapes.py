"""How the values of an input are drawn, before the rules have their say."""

from __future__ import annotations

from itertools import combinations, cycle, islice
from random import Random

from judge.search.notation.conditions import OPEN_COUNT
from judge.search.notation.graphs import Edge
from judge.search.notation.values import Field

_SPANS = 1, 2, 3, 5, 10, 10, 30, 100
_STYLES = "small", "any", "any", "top", "top", "bottom", "landmarks", "landmarks", "some digits"
_LANDMARKS = [2**power for power in (8, 15, 16, 30, 31, 32, 53, 60, 62, 63)] + [10**power for power in range(2, 19)]
_MOST_WITH_CARE = 10_000  # values drawn one by one; more would be slow
_FEW = 10  # a count under another may always be this large


class Shapes:
    """Every count as near `size` as it may be, and all else at random. A subclass overrides what it wants to choose."""

    def __init__(self, rng: Random, size: int, cases: int = 1, most_value: int | None = None) -> None:
        self.rng, self.size, self.cases, self.most_value = rng, size, cases, most_value

    def count(self, field: Field, rows: int, low: int, high: int) -> int:
        """One value of a count that has `rows` of them in each case. It is brought within its bounds afterwards."""
        return max(min(self.size, _FEW), self.size // rows)

    def numbers(self, field: Field, length: int, low: int, high: int) -> list[int]:
        """An array, or a column of a repeat."""
        if high - low < 2**40:
            return self.rng.choices(range(low, high + 1), k=length)
        return [self.rng.randint(low, high) for _ in range(length)]

    def one_each(self, field: Field, lows: list[int], highs: list[int]) -> list[int]:
        """Single values, or a column whose bounds differ from row to row."""
        bits = self.rng.getrandbits
        return [low + ((high - low + 1) * bits(64) >> 64) for low, high in zip(lows, highs)]

    def letters(self, field: Field, length: int) -> list[str]:
        """The letters of a field's words, one word after another."""
        return self.rng.choices(field.alphabet, k=length)

    def choices(self, field: Field, length: int) -> list[object]:
        """Tokens from a list, or the kinds of a repeat's lines."""
        return self.rng.choices(field.choices, k=length)

    def tree(self, nodes: int) -> list[int]:
        """The parents of the nodes 1 to `nodes - 1`, each lower than its child. The root is 0."""
        return [self.rng.randrange(node) for node in range(1, nodes)]

    def names(self, nodes: int) -> list[int]:
        """The numbers under which a tree's nodes are written. The root stays 0."""
        return [0, *self.rng.sample(range(1, nodes), nodes - 1)]

    def graph(self, nodes: int, edges: int) -> list[Edge]:
        """Edges among the nodes 0 to `nodes - 1`. Those that are missing are drawn as any other numbers."""
        return []


class Varied(Shapes):
    """For finding wrong answers. Most need ties, so an input has few letters and a short span of values.

    With `is_wide`, values also go to their bounds and to where a type or a table might end.
    """

    def __init__(self, rng: Random, size: int, cases: int = 1, most_value: int | None = None, is_wide: bool = False):
        super().__init__(rng, size, cases, most_value)
        self.most_unbounded = 100  # for a count that no rule limits
        self._is_wide = is_wide
        self._span, self._style = rng.choice(_SPANS), rng.choice(_STYLES)
        self._letters = rng.choice([1, 2, 2, 2, 3, 3, 4, 100, 100])
        self._first_letter = rng.randrange(1000) if is_wide else 0

    def count(self, field: Field, rows: int, low: int, high: int) -> int:
        top = min(super().count(field, rows, low, high), self.most_unbounded if high >= OPEN_COUNT else high)
        random = self.rng.random
        if top > _FEW and random() < 0.6:
            return top - self.rng.choice([0, 0, 0, 1])
        if low >= top:  # as the edges of a connected graph may be
            count = low + int(random() * 3)
            return min(count, self.most_unbounded) if low <= self.most_unbounded else count
        return low + int(max(random(), random()) * (top - low + 1))

    def numbers(self, field: Field, length: int, low: int, high: int) -> list[int]:
        grain = 10 ** self.rng.choice([field.decimals, self.rng.randint(0, field.decimals)]) if field.decimals else 1
        if grain == 1 or high - low < grain:
            return self._integers(field, length, low, high)
        return [value * grain for value in self._integers(field, length, -(-low // grain), high // grain)]

    def one_each(self, field: Field, lows: list[int], highs: list[int]) -> list[int]:
        if len(lows) > _MOST_WITH_CARE:
            return super().one_each(field, lows, highs)
        return [self.numbers(field, 1, low, high)[0] for low, high in zip(lows, highs)]

    def _integers(self, field: Field, length: int, low: int, high: int) -> list[int]:
        rng = self.rng
        span, style = self._span, self._style
        if rng.random() < 0.4:
            span, style = rng.choice(_SPANS), rng.choice(_STYLES)
        if high - low <= min(self.size, 1000) and rng.random() < 0.7:  # places in an array, most likely
            style = "any"
        elif not self._is_wide:
            style = "small"
        plainest = max(low, min(0, high))
        if style == "landmarks":
            inside = [mark * sign for mark in _LANDMARKS for sign in (1, -1) if low <= mark * sign <= high]
            marks = [low, high, high, plainest, *rng.sample(inside, min(2, len(inside)))]
            near = [max(low, min(mark + step, high)) for mark in marks for step in (0, 0, -1, 1)]
            return rng.choices(near, k=length)
        if style == "some digits":
            span = 2 ** rng.randint(0, (high - low).bit_length())
        if style != "any":
            middle = high if style == "top" else low if style == "bottom" else plainest
            low, high = max(low, middle - span), min(high, middle + span)
        return super().numbers(field, length, low, high)

    def letters(self, field: Field, length: int) -> list[str]:
        rng, alphabet = self.rng, field.alphabet
        amount = self._letters if len(alphabet) > 5 or self._letters == 1 else 5
        first = self._first_letter % len(alphabet)
        used = (alphabet[first:] + alphabet[:first])[:amount]
        letters = rng.choices(used, [rng.random() + 0.1 for _ in used], k=length)
        pattern = rng.random()
        if pattern < 0.08:
            return letters[: (length + 1) // 2] + letters[: length // 2][::-1]
        if pattern < 0.16:
            return list(islice(cycle(letters[: rng.randint(1, 4)]), length))
        return letters

    def choices(self, field: Field, length: int) -> list[object]:
        weights = [self.rng.random() ** 2 + 0.05 for _ in field.choices]
        return self.rng.choices(field.choices, weights, k=length)

    def tree(self, nodes: int) -> list[int]:
        reach = self.rng.choice([1, 2, nodes, nodes, nodes, 0])  # 1 makes a path, and 0 a star
        return [self.rng.randrange(max(0, node - reach), node) if reach else 0 for node in range(1, nodes)]

    def graph(self, nodes: int, edges: int) -> list[Edge]:
        """Pairs that all differ, since few random ones would survive in a small simple graph."""
        if nodes > 200 or self.rng.random() < 0.3:
            return []
        pairs = list(combinations(range(nodes), 2))
        return [self.rng.choice([(a, b), (b, a)]) for a, b in self.rng.sample(pairs, min(edges, len(pairs)))]
