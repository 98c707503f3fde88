"""What every judge with an API can do."""

from __future__ import annotations

import re
from pathlib import Path
from typing import NamedTuple, Protocol


class Submission(NamedTuple):
    path: Path  # the user's file
    name: str  # under which it is sent
    source: bytes  # with the user's headers or modules in it
    needs: tuple[str, ...]  # libraries that the site must have
    language: str  # our name for it
    dialect: str  # that, or pypy, cpp20 or rust2024: sites have a compiler for each
    site_language: str  # the user's --language, or empty
    java_class: str  # the one that was started here

    @property
    def main_class(self) -> str:
        """The class that a JVM is to start. Empty for other languages."""
        if self.language != "kotlin":
            return self.java_class
        stem = re.sub(r"\W", "_", Path(self.name).stem)  # as kotlinc names the class that it makes of a file
        return f"_{stem}Kt" if stem[0].isdigit() else f"{stem[0].upper()}{stem[1:]}Kt"


class Ruling(NamedTuple):
    text: str
    status: int  # the exit status it calls for
    detail: str = ""


class Client(Protocol):
    """Made as `Client(site, submission, tell)`, where `tell` shows the user a line."""

    host: str
    language: str

    def log_in(self) -> None:
        """Everything that can fail before the source is sent."""

    def send(self) -> str:
        """Post the source, once, and return the submission's id."""

    def poll(self, submission_id: str) -> Ruling | None: ...
