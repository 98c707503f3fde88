"""The state of a shrinking: the input in hand, and what has been tried."""

from __future__ import annotations

import time
from collections.abc import Callable, Sequence
from math import inf

from judge.search.inputs.format import Format
from judge.search.inputs.layout import Case

StillFails = Callable[[bytes], bool]


class PastDeadline(Exception):
    """It ends the moves. The shrinker then reports the best so far."""


def size(data: bytes) -> tuple[int, int, bytes]:
    """The order in which smaller is better: tokens, bytes, then lower digits and letters."""
    return data.count(b" ") + data.count(b"\n"), len(data), data


class Attempts:
    """Moves offer changes to `cases`, which is the input in hand as `format` reads it."""

    format: Format
    cases: list[Case]

    def __init__(self, failing: bytes, still_fails: StillFails, deadline: float) -> None:
        self.best = self.current = failing
        self.runs = 0
        self.last_seconds = 0.0  # how long the last attempt took
        self.most_runs = inf  # into how many runs a count may be split
        self._still_fails, self._deadline = still_fails, deadline
        self._taken: tuple[bytes, Format] | None = None  # spares reading a large input twice
        self._verdicts = {hash(failing): True}

    @property
    def seconds_left(self) -> float:
        return self._deadline - time.monotonic()

    def check_time(self) -> None:
        if self.seconds_left <= 0:
            raise PastDeadline

    def take_up(self, data: bytes, format: Format) -> bool:
        """Go on from this failing input, if the format reads it. Rules that it breaks are let go."""
        self.check_time()
        if self._taken == (data, format):
            return True
        if not (cases := format.read(data)):
            return False
        self._taken = data, format
        format = format.without(format.broken(cases))
        self.current, self.format, self.cases = data, format, cases
        return True

    def fails(self, data: bytes) -> bool:
        self.check_time()
        self.last_seconds = 0
        if hash(data) not in self._verdicts:
            started = time.monotonic()
            self._verdicts[hash(data)] = self._still_fails(data)
            self.runs += 1
            self.last_seconds = time.monotonic() - started
            if self._verdicts[hash(data)] and size(data) < size(self.best):
                self.best = data
        return self._verdicts[hash(data)]

    def offer_cases(self, cases: Sequence[Case]) -> bool:
        """Take these cases in hand if they are smaller and still fail."""
        self.check_time()
        data = self.format.write(cases)
        if not cases or size(data) >= size(self.current) or not self.fails(data):
            return False
        self.current, self.cases = data, list(cases)
        self._taken = None
        return True

    def offer(self, place: int, case: Case) -> bool:
        """The same for a change to one case, which is repaired first."""
        self.check_time()
        if case == self.cases[place] or not self.format.repair(case):
            return False
        return self.offer_cases([*self.cases[:place], case, *self.cases[place + 1 :]])
