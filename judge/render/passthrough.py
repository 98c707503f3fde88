"""A program's own output, on the judge's stdout or stderr."""

from __future__ import annotations

import codecs
import os
import sys
from typing import TextIO

from judge.text import escape


class Passthrough:
    def __init__(self, stream: TextIO, *, trusted: bool) -> None:
        self._stream = stream
        self.terminal = stream.isatty()
        self.mid_line = False
        # Colours are welcome, but code that the user did not write must not steer their terminal.
        self._decoder = None
        if self.terminal and not trusted:
            self._decoder = codecs.getincrementaldecoder("utf-8")("backslashreplace")

    def write(self, data: bytes) -> None:
        """Empty data marks the end."""
        if self._decoder:
            lines = self._decoder.decode(data, final=not data).expandtabs().split("\n")
            data = "\n".join(map(escape, lines)).encode()
        if data:
            self._stream.buffer.write(data)
            self._stream.buffer.flush()
            self.mid_line = not data.endswith(b"\n")


def streams_meet() -> bool:
    """Whether stdout and stderr go to the same place."""
    return os.path.sameopenfile(sys.stdout.fileno(), sys.stderr.fileno())
