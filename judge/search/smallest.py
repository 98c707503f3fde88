"""Making a failing input smaller, wherever it came from."""

from __future__ import annotations

import time
from collections.abc import Callable, Sequence
from contextlib import suppress

from judge.process.warm import script_index
from judge.process.worker import Worker
from judge.search.clock import Clock, OutOfTime
from judge.search.notation.format import InputFormat
from judge.search.reading.choice import MOST_INPUT_BYTES
from judge.search.reduction.shrinker import Shrinker
from judge.search.trial import Failure, Start, Trial, Unusable


class Shrinking(Clock):
    """At every moment `best` has failed as `original` did, in ordinary runs."""

    def __init__(self, failure: Failure, trial: Trial, seconds: float) -> None:
        super().__init__(seconds, self._show)
        self.original = self.best = failure
        self.attempts, self.finished = 0, False
        self._trial = trial
        self._confirmed = {failure.input: failure}
        self._costly = failure.result.verdict in ("TLE", "MLE", "OLE")
        self._forked = not self._costly

    def run(self, formats: Sequence[InputFormat]) -> None:
        """Most steps are soon outdone, so they are judged by forked runs, and only the last is confirmed."""
        while not self.finished and not self.expired and len(self.best.input) <= MOST_INPUT_BYTES:
            deadline = time.monotonic() + self.seconds - self.elapsed
            checked = bool(self._trial.validators)
            shrinker = Shrinker(self.best.input, self._fails, deadline, formats, checked, self._costly)
            try:
                with suppress(OutOfTime):
                    self.finished = shrinker.run()
            finally:
                self._confirm(shrinker.best)

    def depends_on_hash_seed(self) -> bool:
        """Whether a Python solution passes the input under another, as it may in a later run."""
        trial, best = self._trial, self.best

        def fails(worker: Worker, step: int) -> Failure | None:
            return trial.run(worker, best.input, Start(hash_seed=(best.hash_seed + step) % 2**32))

        if script_index(trial.solution) and not self._costly:
            with suppress(Unusable):
                return not all(trial.pool.map(fails, range(1, 5)))
        return False

    def _confirm(self, data: bytes) -> None:
        self._forked = False
        if data in self._confirmed or self._failure(data, self.show):
            self.best = self._confirmed[data]
        else:
            self.finished = False  # forked runs misled it, so it starts again

    def _fails(self, data: bytes) -> bool:
        self.attempts += 1
        return self._failure(data, self.check)

    def _failure(self, data: bytes, waiting: Callable[[], None]) -> bool:
        trial, start = self._trial, Start(self._forked, self.original.hash_seed)
        try:
            failure = trial.pool.call(lambda worker: trial.run(worker, data, start, self.original.result), waiting)
        except Unusable:
            return False
        if failure and not self._forked:
            self._confirmed[data] = failure
        return failure is not None

    def _show(self) -> None:
        self._trial.session.progress(f"{self.attempts:,} tried while shrinking, {self.elapsed:.0f} s")
