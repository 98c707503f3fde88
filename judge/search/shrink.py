"""Making a failing input smaller, wherever it came from."""

from __future__ import annotations

import time
from collections.abc import Callable, Sequence
from contextlib import suppress
from typing import NamedTuple

from judge.search.clock import Clock, OutOfTime
from judge.search.guessing import MOST_INPUT_BYTES
from judge.search.shrinking.attempts import size
from judge.search.shrinking.shrinker import Shrinker
from judge.search.sources import InputSource
from judge.search.trial import Failure, Trial
from judge.text import plural


class Shrunk(NamedTuple):
    best: Failure
    attempts: int
    cut_short: bool  # by the time limit or by Ctrl-C


def shrink(failure: Failure, trial: Trial, source: InputSource | Sequence[bytes], seconds: float) -> Shrunk:
    """The smallest input found that fails in the same way.

    `source` shows what inputs look like. It is where the failure came from, or some other inputs.
    """
    shrinking = _Shrinking(failure, trial, seconds)
    finished = False
    with suppress(OutOfTime, KeyboardInterrupt), shrinking.interrupting():
        if not isinstance(source, Sequence):
            shrinking.simplify(source.simplify)
            source = source.examples
        if len(shrinking.best.input) <= MOST_INPUT_BYTES:
            deadline = time.monotonic() + seconds - shrinking.elapsed
            checked, costly = bool(trial.validators), failure.result.verdict in ("TLE", "MLE", "OLE")
            finished = Shrinker(shrinking.best.input, shrinking.fails, deadline, source, checked, costly).run()
    return Shrunk(shrinking.best, shrinking.attempts, cut_short=not finished)


class _Shrinking(Clock):
    """Runs the programs on each attempt, keeps the best failure so far, and keeps the time."""

    def __init__(self, failure: Failure, trial: Trial, seconds: float) -> None:
        super().__init__(seconds, self._show)
        self.best, self.attempts = failure, 0
        self._trial, self._session = trial, trial.grader.session
        self._is_running_programs = False

    def check(self) -> None:
        """The timer may stop a computation anywhere. The pool must stop itself."""
        if not self._is_running_programs:
            super().check()

    def fails(self, data: bytes) -> bool:
        self.check()
        self._is_running_programs = True
        try:
            self.attempts += 1
            best = self.best
            failure = self._session.pool.call(lambda worker: self._trial.shrunk(worker, data, best), super().check)
            if failure and size(failure.input) < size(best.input):
                self.best = failure
        finally:
            self._is_running_programs = False
        return failure is not None

    def simplify(self, simplify: Callable[[bytes, Callable[[bytes], bool]], None]) -> None:
        """Give the source's own way of shrinking a third of the time."""
        whole, self.seconds = self.seconds, self.seconds / 3
        try:
            with suppress(OutOfTime):
                simplify(self.best.input, self.fails)
        finally:
            self.seconds = whole

    def _show(self) -> None:
        best = plural(len(self.best.input), "byte")
        self._session.progress(f"{self.attempts:,} tried while shrinking, {self.elapsed:.0f} s; the best has {best}")
