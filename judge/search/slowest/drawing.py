"""A shape, as the maker of a format's inputs asks for it."""

from __future__ import annotations

from collections.abc import Mapping
from itertools import pairwise
from random import Random

from judge.search.notation.format import InputFormat
from judge.search.notation.generate import MOST_VALUES, drawn
from judge.search.notation.graphs import Edge
from judge.search.notation.shapes import Shapes
from judge.search.notation.values import ROOT, Field, Values
from judge.search.slowest.catalogue import Shape, repeated


class Drawing(Shapes):
    """`counts` has what each case's own counts should be. One that has many values shares out `size`."""

    def __init__(
        self,
        shape: Shape,
        format: InputFormat,
        counts: Mapping[Field, int],
        size: int,
        seed: int,
        most_value: int | None,
    ) -> None:
        cases = format.case_axis.own_count
        super().__init__(Random(seed), size, counts[cases] if cases else 1, most_value)
        self._shape, self._format, self._counts = shape, format, counts

    def values(self) -> Values | None:
        """They may still need repair."""
        if (values := drawn(self._format, self)) is not None:
            for count, pointers in self._format.pointers.items():
                # Neighbours that name members of one count: edges, ranges, or a query such as "union a b".
                for left, right in pairwise(pointers):
                    if left.axis is right.axis is not count.axis:
                        self._link(values, count, (left, right), pointers[left])
        return values

    def count(self, field: Field, rows: int, low: int, high: int) -> int:
        if field in self._counts:
            return min(self._counts[field], self.size)
        return min(high, self.size) if rows * high <= MOST_VALUES else super().count(field, rows, low, high)

    def numbers(self, field: Field, length: int, low: int, high: int) -> list[int]:
        shape = self._shape
        if field in self._counts:
            return [max(low, min(self._counts[field] * 10**field.decimals, high))]
        if field.axis in (ROOT, self._format.case_axis):
            is_window = any(field in pointers for pointers in self._format.pointers.values())
            usual = 0.5 if is_window else 1  # a window of half the array is the costliest
            return [low + (high - low) * round(2 * (usual if shape.single is None else shape.single)) // 2]
        chosen = shape.values and shape.values(self.rng, length, low, high)
        return chosen or super().numbers(field, length, low, high)

    def one_each(self, field: Field, lows: list[int], highs: list[int]) -> list[int]:
        if field.axis in (ROOT, self._format.case_axis):
            return [self.numbers(field, 1, low, high)[0] for low, high in zip(lows, highs)]
        return {0: lows, 1: highs, None: None}[self._shape.single] or super().one_each(field, lows, highs)

    def letters(self, field: Field, length: int) -> list[str]:
        if self._shape.letters:
            return self._shape.letters(self.rng, length, field.alphabet)
        return super().letters(field, length)

    def choices(self, field: Field, length: int) -> list[object]:
        if self._shape.letters and not field.is_count:
            return list(self._shape.letters(self.rng, length, field.choices))
        chosen = super().choices(field, length)
        return sorted(chosen, key=field.choices.index) if self._shape.kinds_in_blocks else chosen

    def tree(self, nodes: int) -> list[int]:
        parent = self._shape.parent
        return [parent(node, nodes) for node in range(1, nodes)] if parent else super().tree(nodes)

    def names(self, nodes: int) -> list[int]:
        return list(range(nodes)) if self._shape.parent else super().names(nodes)

    def graph(self, nodes: int, edges: int) -> list[Edge]:
        ends = self.rng.choices(range(min(nodes, MOST_VALUES)), k=2 * edges)
        return self._edges(nodes, edges) or list(zip(ends[::2], ends[1::2]))

    def _edges(self, nodes: int, edges: int) -> list[Edge]:
        """The shape's own, over and over until there are enough."""
        nodes = min(nodes, 2 * edges + 1)
        if self._shape.parent:
            return repeated(zip(self.tree(nodes), range(1, nodes)), edges)
        return repeated(self._shape.edges(nodes, edges), edges) if self._shape.edges else []

    def _link(self, values: Values, count: Field, pair: tuple[Field, Field], first: int) -> None:
        shape, columns = self._shape, [list(values[field.name]) for field in pair]
        is_drawn = any(pair[0] in graph.fields for graph in self._format.properties("graph"))
        for members, (start, end) in zip(values[count.name], values.spans(pair[0].axis, count.axis)):
            if not is_drawn and members > 0:
                edges = [(0, members - 1)] * (end - start) if shape.widest_ranges else self._edges(members, end - start)
                for side, column in enumerate(columns if edges else ()):
                    column[start:end] = [edge[side] + first for edge in edges]
            for column in columns if shape.backwards else ():
                column[start:end] = column[start:end][::-1]
        for field, column in zip(pair, reversed(columns) if shape.turned else columns):
            values.put(field, column)
