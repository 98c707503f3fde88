"""What every judge with an API can do."""

from __future__ import annotations

import re
from pathlib import Path
from typing import NamedTuple, Protocol


class Submission(NamedTuple):
    path: Path
    source: bytes
    language: str  # our name for it, or empty
    site_language: str  # the user's --language, or empty


def main_class(language: str, file: str) -> str:
    """The class that a JVM is to start, for a file sent under this name. Empty for other languages."""
    stem = Path(file).stem
    if language != "kotlin":
        return stem if language == "java" else ""
    stem = re.sub(r"\W", "_", stem)  # as kotlinc names the class that it makes of a file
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
