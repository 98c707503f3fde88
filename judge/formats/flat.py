"""Bare tests: a folder of inputs and answers, with no file that states limits."""

from __future__ import annotations

import os
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import NamedTuple

from judge.formats import naming
from judge.formats.listing import list_files
from judge.model.cases import Case
from judge.text import shown_path, some

_EXECUTABLE_STARTS = (b"\x7fELF", b"\xcf\xfa\xed\xfe")
_ARCHIVES = (".zip", ".7z", ".rar", ".tar", ".tgz", ".tar.gz", ".tar.xz")
# Beside a solution these are no test, unless they have an answer.
_SCRATCH = ("input.txt", "in.txt", "inp.txt", "input", "in", "makefile.in", "manifest.in", "requirements.in")


class Contents(NamedTuple):
    """What a folder holds. Names are relative to it."""

    folder: Path
    files: Sequence[str]
    cases: Sequence[Case]  # in natural order; one with no answer is marked, for its user to refuse or to answer
    broken: Sequence[str]  # parts of tests that cannot be judged
    strays: Sequence[str]  # other answers with no input
    rivals: Sequence[tuple[str, str]] = ()  # an answer, and another file that might have been it
    only_tests: bool = False  # it is a folder for tests, and not one that solutions share

    def only(self, wanted: Callable[[str], bool]) -> Contents:
        """With just the cases and files whose names are wanted."""
        files, broken, strays = (list(filter(wanted, names)) for names in (self.files, self.broken, self.strays))
        cases = [case for case in self.cases if wanted(case.name)]
        return self._replace(files=files, cases=cases, broken=broken, strays=strays)

    def note_strays(self, note: Callable[[str], None]) -> None:
        if self.strays:
            note(f"{shown_path(self.folder)}: no input for {some(self.strays)}")
        if zips := [name for name in self.files if name.lower().endswith(_ARCHIVES)] if self.only_tests else []:
            note(f"{shown_path(self.folder)}: no test in {some(zips)} is judged; --tests reads a zip")
        answers = {case.answer for case in self.cases} if self.rivals else ()
        for used, other in self.rivals:
            if self.folder / used in answers and _differ(self.folder / used, self.folder / other):
                note(f"{shown_path(self.folder)}: {used} is taken for the answer, and not {other}, which differs")
                break

    def why_incomplete(self) -> str:
        if not self.broken:
            return ""
        advice = "an input must be there, plain or gzipped; restore it, or remove the rest of that test"
        return f"{shown_path(self.folder)}: no input for {some(self.broken)} can be read: {advice}"


def read_folder(folder: Path, *, recursive: bool = True, skip: tuple[str, ...] = ()) -> Contents:
    files = list_files(folder, recursive=recursive, skip=skip)
    files = [name for name in files if not (name.endswith("a.out") and _is_executable(folder / name))]
    pairs = naming.paired(files)
    if not recursive:
        pairs = {given: answer for given, answer in pairs.items() if answer or not _is_scratch(folder, given)}
    cases = []
    for given, name in naming.case_names(list(pairs)).items():
        answer = pairs[given] or os.path.splitext(given)[0] + ".out"
        cases.append(Case(name, folder / given, folder / answer, answered=bool(pairs[given])))
    cases.sort(key=lambda case: naming.natural_order(case.name))
    broken, strays = (sorted(names, key=naming.natural_order) for names in naming.unpaired(files, pairs))
    return Contents(folder, files, cases, broken, strays, naming.passed_over(files, pairs), recursive)


def _differ(one: Path, other: Path) -> bool:
    import filecmp

    return one.is_file() and other.is_file() and not filecmp.cmp(one, other, shallow=False)


def _is_scratch(folder: Path, name: str) -> bool:
    return name.lower() in _SCRATCH or _is_executable(folder / name)  # 1000.cpp is often built as 1000


def _is_executable(path: Path) -> bool:
    if not path.is_file():
        return False
    with open(path, "rb") as file:
        return file.read(4) in _EXECUTABLE_STARTS
