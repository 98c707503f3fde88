"""Timing a solution on each shape, and then on changes to the slowest."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from contextlib import suppress
from functools import partial
from random import Random
from typing import NamedTuple, TypeVar

from judge.model import JudgeError
from judge.process.worker import Worker
from judge.results import Result
from judge.search.clock import Clock, OutOfTime
from judge.search.slowest.growth import Growth, growth
from judge.search.slowest.repeated import Repeated
from judge.search.slowest.shaped import Shaped
from judge.search.trial import Failure, Start, Trial, Unusable

Value = TypeVar("Value")

_PREVIEW_SHARE = 16
_CLEARLY_SLOWER = 1.05
_SECONDS_FOR_AN_ANSWER = 3.0


class Measurement(NamedTuple):
    name: str
    input: bytes
    result: Result
    answer: bytes | None = None

    @property
    def failed(self) -> bool:
        return self.result.verdict != "AC"


class SlowSearch:
    """It keeps what it has found, so that neither the clock nor Ctrl-C loses anything.

    Runs are ordinary ones, one at a time, because their times are the result.
    """

    def __init__(self, trial: Trial, family: Shaped | Repeated, seed: int, clock: Clock) -> None:
        self._trial, self._family, self._seed, self._clock = trial, family, seed, clock
        self._previews: dict[str, Result] = {}
        self._slowest_shape = ""
        self._failures: dict[str, Measurement] = {}
        self._smaller_failures: dict[str, Measurement] = {}
        self.doing = ""
        self.untried: list[str] = []
        self.unusable: list[str] = []  # no valid input has the shape
        self.slowest: Measurement | None = None  # a crash says nothing about speed, so none is counted
        self.growth: tuple[str, Growth | None] | None = None  # of the shape of that name
        self.timed = self.changes = 0
        self.compared: list[int] = []  # the size of each input whose answer was compared

    @property
    def failures(self) -> dict[str, Measurement]:
        """The first of each verdict: at full size or, if time allowed none there, at the smaller one."""
        return self._failures or self._smaller_failures

    def each_shape(self) -> Iterator[Measurement]:
        """The shapes that are slowest on a smaller input come first, in case time runs out."""
        self.untried = self._family.shapes()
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
            measured = self._try(shape, self._family.size)
            del self.untried[0]
            if not measured:
                self.unusable.append(shape)
                continue
            self.timed += 1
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
        if self.slowest and not (self.growth and self.growth[0] == self._slowest_shape):
            self._measure_growth()

    def _measure_growth(self) -> None:
        def seconds_at(size: int) -> float | None:
            measured = self._try(shape, size)
            return _seconds(measured.result) if measured else None

        shape = self._slowest_shape
        if self.slowest is None or (start_up := seconds_at(1) or seconds_at(4)) is None:
            return
        known = {self._preview_size: _seconds(self._previews[shape])} if shape in self._previews else {}
        known[self._family.size] = _seconds(self.slowest.result)
        self.growth = shape, growth(seconds_at, known, start_up)

    def climb(self) -> None:
        """Change the slowest input again and again, keeping what makes it slower, until it fails or time is up."""
        rng, improved = Random(self._seed), True
        while improved and self.slowest and not self.failures:
            improved = any(map(self._keep_if_slower, self._family.changes(self.slowest.input, rng)))

    def compare(self) -> None:
        """Compare each shape's answer with the reference's, at the largest size at which that comes in time."""
        size, start = self._family.size, Start(patience=min(_SECONDS_FOR_AN_ANSWER, self._clock.seconds / 10))
        waiting = [shape for shape in self._family.shapes() if shape not in self.unusable]
        waiting.sort(key=lambda shape: shape != "largest values")  # the likeliest to overflow
        while waiting and size and self._trial.references and not self.failures:
            self.doing = f"comparing the answer for {waiting[0]}, at size {size:,}"
            self._clock.check()
            try:
                if data := self._family.build(waiting[0], size):
                    failure = self._call(partial(self._trial.run, data=data, start=start), self._clock.check)
                    self.compared.append(size)
                    if failure:
                        result = failure.result._replace(case=waiting[0])
                        self._keep(Measurement(waiting[0], data, result, failure.answer))
            except Unusable as unusable:
                if unusable.reason == "broke a helper":
                    raise
                if unusable.reason == "too large":
                    size //= 8
                    continue
            del waiting[0]

    def finds(self) -> list[Failure]:
        """Each with the reference's answer, if there is one in time."""
        clock, finds = Clock(_SECONDS_FOR_AN_ANSWER), []
        for _, data, result, answer in self.failures.values():
            with suppress(OutOfTime, KeyboardInterrupt):
                answer = answer or self._call(partial(self._trial.answer, data=data), clock.check)
            finds.append(Failure(data, answer, result))
        return finds

    @property
    def _preview_size(self) -> int:
        return max(1, self._family.size // _PREVIEW_SHARE)

    def _suspicion(self, shape: str) -> tuple[bool, float]:
        preview = self._previews.get(shape)
        return (preview.verdict != "AC", preview.cpu_seconds) if preview else (False, 0)

    def _try(self, shape: str, size: int) -> Measurement | None:
        self.doing = f"{shape}, at size {size:,}"
        self._clock.check()
        data = self._family.build(shape, size)
        return self._measure(shape, data) if data else None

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

    def _keep_if_slower(self, data: bytes | None) -> bool:
        """It must be slower twice, or noise would steer the search."""
        assert self.slowest
        self.doing = f"{self.changes:,} changes tried; the slowest takes {self.slowest.result.cpu_seconds:.2f} s"
        self._clock.check()
        if not data or data == self.slowest.input:
            return False
        to_beat = _CLEARLY_SLOWER * self.slowest.result.cpu_seconds
        runs: list[Measurement] = []
        for _ in range(2):
            if not (measured := self._measure(f"{self._slowest_shape}, changed", data)):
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
