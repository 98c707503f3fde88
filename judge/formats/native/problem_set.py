"""A problem set: a folder that holds solutions/ and testdata/."""

from __future__ import annotations

from pathlib import Path

from judge.formats.program_files import programs_in


def find_problem_set() -> Path | None:
    """The nearest one, from the working folder upward."""
    here = Path.cwd()
    return next(filter(_is_problem_set, (here, *here.parents)), None)


def _is_problem_set(folder: Path) -> bool:
    return (folder / "solutions").is_dir() and (folder / "testdata").is_dir()


def problem_names(root: Path) -> list[str]:
    folders = (root / "testdata").iterdir()
    return sorted(path.name for path in folders if path.is_dir() and not path.name.startswith((".", "__")))


def scripts_named(root: Path, name: str) -> list[Path]:
    return [path for path in programs_in(root / "solutions") if path.stem == name]


def folder_named(name: str) -> Path | None:
    """The problem that goes by this name in the nearest set, or that has this path in any set."""
    root = find_problem_set()
    if root and name in problem_names(root):
        return root / "testdata" / name
    path = Path(name).resolve()
    return path if path.is_dir() and path.parent.name == "testdata" else None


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
