"""Bare tests: a folder of inputs and answers, with no file that states limits."""

from __future__ import annotations

import os
from collections import deque
from collections.abc import Collection, Sequence
from pathlib import Path
from typing import NamedTuple

from judge.formats import naming
from judge.model import JudgeError
from judge.model.cases import Case
from judge.text import shown_path, some

_EXECUTABLE_STARTS = (b"\x7fELF", b"\xcf\xfa\xed\xfe")
ARCHIVES = (".zip", ".7z", ".rar", ".tar", ".tgz", ".tar.gz", ".tar.xz")
# Beside a solution these are no test, unless they have an answer.
_SCRATCH = ("input.txt", "in.txt", "inp.txt", "input", "in", "makefile.in", "manifest.in", "requirements.in")


class Contents(NamedTuple):
    """What a folder holds. Names are relative to it."""

    folder: Path
    files: Sequence[str]
    cases: Sequence[Case]  # in natural order; one with no answer is marked, for its user to refuse or to answer
    broken: Sequence[str]  # parts of tests that cannot be judged
    rivals: Sequence[tuple[str, str]] = ()  # an answer, and another file that might have been it

    def without(self, inputs: Collection[Path]) -> Contents:
        """Without these tests, and without the subfolders in which that leaves none."""
        if not inputs:
            return self
        cases = [case for case in self.cases if case.input not in inputs]
        emptied = {_top(case.name) for case in self.cases} - {_top(case.name) for case in cases} - {""}
        files = [name for name in self.files if _top(name) not in emptied]
        broken = [name for name in self.broken if self.folder / name not in inputs]
        return self._replace(files=files, cases=cases, broken=broken)

    def why_incomplete(self) -> str:
        where = shown_path(self.folder)
        if self.broken:
            advice = "an input must be there, plain or gzipped; restore or unpack it, or remove the rest of that test"
            return f"{where}: no input for {some(self.broken)} can be read: {advice}"
        answers = {case.answer for case in self.cases} if self.rivals else ()
        for used, other in self.rivals:
            if self.folder / used in answers and _differ(self.folder / used, self.folder / other):
                return f"{where}: {used} and {other} differ, and either may be the answer; remove one"
        return ""


def read_folder(folder: Path, *, recursive: bool = True, skip: tuple[str, ...] = (), finds: bool = False) -> Contents:
    """With `finds`, an input at the top that a search marked as unchecked is a test too."""
    files = list_files(folder, recursive=recursive, skip=skip)
    files = [name for name in files if not (name.endswith("a.out") and _is_executable(folder / name))]
    pairs = naming.paired(files)
    broken = naming.unpaired(files, pairs)
    if recursive:
        broken += [name for name in files if name.lower().endswith(ARCHIVES) and _holds_more(folder / name, files)]
    else:
        pairs = {given: answer for given, answer in pairs.items() if answer or not _is_scratch(folder, given)}
    marks = {name for name in files if name.endswith(naming.UNCHECKED) and ("/" in name or not finds)}
    cases = []
    for given, name in naming.case_names(list(pairs)).items():
        stem = os.path.splitext(given)[0]
        if stem + naming.UNCHECKED not in marks:
            answer = pairs[given] or stem + ".out"
            cases.append(Case(name, folder / given, folder / answer, answered=bool(pairs[given])))
    cases.sort(key=lambda case: naming.natural_order(case.name))
    return Contents(folder, files, cases, sorted(broken, key=naming.natural_order), naming.passed_over(files, pairs))


def list_files(folder: Path, *, recursive: bool = True, skip: tuple[str, ...] = ()) -> list[str]:
    """Paths relative to the folder, without hidden ones. Even when not `recursive`, it looks into in/ and out/."""
    top = os.path.realpath(folder)
    names, seen = [], set()
    # Links go to the back, so that a folder is listed under its real name if it has one here.
    pending = deque([""])
    while pending:
        prefix = pending.popleft()
        real = os.path.realpath(folder / prefix) if prefix else top
        if real in seen or (prefix and Path(top).is_relative_to(real)):  # a link back up would bring in the neighbours
            continue
        seen.add(real)
        for entry in sorted(os.scandir(folder / prefix), key=lambda entry: entry.name):
            name = prefix + entry.name
            if entry.name.startswith(".") or name in skip:
                continue
            if entry.is_symlink() and not os.path.exists(entry):
                may_have_been_a_folder = not os.path.splitext(name)[1] and not naming.is_input(name)
                if recursive and may_have_been_a_folder:
                    raise JudgeError(f"{shown_path(entry.path)} is a link to {os.readlink(entry)}, which is not there")
                names.append(name)
            elif not entry.is_dir():
                names.append(name)
            elif not entry.name.startswith("__") and (recursive or prefix or name.lower() in naming.PAIRED_FOLDERS):
                if entry.is_symlink():
                    pending.append(name + "/")
                else:
                    pending.appendleft(name + "/")
    return names


def _top(name: str) -> str:
    return name.partition("/")[0] if "/" in name else ""


def _holds_more(archive: Path, files: Sequence[str]) -> bool:
    """Whether an archive may hold an input that has not been unpacked beside it."""
    import zipfile

    try:
        with zipfile.ZipFile(archive) as zipped:
            inputs = naming.paired([name for name in zipped.namelist() if not name.startswith("__MACOSX/")])
    except (zipfile.BadZipFile, OSError):
        return True
    return not set(map(os.path.basename, inputs)) <= set(map(os.path.basename, files))


def _differ(one: Path, other: Path) -> bool:
    return one.is_file() and other.is_file() and one.read_bytes().split() != other.read_bytes().split()


def _is_scratch(folder: Path, name: str) -> bool:
    return name.lower() in _SCRATCH or _is_executable(folder / name)  # 1000.cpp is often built as 1000


def _is_executable(path: Path) -> bool:
    if not path.is_file():
        return False
    with open(path, "rb") as file:
        return file.read(4) in _EXECUTABLE_STARTS
