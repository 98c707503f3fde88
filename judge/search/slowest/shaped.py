"""Large inputs in a format, one of each shape in the catalogue."""

from __future__ import annotations

from collections.abc import Iterator
from functools import cached_property
from math import isqrt
from random import Random

from judge.model import JudgeError
from judge.search.clock import Clock
from judge.search.notation.conditions import OPEN_COUNT, Condition
from judge.search.notation.format import InputFormat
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
        format, size = scope.format, scope.wanted.size
        self._cases = format.case_axis.own_count
        self._own = [field for field in scope.growing if field is not self._cases]  # of one case
        for field in self._own or scope.growing:
            if not format.bounds.limits(field, True):
                raise JudgeError(f"--slowest needs --size N, or a format that states how large {field.name} may be")
            if field.is_count and (size or 0) > MOST_VALUES and not scope.base.bounds.limits(field, True):
                raise JudgeError(f"--size: an input with more than {MOST_VALUES:,} of anything is not built")
        room = min(size or OPEN_COUNT, MOST_VALUES if format.sizes else OPEN_COUNT)
        self.counts = {field: room if field in self._own else 1 for field in scope.growing}
        drawing = scope.drawing(RANDOM, self.counts, room, seed)
        with clock.interrupting():
            one_case = drawing.values()
        if one_case is None:
            raise JudgeError(f"the format allows no input with at most {MOST_VALUES:,} of anything")
        self._room = drawing.size  # lower where counts multiply, as a grid's do
        self.counts.update((field, int(max(field.of(one_case)))) for field in self._own)
        self._most_cases = min(room, *format.bounds.of(one_case, self._cases, ROOT)[1]) if self._cases else 1
        # There is one case of full size where they share a sum, or where their number is not stated.
        if self._cases and not (self._own and (_has_sum_of_cases(format) or self._most_cases == room)):
            cells = max(len(one_case.cells(field)) for field in format.fields)
            self.counts[self._cases] = max(1, min(self._most_cases, room // cells))
        self.size = max([1, *self.counts.values(), *(number for one in format.sizes for number in one_case[one.name])])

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
            yield changed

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
            cases = max(1, min(self._most_cases, self.size // SMALL))
            if cases > counts[self._cases]:
                return {field: min(counts[field], self.size // cases) for field in own} | {self._cases: cases}
        elif shape.proportions in ("first count", "last count") and len(format.sizes or own) > 1 + bool(self._cases):
            ends = [field for field in format.sizes or own if field is not self._cases]
            large = ends[0 if shape.proportions == "first count" else -1]
            counts.update((field, self.size if field is large else 1) for field in own)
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
        return format.finished(crossed)


def _has_sum_of_cases(format: InputFormat) -> bool:
    terms = (term for rule in format.rules if isinstance(rule, Condition) for term in rule.test.terms)
    return any(isinstance(term, Total) and term.axis is ROOT for term in terms)
