"""A folder or a zip that the user calls tests, read in whichever format it is."""

from __future__ import annotations

import os
from pathlib import Path

from judge.formats import FORMATS, NATIVE, format_of
from judge.formats.flat import Contents, read_folder
from judge.formats.program_files import check_function, defines_check
from judge.model import JudgeError
from judge.model.cases import Group
from judge.model.problem import Coverage, Problem
from judge.session import Session
from judge.text import shown_path, some


def load_tests(path: Path, session: Session, *, finds: bool = False) -> Problem:
    """With `finds`, what a search keeps apart in this very folder is judged too."""
    if path.is_dir():
        return _load_folder(path.resolve(), session, finds=finds)
    if not path.is_file():
        raise JudgeError(f"--tests: no folder or zip named {path}")
    from judge.formats.archive import unpack

    folder = session.pool.new_path()
    unpack(path, folder)
    session.names_in_scratch[folder] = shown_path(path)
    return _load_folder(folder, session, zipped=True)._replace(name=path.stem)


def _load_folder(folder: Path, session: Session, *, zipped: bool = False, finds: bool = False) -> Problem:
    if known := format_of(folder):
        return known.load(folder, session)
    return load_contents(read_folder(folder, finds=finds), session, zipped=zipped)


def load_contents(contents: Contents, session: Session, *, zipped: bool = False) -> Problem:
    """Bare tests, unless they all lie in one subfolder that has rules of its own. Those are never passed over."""
    folder, checkers = contents.folder, check_function(contents.folder)
    ruled = _subfolders_with_rules(contents)
    inner = ruled[0] if len(ruled) == 1 else _wrapper(contents) if zipped and not ruled else ""
    if inner and not checkers and all(case.input.is_relative_to(folder / inner) for case in contents.cases):
        return _load_folder(folder / inner, session, zipped=zipped)
    if ruled:
        raise JudgeError(
            f"{shown_path(folder)} is not one problem: it holds limits or a checker for only some of its tests, "
            f"in {some(ruled)}; name one folder with --tests"
        )
    return bare_problem(contents).with_judging(checkers=checkers)


def bare_problem(contents: Contents) -> Problem:
    folder, tests = contents.folder, Group("", tuple(contents.cases))
    return Problem(folder.name, folder, tests, bare=True, coverage=Coverage(incomplete=contents.why_incomplete()))


def _subfolders_with_rules(contents: Contents) -> list[str]:
    """The outermost ones that are in some format, or have tests and a check.py."""

    def has_rules(inner: str, file: str) -> bool:
        subfolder = contents.folder / inner
        if file in (NATIVE.marker, "check.py") and not any(
            one.input.is_relative_to(subfolder) for one in contents.cases
        ):
            return False
        return defines_check(subfolder / file) if file == "check.py" else True

    markers, ruled = {"check.py", *(known.marker for known in FORMATS)}, set()
    for name in contents.files:
        inner, _, file = name.rpartition("/")
        if inner and file in markers and has_rules(inner, file):
            ruled.add(inner)
    return sorted(inner for inner in ruled if not any(inner.startswith(other + "/") for other in ruled))


def _wrapper(contents: Contents) -> str:
    """The one folder that was zipped, whatever litter lies beside it."""
    answers = [case.answer for case in contents.cases]
    paths = [*answers, *(contents.folder / name for name in contents.broken)]
    tops = {os.path.relpath(path.parent, contents.folder).partition("/")[0] for path in paths}
    return tops.pop() if len(tops) == 1 and tops != {"."} else ""
