"""Making a failing input smaller, wherever it came from."""

from __future__ import annotations

import time
from collections.abc import Callable, Sequence
from contextlib import suppress
from typing import NamedTuple, TypeVar

from judge.process.worker import Worker
from judge.search.clock import Clock, OutOfTime
from judge.search.guessing import MOST_INPUT_BYTES
from judge.search.shrinking.attempts import size
from judge.search.shrinking.shrinker import Shrinker
from judge.search.sources import InputSource
from judge.search.trial import Failure, Trial
from judge.text import plural

Value = TypeVar("Value")
_SECONDS_UNCONFIRMED = 1.0


class Shrunk(NamedTuple):
    best: Failure
    attempts: int
    cut_short: bool  # by the time limit or by Ctrl-C


def shrink(failure: Failure, trial: Trial, source: InputSource | Sequence[bytes], seconds: float) -> Shrunk:
    """The smallest input found that fails in the same way.

    `source` shows what inputs look like. It is where the failure came from, or some other inputs.
    """
    shrinking = _Shrinking(failure, trial, seconds)
    checked, costly = bool(trial.validators), failure.result.verdict in ("TLE", "MLE", "OLE")
    deadline, finished = time.monotonic() + seconds, False
    with suppress(OutOfTime, KeyboardInterrupt), shrinking.interrupting():
        if not isinstance(source, Sequence):
            shrinking.simplify(source.simplify)
            source = source.examples
        while not finished and len(shrinking.best.input) <= MOST_INPUT_BYTES:
            shrinker = Shrinker(shrinking.best.input, shrinking.fails, deadline, source, checked, costly)
            if not shrinker.run():
                break
            shrinking.confirm()
            finished = shrinker.best == shrinking.best.input  # or warm runs misled it, and it starts again
    return Shrunk(shrinking.best, shrinking.attempts, cut_short=not finished)


class _Shrinking(Clock):
    """Runs the programs on each attempt, keeps the best failure so far, and keeps the time.

    Most steps are soon outdone, so they are judged by warm runs, and only about one a second is
    confirmed by ordinary runs. `best` is always a confirmed one.
    """

    def __init__(self, failure: Failure, trial: Trial, seconds: float) -> None:
        super().__init__(seconds, self._show)
        self.best, self.attempts = failure, 0
        self._trial, self._session = trial, trial.grader.session
        self._smallest, self._confirmed_at = failure.input, 0.0
        self._trusts_warm_runs = True
        self._is_running_programs = False

    def check(self) -> None:
        """The timer may stop a computation anywhere. The pool must stop itself."""
        if not self._is_running_programs:
            super().check()

    def fails(self, data: bytes) -> bool:
        self.check()
        if self.elapsed > self._confirmed_at + _SECONDS_UNCONFIRMED:
            self.confirm()
        self.attempts += 1
        if not (self._trusts_warm_runs and self._trial.is_quicker_warm(data, self.best)):
            return self._really_fails(data)
        if not self._run(self._trial.seems_to_fail, data):
            return False
        self._smallest = min(self._smallest, data, key=size)
        return True

    def confirm(self) -> None:
        if self._smallest != self.best.input:
            if not self._really_fails(self._smallest):
                self._smallest, self._trusts_warm_runs = self.best.input, False
            self._confirmed_at = self.elapsed

    def _really_fails(self, data: bytes) -> bool:
        failure = self._run(self._trial.shrunk, data)
        if failure and size(data) < size(self.best.input):
            self.best = failure
            self._smallest = min(self._smallest, data, key=size)
        return failure is not None

    def _run(self, programs: Callable[[Worker, bytes, Failure], Value], data: bytes) -> Value:
        self._is_running_programs = True
        try:
            return self._session.pool.call(lambda worker: programs(worker, data, self.best), super().check)
        finally:
            self._is_running_programs = False

    def simplify(self, simplify: Callable[[bytes, Callable[[bytes], bool]], None]) -> None:
        """Give the source's own way of shrinking a third of the time."""
        whole, self.seconds = self.seconds, self.seconds / 3
        try:
            with suppress(OutOfTime):
                simplify(self.best.input, self.fails)
        finally:
            self.seconds = whole
        self.confirm()

    def _show(self) -> None:
        best = plural(len(self._smallest), "byte")
        self._session.progress(f"{self.attempts:,} tried while shrinking, {self.elapsed:.0f} s; the best has {best}")
