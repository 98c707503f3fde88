"""Other tools' files of limits and checkers. The judge does not read them, so it says when it meets one."""

from __future__ import annotations

import re
from collections.abc import Iterable
from pathlib import Path

from judge.model import JudgeError
from judge.session import Session
from judge.text import shown_path

_WHOSE = {
    "init.yml": "DMOJ's",
    "task.yaml": "CMS's",
    "task.yaml.orig": "CMS's",
    "info.toml": "Library Checker's",
    "problem.conf": "UOJ's",
    "problem.rbx.yml": "rbx's",
    "config.yaml": "another judge's",
    "config.yml": "another judge's",
    "config.json": "another judge's",
    "domjudge-problem.ini": "DOMjudge's",
}
_UNSUPPORTED = {
    "a grader that calls the solution's functions": rb"signature_grader|with_implementer\s+on",
    "an output-only task": rb"(?i)output_only\W+true|submit_answer\W+(on|true)",
}
_REFEREE_NAMES = ("check.", "checker.", "chk.", "spj.", "interactor.")


def note_unread_rules(folder: Path, files: Iterable[str], session: Session) -> None:
    """`files` are relative to the folder."""
    for name in files:
        file = name.rpartition("/")[2]
        if file in _WHOSE:
            _refuse_unsupported(folder / name)
            session.note(
                f"{shown_path(folder / name)} is {_WHOSE[file]} file, and is not read: "
                "give its limits with -t and -m, and its checker with --checker or --tolerance"
            )
        elif _looks_like_referee(file, session):
            flag = "--interactor" if file.lower().startswith("interactor") else "--checker"
            session.hints[folder / name] = f"{shown_path(folder / name)} is not used unless {flag} names it"


def note_unused_referees(folder: Path, files: Iterable[str], session: Session) -> None:
    """For a problem of a set, whose check.py counts only beside problem.toml."""
    for name in files:
        if name.endswith("/check.py") or _looks_like_referee(name.rpartition("/")[2], session):
            session.note(f"{shown_path(folder / name)} is not used unless problem.toml names it")


def _looks_like_referee(file: str, session: Session) -> bool:
    named_so = file != "check.py" and file.lower().startswith(_REFEREE_NAMES)
    return named_so and session.toolchain.language_of(Path(file)) is not None


def _refuse_unsupported(path: Path) -> None:
    if not path.is_file():
        return
    with open(path, "rb") as file:
        text = file.read(1 << 16)
    found = [what for what, pattern in _UNSUPPORTED.items() if re.search(pattern, text)]
    if path.name.startswith("task.yaml") and any(path.parent.glob("sol/grader.*")):
        found.append(next(iter(_UNSUPPORTED)))
    if found:
        raise JudgeError(f"{shown_path(path)} is {_WHOSE[path.name]} file for {found[0]}, which is not supported")
