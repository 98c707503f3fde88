"""Large inputs in a learned format, one of each shape in the catalogue."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from functools import cached_property
from random import Random

from judge.search.clock import Clock
from judge.search.inputs.generate import mutate
from judge.search.inputs.layout import Case
from judge.search.slowest.catalogue import SHAPES, Shape
from judge.search.slowest.scope import Scope

_GLANCE_SIZE = 24  # at which shapes are compared, to see which make any difference to a format
_CROSSED_SHARE = 0.4


class Shaped:
    def __init__(self, scope: Scope, seed: int, clock: Clock) -> None:
        self.scope, self._seed, self._clock = scope, seed, clock

    @property
    def size(self) -> int:
        return self.scope.size

    def shapes(self) -> list[str]:
        return list(self._distinct)

    def build(self, shape: str, size: int) -> bytes | None:
        return self.scope.at_size(size).build(self._distinct[shape], self._seed, self._clock)

    def changes(self, data: bytes, rng: Random) -> Iterator[bytes | None]:
        with self._clock.interrupting():
            cases = self.scope.format.read(data)
        while cases:
            donor = None
            if rng.random() < _CROSSED_SHARE:
                donor = self.scope.build(rng.choice([*self._distinct.values()]), rng.getrandbits(32), self._clock)
            with self._clock.interrupting():
                changed = self._crossed(cases, donor, rng) if donor else self._mutated(cases, rng)
            yield changed

    @cached_property
    def _distinct(self) -> dict[str, Shape]:
        """Without those that are no different from an earlier one in this format, as a path is for an array."""
        small = self.scope.at_size(min(self.size, _GLANCE_SIZE))
        small = Scope(small.format, small.counts, min(small.cases, 2), min(self.scope.small_cases, 3))
        first: dict[bytes | None, Shape] = {}
        for shape in SHAPES:
            first.setdefault(small.build(shape, self._seed, self._clock), shape)
        return {shape.name: shape for shape in first.values()}

    def _mutated(self, cases: Sequence[Case], rng: Random) -> bytes | None:
        format, counts = self.scope.format, self.scope.counts
        data = mutate(format, cases, rng)
        changed = format.read(data) if data else None
        fits = changed and all(
            case.number(name) <= most for case in changed for name, most in counts.items() if name in case
        )
        return data if fits else None

    def _crossed(self, cases: Sequence[Case], donor: bytes, rng: Random) -> bytes | None:
        """The cases with one field from an input of another shape: a path with falling weights, say."""
        format = self.scope.format
        names = [name for name in format.layout.part_of if name not in format.sizes]
        others = format.read(donor)
        if not names or not others or len(others) != len(cases):
            return None
        name, crossed = rng.choice(names), [case.copy() for case in cases]
        for case, other in zip(crossed, others):
            case[name] = (other[name] + case[name][len(other[name]) :])[: len(case[name])]
        return format.write(crossed) if all(map(format.repair, crossed)) else None
