"""Keeping what was typed and printed in `judge try` as a test."""

from __future__ import annotations

import os
import re
from pathlib import Path
from typing import NamedTuple

from judge.files import write_file
from judge.formats import owners, saved
from judge.formats.naming import ANSWER_SUFFIXES
from judge.formats.program_files import programs_in
from judge.model import JudgeError
from judge.model.problem import Problem
from judge.session import Session
from judge.text import shown_path


class Place(NamedTuple):
    input: Path
    owner: Path | None  # the solution that a mark must name, in a folder that others read too


def free_place(session: Session, problem: Problem, solution: Path, name: str) -> Place:
    """For a new test that the solution's next run will judge, and no other problem's."""
    name = name.removesuffix(".in")
    if not re.fullmatch(r"\w[\w.-]{0,99}", name):
        raise JudgeError(f"--save takes a test's name, of letters, digits, _ . or -, not {name!r}")
    if problem.scored:
        raise JudgeError(f"--save: another test would change the score of {problem.name}")
    folder = _folder_of_its_own(session, problem, solution, name)
    owner = None if folder else solution
    inside_package = not problem.bare and solution.is_relative_to(problem.folder)
    folder = folder or (problem.folder if inside_package else solution.parent) / saved.FOLDER
    for suffix in (".in", ".input", *ANSWER_SUFFIXES):
        if os.path.lexists(taken := folder / (name + suffix)):
            raise JudgeError(f"--save: {shown_path(taken)} exists already")
    return Place(folder / f"{name}.in", owner)


def _folder_of_its_own(session: Session, problem: Problem, solution: Path, name: str) -> Path | None:
    """None where the tests are a package's, are zipped, or may be those of other programs too."""
    folder, beside = problem.folder, solution.parent
    if folder.parent.name == "testdata" and beside.name != "solutions":  # an attempt's output is no golden answer
        return None
    if problem.toolkit.new_tests or not problem.bare:
        return problem.toolkit.new_tests
    if folder.is_relative_to(session.pool.scratch):
        return None
    if folder.parent.parent == beside.resolve():  # test/NAME/
        return folder
    looks_foreign = any(owners.share_of(solution.stem, [solution.stem, name], []))
    if looks_foreign or any(path.stem not in (solution.stem, "check") for path in programs_in(beside)):
        return None
    return folder if problem.cases else beside / "test"


def keep(place: Place, given: Path, answer: bytes | None) -> None:
    path = place.input
    if place.owner:
        saved.mark(path, place.owner)
    if answer is not None:  # the answer first: an input without one would stop `judge run`
        write_file(path.with_suffix(".out"), answer, replace=False)
    write_file(path, given.read_bytes(), replace=False)


def keep_input_only(path: Path, given: Path) -> Path:
    """After a failed run, under a name that no run takes for a test."""
    kept, number = path.with_suffix(".typed"), 1
    while os.path.lexists(kept):
        kept = path.with_suffix(f".typed{(number := number + 1)}")
    write_file(kept, given.read_bytes(), replace=False)
    return kept
