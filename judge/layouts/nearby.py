"""Where the tests of a lone solution file may lie, and which of them are its own."""

from __future__ import annotations

import os
import re
from collections.abc import Sequence
from pathlib import Path

from judge.layouts.flat import find_cases
from judge.layouts.functions import only_defines
from judge.layouts.native import check_function, programs_in
from judge.model import Case, Checker, JudgeError

_FOLDERS = ("test", "tests", "samples", "sample", "testcases", "data")


def places_for(solution: Path) -> list[Path]:
    """In the order tried. The solution's own folder stands for the pairs beside it."""
    beside, stem = solution.parent, solution.stem.lower()
    folders = [beside / name for name in _FOLDERS if (beside / name).is_dir()]
    inside = [(folder, entry) for folder in folders for entry in sorted(os.listdir(folder))]
    named = (folder / entry for name in _own_names(stem) for folder, entry in inside if entry.lower() == name)
    own = filter(Path.is_dir, named)  # by name first: a folder may hold thousands of tests
    zipped = filter(Path.is_file, [beside / "tests.zip"])
    return [*own, *folders, *zipped, *filter(Path.is_dir, (beside, beside / "edge"))]


def _own_names(stem: str) -> list[str]:
    """a_fast.py may be a solution of the problem a_fast or of the problem a."""
    return list(dict.fromkeys(filter(None, (stem, re.split(r"[-_. ]", stem)[0]))))


def holds_tests(place: Path, solution: Path) -> bool:
    try:
        return place.is_file() or bool(find_cases(place, lambda _: None, recursive=place != solution.parent))
    except (JudgeError, OSError):
        return False


def checkers_at(place: Path, solution: Path) -> tuple[Checker, ...]:
    """Beside the solution, check.py may well be some other script."""
    return check_function(place) if place != solution.parent or only_defines(place / "check.py", "check") else ()


def of_other_problems(cases: Sequence[Case], solution: Path) -> set[str]:
    """In a contest's folder, where a.py has a.in or a2.in, the names of the cases such as b.in."""
    names = _own_names(solution.stem.lower())
    first_words = {case.name: re.split(r"[-_./ ]|(?<=[a-z])(?=\d)", case.name.lower())[0] for case in cases}
    if not any(word in names for word in first_words.values()):
        return set()
    rivals = {path.stem.lower() for path in programs_in(solution.parent)}
    lettered = len(names[-1]) == 1 and names[-1].isalpha()
    return {
        name
        for name, word in first_words.items()
        if word not in names and word.isalpha() and (word in rivals or (lettered and len(word) == 1))
    }
