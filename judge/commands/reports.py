"""The --json, --html and --csv files."""

from __future__ import annotations

import re
from collections.abc import Callable, Sequence
from importlib import import_module
from pathlib import Path

from judge.files import write_file
from judge.model import JudgeError
from judge.results import Outcome

_OUR_REPORT = re.compile(
    rb'\s*(\{\s*("format":\s*1,\s*"results"|\}\s*$)|$)|<!doctype html>.*content="golden-judge"'
    rb'|\xef\xbb\xbf"solution","verdict","score",',
    re.DOTALL,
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
    if path.exists() and not stream:
        with open(path, "rb") as file:
            if not _OUR_REPORT.match(file.read(1000)):  # as after `judge run --json solution.py`
                raise JudgeError(f"--{kind}: {path} exists and is not a report; remove it or name another file")
    render = import_module(f"judge.render.{kind}_report").render

    def write(outcomes: Sequence[Outcome]) -> None:
        data = render(outcomes).encode(errors="backslashreplace")
        if stream:
            with open(path, "ab") as file:
                file.write(data)
        else:
            write_file(path.resolve(), data)

    return write
