"""Rules that lie beside some tests and that the judge does not read. A verdict that ignores them would be false."""

from __future__ import annotations

import os
import re
from pathlib import Path

from judge.formats.program_files import defines_check
from judge.model import JudgeError
from judge.model.problem import Problem
from judge.session import Session
from judge.text import shown_path

_WHOSE = {
    "init.yml": "DMOJ's",
    "task.yaml": "CMS's",
    "task.yaml.orig": "CMS's",
    "info.toml": "Library Checker's",
    "problem.conf": "UOJ's",
    "problem.rbx.yml": "rbx's",
    "domjudge-problem.ini": "DOMjudge's",
}
_COMMON_NAMES = ("config.yaml", "config.yml", "config.json")  # these count only if they speak of limits
_UNSUPPORTED = {
    "a grader that calls the solution's functions": rb"signature_grader|with_implementer\s+on",
    "an output-only task": rb"(?i)output_only\W+true|submit_answer\W+(on|true)",
}
_CHECKERS, _INTERACTORS = ("check", "checker", "chk", "spj"), ("interactor",)
_WITHOUT_IT = "`--compare lines` judges without it"


def refuse_unread_limits(problem: Problem) -> None:
    for path in _files_near(problem) if problem.bare else ():
        if described := _as_file_of_limits(path):
            advice = "give its limits with -t and -m, and any checker with --checker or --tolerance"
            raise JudgeError(f"{described}, and is not read: {advice}")


def refuse_unused_interactor(problem: Problem, session: Session) -> None:
    if path := _unused_program(problem, _INTERACTORS, session):
        raise JudgeError(f"{path} is not used unless --interactor or problem.toml names it; {_WITHOUT_IT}")


def doubt_of_mismatch(problem: Problem, session: Session) -> str:
    """An output that equals the answer needs no checker, so an unused one matters only after a mismatch."""
    path = _unused_program(problem, _CHECKERS, session)
    return path and f"{path} is not used unless --checker or problem.toml names it, so WA may be false; {_WITHOUT_IT}"


def _files_near(problem: Problem) -> list[Path]:
    """Those among its tests. For bare tests, also those one folder up and beside its solutions."""
    folders = {problem.folder, *(case.input.parent for case in problem.cases)}
    if problem.bare:
        beside = {one.source.path.parent for one in problem.solutions if not (one.handed_in or one.source.command)}
        folders |= beside if problem.folder in beside else beside | {problem.folder.parent}
    wanted = (*_WHOSE, *_COMMON_NAMES, *(f"{stem}." for stem in _CHECKERS + _INTERACTORS))
    return [
        folder / name
        for folder in sorted(filter(Path.is_dir, folders))
        for name in sorted(os.listdir(folder))
        if name.lower().startswith(wanted)
    ]


def _as_file_of_limits(path: Path) -> str:
    """Whose it is. Empty unless it is another tool's, and states limits."""
    if not (path.name in (*_WHOSE, *_COMMON_NAMES) and path.is_file()):
        return ""
    with open(path, "rb") as file:
        text = file.read(1 << 16)
    whose = _WHOSE.get(path.name, "another judge's")
    described = f"{shown_path(path)} is {whose} file"
    _refuse_unsupported(path, text, described)
    return described if path.name in _WHOSE or re.search(rb"(?i)time.?limit|\b(time|memory)\W*[:=]", text) else ""


def _refuse_unsupported(path: Path, text: bytes, described: str) -> None:
    found = [what for what, pattern in _UNSUPPORTED.items() if re.search(pattern, text)]
    if path.name.startswith("task.yaml") and any(path.parent.glob("sol/grader.*")):
        found.append(next(iter(_UNSUPPORTED)))
    if found:
        raise JudgeError(f"{described} for {found[0]}, which is not supported")


def _unused_program(problem: Problem, stems: tuple[str, ...], session: Session) -> str:
    """A program near the tests that is named like a checker or an interactor, where the problem has none."""
    if problem.judging.checkers or problem.judging.interactor or problem.judging.comparison.official:
        return ""
    solutions = {solution.source.path for solution in problem.solutions}
    for path in _files_near(problem):
        named_so = path.stem.lower() in stems and (path.name != "check.py" or defines_check(path))
        if named_so and path not in solutions and session.toolchain.language_of(path):
            return shown_path(path)
    return ""
