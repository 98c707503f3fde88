"""Timing a solution on each shape, and then on changes to the slowest."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from random import Random
from typing import NamedTuple, TypeVar

from judge.model import JudgeError
from judge.process.worker import Worker
from judge.results import Result
from judge.search.clock import Clock, OutOfTime
from judge.search.inputs.format import Format
from judge.search.inputs.generate import mutate
from judge.search.inputs.layout import Case
from judge.search.slowest.catalogue import RANDOM, SHAPES, Shape
from judge.search.slowest.growth import Growth, growth
from judge.search.slowest.scope import Scope
from judge.search.trial import Failure, Trial

Value = TypeVar("Value")

_GLANCE_SIZE = 24  # at which shapes are compared, to see which make any difference to a format
_PREVIEW_SHARE = 16
_CLEARLY_SLOWER = 1.05


class Measurement(NamedTuple):
    name: str
    input: bytes
    result: Result

    @property
    def failed(self) -> bool:
        return self.result.verdict != "AC"


class SlowSearch:
    """It keeps what it has found, so that neither the clock nor Ctrl-C loses anything.

    Runs are ordinary ones, one at a time, because their times are the result.
    """

    def __init__(self, trial: Trial, scope: Scope, seed: int, clock: Clock) -> None:
        self._trial, self._scope, self._seed, self._clock = trial, scope, seed, clock
        self._previews: dict[Shape, Result] = {}
        self._slowest_shape = RANDOM
        self._failures: dict[str, Measurement] = {}
        self._smaller_failures: dict[str, Measurement] = {}
        self.doing = ""
        self.untried: list[Shape] = []
        self.unusable: list[Shape] = []  # no valid input has the shape
        self.slowest: Measurement | None = None  # a crash says nothing about speed, so none is counted
        self.growth: tuple[str, Growth | None] | None = None  # of the shape of that name
        self.changes = 0

    @property
    def failures(self) -> dict[str, Measurement]:
        """The first of each verdict: at full size or, if time allowed none there, at the smaller one."""
        return self._failures or self._smaller_failures

    def each_shape(self) -> Iterator[Measurement]:
        """The shapes that are slowest on a smaller input come first, in case time runs out."""
        self.untried = self._distinct_shapes()
        with suppress(OutOfTime):
            turn = Clock(self._clock.seconds / 3)
            for shape in self.untried:
                if not turn.expired and (preview := self._try(shape, self._preview_size)):
                    self._previews[shape] = preview.result
                    if preview.failed:
                        self._smaller_failures.setdefault(preview.result.verdict, preview)
        self.untried.sort(key=self._suspicion, reverse=True)
        while self.untried:
            shape = self.untried[0]
            measured = self._try(shape, self._scope.size)
            del self.untried[0]
            if not measured:
                self.unusable.append(shape)
                continue
            self._keep(measured)
            if measured is self.slowest:
                self._slowest_shape = shape
            yield measured
            # It does not wait for the other shapes if they might use up the time.
            if (
                not self.growth
                and self.slowest
                and (self.slowest.failed or self._clock.elapsed > self._clock.seconds / 2)
            ):
                self._measure_growth()
        if self.slowest and not (self.growth and self.growth[0] == self._slowest_shape.name):
            self._measure_growth()

    def _measure_growth(self) -> None:

        def seconds_at(size: int) -> float | None:
            measured = self._try(shape, size)
            return _seconds(measured.result) if measured else None

        shape = self._slowest_shape
        if self.slowest is None or (start_up := seconds_at(1) or seconds_at(4)) is None:
            return
        known = {self._preview_size: _seconds(self._previews[shape])} if shape in self._previews else {}
        known[self._scope.size] = _seconds(self.slowest.result)
        self.growth = shape.name, growth(seconds_at, known, start_up)

    def climb(self) -> None:
        """Change the slowest input again and again, keeping what makes it slower, until it fails or time is up."""
        format, rng, shapes = self._scope.format, Random(self._seed), self._distinct_shapes()
        cases = None
        while self.slowest and not self.failures:
            self.doing = f"{self.changes:,} changes tried; the slowest takes {self.slowest.result.cpu_seconds:.2f} s"
            self._clock.check()
            donor = (
                self._scope.build(rng.choice(shapes), rng.getrandbits(32), self._clock) if rng.random() < 0.4 else None
            )
            with self._clock.interrupting():
                if not (cases := cases or format.read(self.slowest.input)):
                    return
                data = _crossed(format, cases, donor, rng) if donor else self._mutated(cases, rng)
            if data and data != self.slowest.input and self._keep_if_slower(data):
                cases = None

    def failure(self, measured: Measurement, clock: Clock) -> Failure:
        """With the reference's answer, if there is one in time."""
        answer = None
        with suppress(OutOfTime, KeyboardInterrupt):
            answer = self._call(lambda worker: self._trial.answer(worker, measured.input), clock.check)
        return Failure(measured.input, answer, measured.result)

    @property
    def _preview_size(self) -> int:
        return max(1, self._scope.size // _PREVIEW_SHARE)

    def _suspicion(self, shape: Shape) -> tuple[bool, float]:
        preview = self._previews.get(shape)
        return (preview.verdict != "AC", preview.cpu_seconds) if preview else (False, 0)

    def _distinct_shapes(self) -> list[Shape]:
        """Without those that are no different from an earlier one in this format, as a path is for an array."""
        small = self._scope.at_size(min(self._scope.size, _GLANCE_SIZE))
        small = Scope(small.format, small.counts, min(small.cases, 2), min(self._scope.small_cases, 3))
        first: dict[bytes | None, Shape] = {}
        for shape in SHAPES:
            first.setdefault(small.build(shape, self._seed, self._clock), shape)
        return list(first.values())

    def _try(self, shape: Shape, size: int) -> Measurement | None:
        self.doing = f"{shape.name}, at size {size:,}"
        self._clock.check()
        data = self._scope.at_size(size).build(shape, self._seed, self._clock)
        return self._measure(shape.name, data) if data else None

    def _measure(self, name: str, data: bytes) -> Measurement | None:
        trial = self._trial
        if not self._call(lambda worker: trial.valid(worker, data), self._clock.check):
            return None
        # The clock does not stop this run: it may be the one that breaks the limit.
        result = self._call(lambda worker: trial.timed(worker, data), self._clock.show)
        if result.verdict == "JE":
            raise JudgeError(f"on the shape {name!r}, {result.message}")
        return Measurement(name, data, result._replace(case=name))

    def _call(self, task: Callable[[Worker], Value], waiting: Callable[[], None]) -> Value:
        return self._trial.grader.session.pool.call(task, waiting)

    def _keep(self, measured: Measurement) -> None:
        result = measured.result
        if measured.failed:
            self._failures.setdefault(result.verdict, measured)
        slower = not self.slowest or (not self.slowest.failed and result.cpu_seconds > self.slowest.result.cpu_seconds)
        if slower and result.verdict in ("AC", "TLE"):
            self.slowest = measured

    def _mutated(self, cases: Sequence[Case], rng: Random) -> bytes | None:
        format, counts = self._scope.format, self._scope.counts
        data = mutate(format, cases, rng)
        changed = format.read(data) if data else None
        fits = changed and all(
            case.number(name) <= most for case in changed for name, most in counts.items() if name in case
        )
        return data if fits else None

    def _keep_if_slower(self, data: bytes) -> bool:
        """It must be slower twice, or noise would steer the search."""
        assert self.slowest
        to_beat = _CLEARLY_SLOWER * self.slowest.result.cpu_seconds
        runs: list[Measurement] = []
        for _ in range(2):
            if not (measured := self._measure(f"{self._slowest_shape.name}, changed", data)):
                return False
            self.changes += not runs
            if measured.failed:
                self._keep(measured)
                return True
            if measured.result.cpu_seconds <= to_beat:
                return False
            runs.append(measured)
        self._keep(min(runs, key=lambda run: run.result.cpu_seconds))
        return True


def _seconds(result: Result) -> float | None:
    return result.cpu_seconds if result.verdict == "AC" else None


def _crossed(format: Format, cases: Sequence[Case], donor: bytes, rng: Random) -> bytes | None:
    """The cases with one field from an input of another shape: a path with falling weights, say."""
    names = [name for name in format.layout.part_of if name not in format.sizes]
    others = format.read(donor)
    if not names or not others or len(others) != len(cases):
        return None
    name, crossed = rng.choice(names), [case.copy() for case in cases]
    for case, other in zip(crossed, others):
        case[name] = (other[name] + case[name][len(other[name]) :])[: len(case[name])]
    return format.write(crossed) if all(map(format.repair, crossed)) else None
