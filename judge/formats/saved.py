"""Tests that a search saved for a lone solution. NAME.solution, beside NAME.in, says whose each one is."""

from __future__ import annotations

import os
from codecs import BOM_UTF8
from pathlib import Path

from judge.files import write_file
from judge.formats.flat import read_folder
from judge.model.cases import Case

FOLDER = "edge"
_MARK = ".solution"
_FOLDERS_UP = 4


def folder_for(solution: Path, package: Path | None) -> Path:
    """The working folder's if the solution's next run looks there. It is never inside the solution's package."""
    if Path.cwd() in solution.parents[:_FOLDERS_UP]:
        return Path.cwd() / FOLDER
    return (package or solution).parent / FOLDER


def mark(given: Path, solution: Path) -> None:
    """Have the solution's next plain run include this input."""
    path = given.with_suffix(_MARK)
    owners = [*_owners(given), os.path.relpath(os.path.abspath(solution), given.parent.resolve())]
    write_file(path, os.fsencode("".join(f"{owner}\n" for owner in dict.fromkeys(owners))))


def is_marked(case: Case) -> bool:
    return case.input.with_suffix(_MARK).exists()


def cases_of(solution: Path) -> list[Case]:
    """Those saved for it, or for its twin in another language, from here or from a folder above it."""
    wanted = _without_language(solution)
    cases = []
    for parent in dict.fromkeys([*solution.parents[:_FOLDERS_UP], Path.cwd()]):
        folder = parent / FOLDER
        if not folder.is_dir() or not any(folder.glob(f"*{_MARK}")):
            continue
        for case in read_folder(folder, recursive=False).cases:
            owners = (_without_language(folder.resolve() / owner) for owner in _owners(case.input))
            if wanted in owners:
                cases.append(case._replace(name=os.path.relpath(folder / case.name, solution.parent)))
    return list({case.input.resolve(): case for case in cases}.values())


def _without_language(program: Path) -> tuple[Path, str]:
    return program.parent.resolve(), program.stem


def _owners(given: Path) -> list[str]:
    path = given.with_suffix(_MARK)
    lines = path.read_bytes().removeprefix(BOM_UTF8).splitlines() if path.is_file() else []
    return [os.fsdecode(line.strip()) for line in lines if line.strip()]
