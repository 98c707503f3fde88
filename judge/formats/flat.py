"""Bare tests: inputs paired with answers in a folder, under the namings that other tools use."""

from __future__ import annotations

import os
import re
from collections.abc import Callable, Iterator, Mapping, Sequence
from pathlib import Path

from judge.formats.program_files import check_function
from judge.model import Case, Group, Problem
from judge.session import Session
from judge.text import shown_path, some

# .out comes late: where there are two, it is often a program's saved output.
ANSWER_SUFFIXES = (".ans", ".a", ".sol", ".ok", ".expected", ".out", ".output", ".out.gz")
_EXECUTABLE_STARTS = (b"\x7fELF", b"\xcf\xfa\xed\xfe")
_INPUT_WORD = re.compile(r"(?<![a-z])(inputs|input|in)(?![a-z])")
_ANSWER_WORDS = {
    "in": ("out", "ans", "exp", "output"),
    "input": ("output", "answer", "expected", "expected_output", "out", "ans"),
    "inputs": ("outputs", "answers", "expected"),
}
_DATA_SUFFIXES = ("", ".txt", ".dat")
_ANSWER_LIKE = re.compile(r".*\.(ans|out|out\.gz)|(.*/)?(\d+\.a|(output|out|ans)[-_]?\d+\.txt)|(.*/)?out(put)?/[^/]*")


def natural_order(name: str) -> list[str | int]:
    return [int(part) if index % 2 else part for index, part in enumerate(re.split(r"([0-9]+)", name))]


def load(folder: Path, session: Session) -> Problem:
    tests = Group("", tuple(find_cases(folder, session.note)))
    return Problem(folder.name, folder, tests, checkers=check_function(folder), bare=True)


def find_cases(
    folder: Path, note: Callable[[str], None], *, recursive: bool = True, skip: tuple[str, ...] = ()
) -> list[Case]:
    """Every input, in natural order. One with no answer is marked, for its user to refuse or to answer."""
    names = [name for name in _walk(folder, recursive) if name.partition("/")[0] not in skip]
    names = [name for name in names if not (name.endswith("a.out") and _is_executable(folder / name))]
    pairs = _paired(names)
    if not recursive:  # beside a solution, a scratch input.txt is no test unless it has an answer
        pairs = {given: answer for given, answer in pairs.items() if answer or not _is_scratch(given)}
    if orphans := _orphans(names, pairs):
        note(f"{shown_path(folder)}: no input for {some(sorted(orphans, key=natural_order))}")
    cases = []
    for given, name in _case_names(list(pairs)).items():
        answer = pairs[given] or os.path.splitext(given)[0] + ".out"
        cases.append(Case(name, folder / given, folder / answer, answered=bool(pairs[given])))
    return sorted(cases, key=lambda case: natural_order(case.name))


def _paired(names: Sequence[str]) -> dict[str, str | None]:
    """The inputs among some files, each with its answer if it has one."""
    exact, by_lower_case = set(names), {name.lower(): name for name in names}
    pairs: dict[str, str | None] = {}
    for name in names:
        stem = os.path.splitext(name)[0]
        for wanted in _answer_names(name.lower()):
            # A1.in and a1.in may both exist, so try the input's own spelling first.
            spelt = stem + wanted[len(stem) :] if wanted.startswith(stem.lower()) else wanted
            pairs[name] = spelt if spelt in exact else by_lower_case.get(wanted)
            if pairs[name]:
                break
    answers = set(pairs.values())
    return {given: answer for given, answer in pairs.items() if answer or given not in answers}


def _orphans(names: Sequence[str], pairs: Mapping[str, str | None]) -> list[str]:
    """The files that look like answers and belong to no input."""
    answers, stems = set(pairs.values()), {os.path.splitext(given)[0] for given in pairs}
    unused = (name for name in names if name not in answers and os.path.splitext(name)[0] not in stems)
    return [name for name in unused if _ANSWER_LIKE.fullmatch(name.lower()) and name != "a.out"]


def _case_names(inputs: Sequence[str]) -> dict[str, str]:
    """Each input's path without in/ or .in, unless two would then share a name."""
    short = {given: re.sub(r"(?i)^in(puts?)?/|\.(in|input|txt|dat)$", "", given) for given in inputs}
    return short if len(set(short.values())) == len(short) else {given: given for given in inputs}


def _is_executable(path: Path) -> bool:
    with open(path, "rb") as file:
        return file.read(4) in _EXECUTABLE_STARTS


def _is_scratch(name: str) -> bool:
    return name.lower() in ("input.txt", "in.txt", "input", "in", "makefile.in", "manifest.in", "requirements.in")


def _walk(folder: Path, recursive: bool) -> Iterator[str]:
    def fail(error: OSError) -> None:
        raise error

    for parent, subfolders, files in os.walk(folder, onerror=fail, followlinks=True):
        prefix = os.path.relpath(parent, folder) + "/"
        paired_folder = re.compile(r"(?i)(in|out)(puts?)?")
        subfolders[:] = [
            name
            for name in subfolders
            if not name.startswith((".", "__")) and (recursive or (prefix == "./" and paired_folder.fullmatch(name)))
        ]
        yield from (prefix.removeprefix("./") + name for name in files if not name.startswith("."))


def _answer_names(name: str) -> Iterator[str]:
    """Where the answer would be, if this lower-case name is an input's. Nothing for any other file."""
    folder, _, file = name.rpartition("/")
    stem, suffix = os.path.splitext(file)
    if stem.endswith(".in") and suffix[1:2].isdigit():  # sum.in.1a
        yield from (os.path.join(folder, stem.removesuffix(".in") + other + suffix) for other in (".ans", ".out"))
    elif suffix in (*_DATA_SUFFIXES, ".in", ".input"):
        files = [] if suffix in _DATA_SUFFIXES else [stem + other for other in ANSWER_SUFFIXES]
        if file.isdigit():
            files = [file + other for other in ANSWER_SUFFIXES]
        if word := _INPUT_WORD.search(stem):
            files += [file[: word.start()] + other + file[word.end() :] for other in _ANSWER_WORDS[word[0]]]
        yield from (os.path.join(folder, other) for other in files)
        above, _, last = folder.rpartition("/")
        for other_folder in _ANSWER_WORDS.get(last, ()):
            for other in (file, *files, *(stem + other for other in ANSWER_SUFFIXES)):
                yield os.path.join(above, other_folder, other)
