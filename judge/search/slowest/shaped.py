"""Large inputs in a format, one of each shape in the catalogue."""

from __future__ import annotations

from collections.abc import Iterator
from functools import cached_property
from math import isqrt
from random import Random

from judge.model import JudgeError
from judge.search.clock import Clock
from judge.search.notation.conditions import OPEN_COUNT, Condition
from judge.search.notation.generate import MOST_VALUES, mutate
from judge.search.notation.values import ROOT, Field, Total, Values
from judge.search.slowest.catalogue import RANDOM, SHAPES, Shape
from judge.search.slowest.scope import SMALL, Scope

_GLANCE_SIZE = 24  # at which shapes are compared, to see which make any difference to a format
_CROSSED_SHARE = 0.4


class Shaped:
    """`counts` are those of an input of full size, and `size` is the largest."""

    def __init__(self, scope: Scope, seed: int, clock: Clock) -> None:
        self.scope, self._format, self._seed, self._clock = scope, scope.format, seed, clock
        self._cases = self._format.case_axis.own_count
        self._tops = {field: top or OPEN_COUNT for field, top in scope.counts.items()}
        self._own = [field for field in self._tops if field is not self._cases]  # of one case
        for field in self._own or self._tops:
            if not scope.counts[field] and not self._format.bounds.limits(field, True):
                raise JudgeError(f"--slowest needs --size N, or a format that states how large {field.name} may be")
        room = min(max(self._tops.values(), default=OPEN_COUNT), MOST_VALUES if self._format.sizes else OPEN_COUNT)
        with clock.interrupting():
            drawing = scope.drawing(RANDOM, self._tops | ({self._cases: 1} if self._cases else {}), room, seed)
            if (values := drawing.values()) is None:
                raise JudgeError(f"the format allows no input with at most {MOST_VALUES:,} of anything")
        self._room = drawing.size  # lower where counts multiply, as a grid's do
        self.counts = {field: int(max(field.of(values))) for field in self._own}
        if self._cases:
            self.counts[self._cases] = self._full_cases(values, room)
        nested = (number for field in self._format.sizes for number in values[field.name])
        self.size = max([1, *self.counts.values(), *nested])

    def _full_cases(self, one_case: Values, room: int) -> int:
        """As many of full size as are allowed; but one, if they share a sum or their number is not stated."""
        assert self._cases
        tests = (rule.test for rule in self._format.rules if isinstance(rule, Condition))
        share_a_sum = any(isinstance(term, Total) and term.axis is ROOT for test in tests for term in test.terms)
        most = self._most_cases(one_case, room)
        if self._own and (share_a_sum or most == room):
            return 1
        return max(1, min(most, room // max(len(one_case.cells(field)) for field in self._format.fields)))

    def _most_cases(self, values: Values, room: int) -> int:
        assert self._cases
        _, (high,) = self._format.bounds.of(values, self._cases, ROOT)
        return min(high, self._tops[self._cases], room)

    def shapes(self) -> list[str]:
        return list(self._distinct)

    def build(self, shape: str, size: int) -> bytes | None:
        return self._build(self._distinct[shape], size, self._seed)

    def changes(self, data: bytes, rng: Random) -> Iterator[bytes | None]:
        """Inputs like this one and no larger, for as long as they are wanted. None is a try that gave nothing."""
        format = self._format
        with self._clock.interrupting():
            values = format.read(data)
        while values:
            donor = None
            if rng.random() < _CROSSED_SHARE:
                donor = self._build(rng.choice([*self._distinct.values()]), self.size, rng.getrandbits(32))
            with self._clock.interrupting():
                changed = self._crossed(values, donor, rng) if donor else mutate(format, values, rng)
                read = format.read(changed) if changed else None
            fits = read and all(max(field.of(read), default=0) <= top for field, top in self._tops.items())
            yield changed if fits else None

    def _build(self, shape: Shape, size: int, seed: int, most_cases: int = MOST_VALUES) -> bytes | None:
        """With the proportions of the full size."""
        counts = self._proportioned(shape)
        for field, count in counts.items():
            if field is not self._cases or count >= max(counts.values()) or shape.proportions == "many cases":
                counts[field] = max(min(count, SMALL, size), count * size // self.size)
        if self._cases:
            counts[self._cases] = min(counts[self._cases], most_cases)
        room = max([self._room * size // self.size, 1, *counts.values()])
        with self._clock.interrupting():
            return self.scope.build(shape, counts, room if size > _GLANCE_SIZE else min(room, 2 * size), seed)

    def _proportioned(self, shape: Shape) -> dict[Field, int]:
        counts, format, own = dict(self.counts), self._format, self._own
        if shape.proportions == "many cases" and self._cases and own:
            cases = max(1, min(self._most_cases(Values(format.fields), MOST_VALUES), self.size // SMALL))
            if cases > counts[self._cases]:
                return {field: min(counts[field], self.size // cases) for field in own} | {self._cases: cases}
        elif shape.proportions in ("first count", "last count") and len(format.sizes or own) > 1 + bool(self._cases):
            ends = [field for field in format.sizes or own if field is not self._cases]
            large = ends[0 if shape.proportions == "first count" else -1]
            counts.update((field, min(self._tops[field], self.size) if field is large else 1) for field in own)
        elif shape.proportions == "dense":
            for graph in format.properties("graph"):
                nodes = [count for count in own if graph.fields[0] in format.pointers[count]]
                if nodes and (edges := graph.axis.own_count) and edges in own and edges not in nodes:
                    counts[nodes[0]] = min(counts[nodes[0]], isqrt(2 * counts[edges]) + 1)
        elif shape.proportions == "short pattern":
            lengths = [word.length.follows for word in format.fields if word.length and word.length.follows in own]
            counts.update((field, counts[field] // 2) for field in own if field in lengths[1:] and field != lengths[0])
        elif shape.proportions == "square" and len(own) == 2 and any(" * " in rule.text for rule in format.rules):
            counts.update(dict.fromkeys(own, isqrt(counts[own[0]] * counts[own[1]])))
        return counts

    @cached_property
    def _distinct(self) -> dict[str, Shape]:
        """Without those that are no different from an earlier one in this format, as a path is for an array."""
        first: dict[object, Shape] = {}
        for shape in SHAPES:
            glance = self._build(shape, min(self.size, _GLANCE_SIZE), self._seed, most_cases=3)
            first.setdefault((glance, *self._proportioned(shape).values()), shape)
        return {shape.name: shape for shape in first.values()}

    def _crossed(self, values: Values, donor: bytes, rng: Random) -> bytes | None:
        """With one field from an input of another shape: a path with falling weights, say."""
        format, crossed = self._format, values.copy()
        fields = [field for field in format.movable if field not in format.sizes]
        if not fields or not (other := format.read(donor)):
            return None
        field = rng.choice(fields)
        own, given = values.cells(field), other.cells(field)
        crossed.put_cells(field, given[: len(own)] + own[len(given) :])
        return format.written(format.repaired(crossed))
