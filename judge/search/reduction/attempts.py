"""The state of a shrinking: the input in hand, and what has been tried."""

from __future__ import annotations

import time
from collections.abc import Callable
from math import inf

from judge.search.notation.format import InputFormat
from judge.search.notation.values import Values

StillFails = Callable[[bytes], bool]


class PastDeadline(Exception):
    """It ends the moves. The shrinker then reports the best so far."""


def size(data: bytes) -> tuple[int, int, bytes]:
    """The order in which smaller is better: tokens, bytes, then lower digits and letters."""
    return data.count(b" ") + data.count(b"\n"), len(data), data


class Attempts:
    """Moves offer changes to `values`, which is the input in hand as `format` reads it."""

    format: InputFormat
    values: Values

    def __init__(self, failing: bytes, still_fails: StillFails, deadline: float) -> None:
        self.best = self.current = failing
        self.runs = 0
        self.last_seconds = 0.0  # how long the last attempt took
        self.most_runs = inf  # into how many runs a count may be split
        self.doubts: Callable[[bytes], int] = lambda _: 0  # an input with fewer is better, whatever its size
        self._still_fails, self._deadline = still_fails, deadline
        self._taken: tuple[bytes, InputFormat] | None = None  # spares reading a large input twice
        self._verdicts = {hash(failing): True}

    def check_time(self) -> None:
        if time.monotonic() >= self._deadline:
            raise PastDeadline

    def take_up(self, data: bytes, format: InputFormat) -> bool:
        """Go on from this failing input, if the format reads it. Rules that it breaks are let go."""
        self.check_time()
        if self._taken == (data, format):
            return True
        if (values := format.read(data)) is None:
            return False
        self._taken = data, format
        self.current, self.format, self.values = data, format.without(format.broken(values) or ()), values
        return True

    def is_new(self, data: bytes) -> bool:
        return hash(data) not in self._verdicts

    def fails(self, data: bytes) -> bool:
        self.check_time()
        self.last_seconds = 0
        if self.is_new(data):
            started = time.monotonic()
            self._verdicts[hash(data)] = self._still_fails(data)
            self.runs += 1
            self.last_seconds = time.monotonic() - started
            if self._verdicts[hash(data)]:
                self.best = min(self.best, data, key=lambda one: (self.doubts(one), size(one)))
        return self._verdicts[hash(data)]

    def offer(self, changed: Values | None) -> bool:
        """Repair these values, and take them in hand if they are smaller and still fail."""
        self.check_time()
        if changed == self.values or (values := self.format.repaired(changed)) is None:
            return False
        data = self.format.written(values)
        if not data or not data.strip() or size(data) >= size(self.current) or not self.fails(data):
            return False
        self.current, self.values, self._taken = data, values, None
        return True
