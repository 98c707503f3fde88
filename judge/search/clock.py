"""The time that a search has."""

from __future__ import annotations

import signal
import sys
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager

_TICK_SECONDS = 0.1


class OutOfTime(BaseException):
    """Not an Exception, so that it passes through a user's generator as Ctrl-C does."""


class Clock:
    def __init__(self, seconds: float, show: Callable[[], None] = lambda: None) -> None:
        self.seconds, self.show = seconds, show
        self._started = time.monotonic()

    @property
    def elapsed(self) -> float:
        return time.monotonic() - self._started

    @property
    def expired(self) -> bool:
        return self.elapsed > self.seconds

    def check(self) -> None:
        """Show progress, and raise OutOfTime once time is up."""
        self.show()
        if self.expired:
            raise OutOfTime

    @contextmanager
    def interrupting(self) -> Iterator[None]:
        """Keep calling `check` during a computation in the main thread that waits for no worker."""
        handler, hook = signal.signal(signal.SIGALRM, lambda *_: self.check()), sys.unraisablehook
        # A tick that lands in a finaliser cannot raise. The next one will.
        sys.unraisablehook = lambda lost: None if lost.exc_type is OutOfTime else hook(lost)
        try:
            signal.setitimer(signal.ITIMER_REAL, _TICK_SECONDS, _TICK_SECONDS)
            yield
        finally:
            signal.setitimer(signal.ITIMER_REAL, 0)
            signal.signal(signal.SIGALRM, handler)
            sys.unraisablehook = hook
