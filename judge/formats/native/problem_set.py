"""Where our own problems lie.

A problem set has solutions/NAME.py with testdata/NAME/. A contest has NAME.cpp with test/NAME/problem.toml.
"""

from __future__ import annotations

from pathlib import Path

from judge.formats.program_files import programs_in
from judge.model import JudgeError
from judge.text import some

CONTEST_TESTS = "test"


def find_problem_set() -> Path | None:
    """The nearest one, from the working folder upward."""
    here = Path.cwd()
    return next(filter(_is_problem_set, (here, *here.parents)), None)


def _is_problem_set(folder: Path) -> bool:
    return (folder / "solutions").is_dir() and (folder / "testdata").is_dir()


def problem_names(root: Path) -> list[str]:
    folders = (root / "testdata").iterdir()
    return sorted(path.name for path in folders if path.is_dir() and not path.name.startswith((".", "__")))


def contest_folders() -> list[Path]:
    """The problems of the contest in the working folder, if it is one."""
    here = Path.cwd()
    manifests = sorted(here.glob(f"{CONTEST_TESTS}/[!.]*/problem.toml"))
    return [path.parent for path in manifests]


def in_contest(folder: Path) -> bool:
    return folder.parent.name == CONTEST_TESTS


def scripts_folder(folder: Path) -> Path:
    """Where the solutions of the problem in this folder lie."""
    root = folder.parent.parent
    return root if in_contest(folder) else root / "solutions"


def scripts_of(folder: Path) -> list[Path]:
    return [path for path in programs_in(scripts_folder(folder)) if path.stem == folder.name]


def contest_folder_named(name: str) -> Path | None:
    return next((folder for folder in contest_folders() if folder.name.lower() == name.lower()), None)


def folder_named(name: str) -> Path | None:
    """The problem that has this name here, or this path in any set, or else the one whose name starts so."""
    if folder := contest_folder_named(name):
        return folder
    root, path = find_problem_set(), Path(name)
    names = problem_names(root) if root else []
    if path.exists() and name not in names:
        path = path.resolve()
        return path if path.is_dir() and path.parent.name == "testdata" else None
    fitting = [name] if name in names else [other for other in names if other.startswith(name)]
    if len(fitting) > 1:
        raise JudgeError(f"{name} could be {some(fitting, 6)}")
    return root / "testdata" / fitting[0] if root and fitting else None


def attempted_by(solution: Path) -> Path | None:
    """The problem of a set that a file such as practice/NAME.py is named for."""
    for root in solution.parents[:3]:
        if _is_problem_set(root) and (root / "testdata" / solution.stem).is_dir():
            return root / "testdata" / solution.stem
    return None


def folder_of(solution: Path) -> Path | None:
    """The problem of a set that a solution belongs to by where it lies. It need have no problem.toml."""
    beside = solution.parent
    named_alike = beside.parent / "testdata" / solution.stem
    if beside.name == "solutions" and named_alike.is_dir():
        return named_alike
    for folder in solution.parents[:2]:
        if folder.parent.name == "testdata" and _is_problem_set(folder.parent.parent):
            return folder
    return None
