"""Being told to stop. SIGTERM and SIGHUP unwind as Ctrl-C does, so that work is saved and drafts are removed."""

from __future__ import annotations

import _signal  # type: ignore[import-not-found]  # the signal module would add a millisecond to every start
import os
import sys


class Stopped(KeyboardInterrupt):
    def __init__(self, number: int) -> None:
        self.number = number

    def die(self) -> None:
        """End by the signal after all, as whoever sent it expects."""
        _signal.signal(self.number, _signal.SIG_DFL)
        _signal.raise_signal(self.number)


def stop_as_on_ctrl_c() -> None:
    terminals = [stream for stream in (1, 2) if os.isatty(stream)]

    def stop(number: int, _frame: object) -> None:
        if number == _signal.SIGHUP:
            _signal.signal(number, _signal.SIG_IGN)  # the shell and the kernel each send one
            for stream in terminals:  # writing to a closed terminal would fail
                os.dup2(os.open(os.devnull, os.O_WRONLY), stream)
        raise Stopped(number)

    for number in (_signal.SIGTERM, _signal.SIGHUP):
        if _signal.getsignal(number) == _signal.SIG_DFL:  # not under nohup
            _signal.signal(number, stop)
    sys.unraisablehook = _send_again


def _send_again(lost: sys.UnraisableHookArgs) -> None:
    """Python drops an exception that lands in a finaliser, and a search ends threads all the time."""
    if not isinstance(lost.exc_value, KeyboardInterrupt):
        sys.__unraisablehook__(lost)
        return
    import threading

    number = _signal.SIGTERM if isinstance(lost.exc_value, Stopped) else _signal.SIGINT
    threading.Timer(0.05, os.kill, (os.getpid(), number)).start()


class Uninterrupted:
    """Holds those three signals back until the end of a short step that must not be cut in two."""

    def __enter__(self) -> None:
        import threading

        self._caught: list[int] = []
        self._handlers = {}
        if threading.current_thread() is threading.main_thread():  # no other thread is interrupted
            for number in (_signal.SIGINT, _signal.SIGTERM, _signal.SIGHUP):
                self._handlers[number] = _signal.signal(number, lambda caught, _: self._caught.append(caught))

    def __exit__(self, *_: object) -> None:
        for number, handler in self._handlers.items():
            _signal.signal(number, handler)
        for number in self._caught[:1]:
            _signal.raise_signal(number)
