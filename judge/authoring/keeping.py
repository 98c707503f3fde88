"""Keeping what was typed and printed in `judge try` as a test."""

from __future__ import annotations

import os
import re
from pathlib import Path

from judge.files import write_file
from judge.formats import saved
from judge.formats.naming import ANSWER_SUFFIXES
from judge.formats.program_files import programs_in
from judge.model import JudgeError
from judge.model.problem import Problem
from judge.session import Session
from judge.text import shown_path


def free_place(session: Session, problem: Problem, solution: Path, name: str) -> Path:
    """The path for the input of a new test, where the next run will find it."""
    name = name.removesuffix(".in")
    if not re.fullmatch(r"\w[\w.-]{0,99}", name):
        raise JudgeError(f"--save takes a test's name, of letters, digits, _ . or -, not {name!r}")
    folder = _folder(session, problem, solution)
    for suffix in (".in", ".input", *ANSWER_SUFFIXES):
        if os.path.lexists(taken := folder / (name + suffix)):
            raise JudgeError(f"--save: {shown_path(taken)} exists already")
    return folder / f"{name}.in"


def _folder(session: Session, problem: Problem, solution: Path) -> Path:
    beside, own = solution.parent, problem.toolkit.new_tests or problem.folder
    if own.is_relative_to(session.pool.scratch) or own.is_file():  # a zip, which a new test/ would hide
        return beside / saved.FOLDER
    if problem.cases or not problem.bare or own != beside:
        return own
    return beside / "test" / (solution.stem if len(programs_in(beside)) > 1 else "")


def keep(path: Path, given: Path, output: Path | None, solution: Path) -> None:
    if path.parent == solution.parent / saved.FOLDER:
        saved.mark(path, solution)
    if output:  # the answer first: an input without one would stop `judge run`
        write_file(path.with_suffix(".out"), output.read_bytes(), replace=False)
    write_file(path, given.read_bytes(), replace=False)


def keep_input_only(path: Path, given: Path) -> Path:
    """After a failed run, under a name that no run takes for a test."""
    kept, number = path.with_suffix(".typed"), 1
    while os.path.lexists(kept):
        kept = path.with_suffix(f".typed{(number := number + 1)}")
    write_file(kept, given.read_bytes(), replace=False)
    return kept
