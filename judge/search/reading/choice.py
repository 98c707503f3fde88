"""Which format holds for a problem. Every command that makes or shrinks inputs asks here."""

from __future__ import annotations

import time
from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

from judge.formats import saved
from judge.model import MIB, JudgeError
from judge.model.problem import Problem
from judge.search.notation.format import InputFormat
from judge.search.notation.parser import load
from judge.search.reading.constraints import flags_for
from judge.search.reading.plain import statement_of
from judge.search.reading.readings import readings_of
from judge.search.reading.source import statement_in, text_from
from judge.session import Session
from judge.text import plural, shown_path

FILE_NAME = "input.format"
MOST_INPUT_BYTES = 32 * MIB  # a larger input is not read: its values would take gigabytes
_MOST_EXAMPLES, _EXAMPLE_BYTES = 24, 100_000
_SEARCH_SECONDS = 10


class Told(NamedTuple):
    """What the user said."""

    format: Path | None = None
    statement: str | None = None  # a file, "-" or a URL


class Readings(NamedTuple):
    formats: tuple[InputFormat, ...]  # the likeliest first; if there is none, the last note says why
    origin: str
    notes: tuple[str, ...] = ()
    stated: bool = False  # whether it comes from a file in the notation


def formats_for(
    session: Session, problem: Problem, told: Told | None = None, examples: Sequence[bytes] | None = None
) -> Readings:
    """What the user names comes first, then the stored format, then the package's statement, then the tests alone."""
    told = told or Told()
    if path := told.format or (told.statement is None and stored_format(problem)):
        return Readings((load(path),), shown_path(path), stated=True)
    source = told.statement or statement_in(problem.folder)
    statement = statement_of(text_from(str(source))) if source else None
    examples = examples_of(session, problem) if examples is None else examples
    origin = ("the statement and " if statement else "") + plural(len(examples), "test")
    if not examples:
        return Readings((), origin, ("there is no test to learn the input's format from; name --tests or --format",))
    readings = readings_of(examples, statement, time.monotonic() + _SEARCH_SECONDS)
    if not readings:
        return Readings((), origin, (f"the layout of the input was not understood from {origin}; write a --format",))
    flags = flags_for(statement, problem.judging) if statement else ()
    return Readings(tuple(reading.format for reading in readings), origin, (*readings[0].notes, *flags))


def stored_format(problem: Problem) -> Path | None:
    path = problem.folder / FILE_NAME
    return path if path.is_file() else None


def examples_of(session: Session, problem: Problem) -> list[bytes]:
    """The inputs of the problem's smallest tests. What an earlier search saved may be invalid, and is left out."""
    cases = [case for case in problem.cases if case.input.is_file() and not saved.is_marked(case)]
    examples: list[bytes] = []
    for case in sorted(cases, key=lambda case: (case.input.stat().st_size, case.name))[:_MOST_EXAMPLES]:
        size = case.input.stat().st_size
        if examples and size + sum(map(len, examples)) > _EXAMPLE_BYTES:
            break
        if size > MOST_INPUT_BYTES:
            raise JudgeError(f"the smallest test, {case.name}, is too large to learn the format from; write a --format")
        if (data := session.clean(case._replace(answer=case.input)).input.read_bytes()).strip():
            examples.append(data)
    return examples
