"""How large a valid input can be: its counts, its values and its number of cases."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from math import isqrt
from random import Random

from judge.search.clock import Clock
from judge.search.inputs.format import Format
from judge.search.inputs.generate import generate_largest
from judge.search.inputs.layout import Case
from judge.search.inputs.parts import Array, Lists
from judge.search.inputs.rules.graphs import Graph
from judge.search.slowest.catalogue import Drawing, Shape

MOST_MEMBERS = 2_000_000  # of any count, and of a grid's cells or of all the cases together
SMALL = 4


@dataclass(frozen=True)
class Scope:
    format: Format
    counts: Mapping[str, int]  # where a format has no count, its lone numbers stand in
    cases: int = 1  # of that size, in one input
    small_cases: int = 1
    alone: Mapping[str, int] = field(default_factory=dict)  # a count that can be larger while the others are 1

    @property
    def size(self) -> int:
        return max([self.cases, *self.counts.values()])

    def with_count(self, name: str, count: int) -> Scope:
        return replace(self, counts={**self.counts, name: count})

    def range_of(self, name: str) -> tuple[int, int]:
        return self.format.bounds(Case(self.format.layout), name)

    def with_range(self, name: str, low: int, high: int) -> Scope:
        return replace(self, format=self.format.with_range(name, low, high))

    def with_cases(self, cases: int) -> Scope:
        return replace(self, cases=cases)

    def at_size(self, size: int) -> Scope:
        """The same proportions, with this as the largest count."""

        def scaled(count: int) -> int:
            return (
                count * size // self.size
                if count == self.size
                else max(min(count, SMALL, size), count * size // self.size)
            )

        if self.cases > max(self.counts.values(), default=0):
            return replace(self, cases=size, small_cases=scaled(self.small_cases))
        counts = {name: scaled(count) for name, count in self.counts.items()}
        alone = {name: scaled(count) for name, count in self.alone.items()}
        return replace(self, counts=counts, small_cases=scaled(self.small_cases), alone=alone)

    def build(self, shape: Shape, seed: int, clock: Clock) -> bytes | None:
        """None if the format's rules cannot be kept."""
        counts, cases = self._proportioned(shape)
        with clock.interrupting():
            return generate_largest(self.format, 0, Drawing(shape, self.format, Random(seed)), counts, cases)

    def _proportioned(self, shape: Shape) -> tuple[dict[str, int], int]:
        counts, layout = dict(self.counts), self.format.layout
        if shape.proportions == "many cases" and self.small_cases > self.cases:
            return {name: min(count, SMALL) for name, count in counts.items()}, self.small_cases
        if shape.proportions in ("first count", "last count") and counts:
            large, *others = counts if shape.proportions == "first count" else reversed(counts)
            counts.update((name, min(counts[name], 1 if large in self.alone else SMALL)) for name in others)
            counts[large] = self.alone.get(large, counts[large])
        elif shape.proportions == "dense":
            for graph in (rule for rule in self.format.rules if isinstance(rule, Graph)):
                if (edges := layout.part_of[graph.name].length.count) not in ("", graph.count):
                    counts[graph.count] = min(counts[graph.count], isqrt(2 * counts[edges]) + 1)
        elif shape.proportions == "short pattern":
            lengths = [part.length.count for part in layout.parts if isinstance(part, Array) and part.joined]
            counts.update((name, counts[name] // 2) for name in lengths[1:] if name not in ("", lengths[0]))
        elif shape.proportions == "long lists":
            for part in layout.parts:
                if isinstance(part, Lists) and part.length.count:  # lists share out the largest count
                    counts.update({part.length.count: min(SMALL, counts[part.length.count]), "total": self.size})
        return counts, self.cases
