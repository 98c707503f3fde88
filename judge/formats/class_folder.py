"""A class's work: each file, folder or zip in one folder is a student's solution."""

from __future__ import annotations

import os
import shutil
from collections.abc import Sequence
from pathlib import Path

from judge.formats.archive import unpack
from judge.formats.naming import natural_order
from judge.model import JudgeError
from judge.model.programs import Source
from judge.model.solutions import HandedIn, Solution
from judge.session import Session
from judge.text import shown_path

_LITTER = ("__MACOSX", "__pycache__", "Thumbs.db", "desktop.ini")


def solutions_in(folder: Path, session: Session, leave_out: Sequence[Path]) -> list[Solution]:
    """`leave_out` has the tests and the reports, which may lie in the same folder."""
    if not folder.is_dir():
        raise JudgeError(f"--each: there is no folder {folder}")
    unwanted = {path.resolve() for path in leave_out}
    entries = [path for path in _visible(folder) if Path(os.path.realpath(path)) not in unwanted]
    if not entries:
        raise JudgeError(f"--each: {shown_path(folder)} holds no solution")
    return [_solution(path.absolute(), session) for path in entries]


def _visible(folder: Path) -> list[Path]:
    entries = (path for path in folder.iterdir() if not path.name.startswith(".") and path.name not in _LITTER)
    return sorted(entries, key=lambda path: natural_order(path.name))


def _solution(path: Path, session: Session) -> Solution:
    try:
        own, fault = _set_apart(path, session), ""
    except JudgeError as error:
        own, fault = path, str(error)
    except OSError as error:
        own, fault = path, f"it cannot be read: {error.strerror}"
    name = path.name + "/" * os.path.isdir(path)
    return Solution(name, Source(own, may_be_executable=False), handed_in=HandedIn(path, fault))


def _set_apart(path: Path, session: Session) -> Path:
    """Where it is built. Left among the others, one student's random.py would be imported by them all."""
    if not path.is_dir():
        if not path.is_file():
            raise JudgeError("it is a dangling link, a pipe or a device")
        private = session.pool.new_path()
        if path.suffix.lower() != ".zip":
            private.mkdir()
            return Path(shutil.copyfile(path, private / path.name))
        unpack(path, private)
        path = private
    while len(entries := _visible(path)) == 1 and entries[0].is_dir() and not entries[0].is_symlink():
        path = entries[0]
    return path
