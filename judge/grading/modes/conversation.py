"""All that a solution and its interactor say, line by line and under each speaker's name."""

from __future__ import annotations

from collections.abc import Callable

from judge.text import escape


class Conversation:
    def __init__(self, show: Callable[[str], None], most: float = float("inf")) -> None:
        self._show, self._room = show, most  # in bytes
        self._speaker, self._unfinished = "", bytearray()

    def hear(self, speaker: str, data: bytes) -> None:
        if self._room < 0:
            return
        if speaker != self._speaker:
            self.finish()
        self._speaker = speaker
        *lines, rest = data[: int(min(self._room, len(data)))].split(b"\n")
        for line in lines:
            self._unfinished += line
            self._end_line()
        self._unfinished += rest
        self._room -= len(data)
        if self._room < 0:
            self.finish()
            self._show("(the rest is left out)")

    def finish(self) -> None:
        if self._unfinished:
            self._end_line()

    def _end_line(self) -> None:
        self._show(f"{self._speaker:>10}: {escape(bytes(self._unfinished).expandtabs(4))}")
        self._unfinished.clear()
