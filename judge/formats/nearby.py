"""Where the tests of a lone solution file may lie, and which of them are its own."""

from __future__ import annotations

import os
import re
from collections.abc import Sequence
from pathlib import Path

from judge.formats.flat import find_cases
from judge.formats.program_files import check_function, programs_in
from judge.languages.functions import only_defines
from judge.model import Case, Group, Problem
from judge.session import Session
from judge.text import some

_FOLDERS = ("test", "tests", "samples", "sample", "testcases", "data")


def candidates(solution: Path) -> list[Path]:
    """Folders and zips, in the order tried. The solution's own folder stands for the pairs beside it."""
    beside = solution.parent
    folders = [beside / name for name in _FOLDERS if (beside / name).is_dir()]
    inside = [(folder, entry) for folder in folders for entry in sorted(os.listdir(folder))]
    named = (folder / entry for name in _own_names(solution) for folder, entry in inside if entry.lower() == name)
    own = filter(Path.is_dir, named)  # by name first: a folder may hold thousands of tests
    zipped = filter(Path.is_file, [beside / "tests.zip"])
    return [*own, *folders, *zipped, *filter(Path.is_dir, (beside, beside / "edge"))]


def _own_names(solution: Path) -> list[str]:
    """a_fast.py may be a solution of the problem a_fast or of the problem a."""
    stem = solution.stem.lower()
    first_word = re.split(r"[-_. ]", stem)[0]
    return list(dict.fromkeys(filter(None, (stem, first_word))))


def holds_tests(candidate: Path, solution: Path) -> bool:
    if candidate.is_file():
        return True
    try:
        cases = find_cases(candidate, lambda _: None, recursive=candidate != solution.parent)
    except OSError:
        return False
    return any(case.answered for case in cases)


def load_beside(solution: Path, session: Session) -> Problem:
    """The pairs in the solution's own folder, where a check.py may well be some other script."""
    beside = solution.parent
    cases = tuple(find_cases(beside, session.note, recursive=False))
    checkers = check_function(beside) if only_defines(beside / "check.py", "check") else ()
    return Problem(beside.name, beside, Group("", cases), checkers=checkers, bare=True)


def without_foreign_cases(problem: Problem, solution: Path, session: Session) -> Problem:
    foreign = _named_for_other_problems(problem.cases, solution) if problem.bare else set()
    if not foreign:
        return problem
    session.note(f"{solution.name} skips {some(sorted(foreign))}, named for other problems; --tests runs all")
    return problem._replace(tests=problem.tests.only(lambda case: case.name not in foreign))


def _named_for_other_problems(cases: Sequence[Case], solution: Path) -> set[str]:
    """In a contest's folder, where a.py has a.in or a2.in, the names of the cases such as b.in."""
    names = _own_names(solution)
    first_words = {case.name: re.split(r"[-_./ ]|(?<=[a-z])(?=\d)", case.name.lower())[0] for case in cases}
    if not any(word in names for word in first_words.values()):
        return set()
    neighbours = {path.stem.lower() for path in programs_in(solution.parent)}
    lettered = len(names[-1]) == 1 and names[-1].isalpha()

    def names_another(word: str) -> bool:
        return word not in names and word.isalpha() and (word in neighbours or (lettered and len(word) == 1))

    return {name for name, word in first_words.items() if names_another(word)}
