"""The --json, --html and --csv files."""

from __future__ import annotations

import os
import re
from collections.abc import Callable, Sequence
from contextlib import suppress
from importlib import import_module
from pathlib import Path

from judge.files import write_file
from judge.languages.build_cache import digest
from judge.model import JudgeError
from judge.results import Outcome

# A CSV is missing here: it is made to be edited, so only its digest can vouch for it.
_OUR_REPORT = re.compile(
    rb'\s*(\{\s*("format":\s*1,\s*"results"|\}\s*$)|$)|<!doctype html>.*content="golden-judge"', re.DOTALL
)

Report = Callable[[Sequence[Outcome]], None]


def report_to(path: Path, kind: str) -> Report:
    """Checks all that it can now, so that a long run is not lost at its end."""
    if str(path) == "-":
        raise JudgeError(f"--{kind} needs a file's name; /dev/stdout prints the report after the verdicts")
    if path.is_dir():
        raise JudgeError(f"--{kind}: {path} is a folder")
    if not path.absolute().parent.is_dir():
        raise JudgeError(f"--{kind}: there is no folder {path.parent}")
    stream = path.is_char_device() or path.is_fifo() or (path.parts[:2] == ("/", "dev") and "shm" not in path.parts)
    if not stream:
        _refuse_to_lose(path, kind)
    render = import_module(f"judge.render.{kind}_report").render

    def write(outcomes: Sequence[Outcome]) -> None:
        data = render(outcomes).encode(errors="backslashreplace")
        if stream:
            with open(path, "ab") as file:
                file.write(data)
            return
        _refuse_to_lose(path, kind)  # it may have been edited during the run
        write_file(path.resolve(), data)
        with suppress(OSError):
            write_file(_record_of(path), digest(data).encode())

    return write


def _record_of(report: Path) -> Path:
    """Where the digest of what was last written there is kept."""
    cache = Path(os.environ.get("XDG_CACHE_HOME") or Path.home() / ".cache")
    return cache / "golden-judge-reports" / digest(str(report.resolve()))


def _refuse_to_lose(path: Path, kind: str) -> None:
    data = path.read_bytes() if path.exists() else b""
    if not data.strip():
        return
    record = _record_of(path)
    if record.is_file() and record.read_text() != digest(data):
        raise JudgeError(f"--{kind}: {path} has been changed since it was written; remove it or name another file")
    if not record.is_file() and not _OUR_REPORT.match(data[:1000]):  # as after `judge run --json solution.py`
        raise JudgeError(
            f"--{kind}: {path} exists and is not a report as it was written; remove it or name another file"
        )
