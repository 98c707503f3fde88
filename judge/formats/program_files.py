"""Picking the programs out of a folder's files."""

from __future__ import annotations

from pathlib import Path

from judge.model import JudgeError
from judge.model.programs import Checker, Source
from judge.text import shown_path

_NOT_PROGRAMS = {".md", ".txt", ".in", ".out", ".ans", ".o", ".class", ".h", ".hpp", ".bak", ".orig", ".pyc", ".exe"}


def programs_in(folder: Path) -> list[Path]:
    """By name, with a Python file before its twins."""
    programs = filter(_looks_like_program, folder.iterdir()) if folder.is_dir() else ()
    return sorted(programs, key=lambda path: (path.stem, path.suffix != ".py", path.suffix))


def _looks_like_program(path: Path) -> bool:
    left_by_editor = path.name.startswith((".", "#")) or path.name.endswith("~")
    return bool(path.suffix) and path.suffix.lower() not in _NOT_PROGRAMS and not left_by_editor and path.is_file()


def named_program(folder: Path, stem: str) -> Path | None:
    return next((path for path in programs_in(folder) if path.stem == stem), None)


def check_function(folder: Path) -> tuple[Checker, ...]:
    """The check.py among some tests."""
    path = folder / "check.py"
    if path.is_symlink() and not path.exists():
        raise JudgeError(f"{shown_path(path)} is a link to {path.readlink()}, which is not there")
    return (Checker(Source(path), "function"),) if path.is_file() else ()


def defines_check(path: Path) -> bool:
    """Away from a folder of tests, a check.py may well be some other script."""
    return _role_of(path) != "program"


def named_checker(path: Path, protocol: str) -> Checker:
    role = _role_of(path)
    # Only in testlib's protocol could the exit status of a self-test pass for a verdict.
    is_called = role == "function" or (role == "both" and protocol == "testlib")
    return Checker(Source(path), role if is_called else protocol)


def _role_of(path: Path) -> str:
    if not path.is_file():
        return "program"
    from judge.languages.roles import role_of

    return role_of(path, "check")
