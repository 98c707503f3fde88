"""Writing to a terminal or a pipe: colour, notes, and a progress line that leaves no trace."""

from __future__ import annotations

import os
import sys
import threading
import time

from judge.session import Listener
from judge.text import escape

_CODES = {"good": "32", "bad": "1;31", "warning": "33", "faint": "2", "strong": "1"}
# An explain.py names its colours.
_CODES |= {
    "bold": "1",
    "dim": "2",
    "red": "31",
    "green": "32",
    "yellow": "33",
    "blue": "34",
    "magenta": "35",
    "cyan": "36",
}


class Terminal(Listener):
    def __init__(self) -> None:
        capable = os.environ.get("TERM") != "dumb"
        self._coloured = capable and sys.stdout.isatty() and not os.environ.get("NO_COLOR")
        self._live = capable and sys.stderr.isatty()
        self._progress_width = 0
        self._last_progress = 0.0
        self._lock = threading.RLock()

    def paint(self, text: str, style: str) -> str:
        return f"\x1b[{_CODES[style]}m{text}\x1b[0m" if self._coloured and text else text

    def say(self, *lines: str, end: str = "\n") -> None:
        """Lines must be escaped already."""
        with self._lock:
            self.clear_progress()
            print(*lines, sep="\n", end=end, flush=True)

    def new_screen(self) -> None:
        """What was shown is scrolled away, not erased."""
        if self._live and sys.stdout.isatty():
            self.say("\n" * os.get_terminal_size(1).lines + "\x1b[H", end="")

    def complain(self, message: str) -> None:
        with self._lock:
            self.clear_progress()
            print(*map(escape, message.split("\n")), sep="\n", file=sys.stderr, flush=True)

    def note(self, message: str) -> None:
        self.complain(f"note: {message}")

    def progress(self, message: str) -> None:
        now = time.monotonic()
        # Counters tick too fast to draw every step.
        if not self._live or (message[:1].isdigit() and self._progress_width and now - self._last_progress < 0.05):
            return
        with self._lock:
            text = escape(message)[: (os.get_terminal_size(2).columns or 80) - 1]
            sys.stderr.write("\r" + text.ljust(self._progress_width))
            sys.stderr.flush()
            self._progress_width, self._last_progress = len(text), now if message[:1].isdigit() else 0.0

    def clear_progress(self) -> None:
        if self._progress_width:
            sys.stderr.write("\r" + " " * (self._progress_width + 2) + "\r")  # 2 for an echoed ^C
            sys.stderr.flush()
            self._progress_width = 0
