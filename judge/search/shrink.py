"""Making a failing input smaller, wherever it came from."""

from __future__ import annotations

import time
from collections.abc import Iterable
from contextlib import closing, suppress
from typing import NamedTuple

from judge.search.sources import InputSource
from judge.search.text.shrinker import TextShrinker, size
from judge.search.trial import Failure, Trial


class Shrunk(NamedTuple):
    best: Failure
    attempts: int
    cut_short: bool  # by the time limit or by Ctrl-C


class _OutOfTime(Exception):
    pass


def shrink(failure: Failure, trial: Trial, source: InputSource, seconds: float) -> Shrunk:
    """The smallest input found that fails in the same way. `source` shows what inputs look like."""
    started = time.monotonic()
    attempts = _Attempts(failure, trial, started + seconds)

    def fails_in_first_half(data: bytes) -> bool:
        if time.monotonic() > started + seconds / 2:
            raise _OutOfTime
        return attempts.first_failing([data]) is not None

    try:
        with suppress(_OutOfTime):
            source.simplify(failure.input, fails_in_first_half)
        shrinker = TextShrinker(attempts.best.input, source.examples, bool(trial.validators))
        shrinker.shrink(attempts.first_failing)
    except (_OutOfTime, KeyboardInterrupt):
        return Shrunk(attempts.best, attempts.count, cut_short=True)
    return Shrunk(attempts.best, attempts.count, cut_short=False)


class _Attempts:
    """Tries candidates in parallel, and keeps the best failure so far."""

    def __init__(self, failure: Failure, trial: Trial, deadline: float) -> None:
        self.best, self.count = failure, 0
        self._trial, self._deadline = trial, deadline

    def first_failing(self, candidates: Iterable[bytes]) -> bytes | None:
        best, trial, session = self.best, self._trial, self._trial.grader.session
        with closing(session.pool.map(lambda worker, data: trial.shrunk(worker, data, best), candidates)) as tried:
            for failure in tried:
                self.count += 1
                session.progress(f"{self.count:,} tried while shrinking; the best has {len(best.input):,} bytes")
                if failure and size(failure.input) < size(best.input):
                    self.best = failure
                if time.monotonic() > self._deadline:
                    raise _OutOfTime
                if failure:
                    return failure.input
        return None
