"""Which format holds for a problem. Every command that makes or shrinks inputs asks here."""

from __future__ import annotations

import time
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import NamedTuple

from judge.formats import saved
from judge.model import MIB, JudgeError
from judge.model.cases import Case
from judge.model.problem import Problem
from judge.search.notation.format import InputFormat
from judge.search.notation.parser import load
from judge.search.reading.constraints import flags_for
from judge.search.reading.plain import Statement, statement_of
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
    session: Session,
    problem: Problem,
    told: Told | None = None,
    examples: Sequence[bytes] | None = None,
    *,
    must_agree: bool = True,
) -> Readings:
    """What the user names comes first, then the stored format, then the package's statement, then the tests alone."""
    told = told or Told()
    if path := told.format or (not told.statement and stored_format(problem)):
        return Readings(
            (_agreeing(path, session, problem) if must_agree else load(path),), shown_path(path), stated=True
        )
    statement = statement_of(text_from(told.statement)) if told.statement else _own_statement(session, problem)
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
    """Tests that lie around a solution may be in several folders, so the one that is its alone comes first."""
    folders = [problem.folder]
    if (own := own_folder(problem)) and (problem.bare or own.resolve() == problem.folder.resolve()):
        folders = [own, problem.folder, *dict.fromkeys(case.input.parent for case in problem.cases), own.parents[1]]
    return next((folder / FILE_NAME for folder in folders if (folder / FILE_NAME).is_file()), None)


def own_folder(problem: Problem) -> Path | None:
    """test/NAME/ beside its solution, which no other problem shares."""
    source = problem.solutions[0].source if problem.solutions else None
    return source.path.parent / "test" / source.path.stem if source and not source.command else None


def examples_of(session: Session, problem: Problem) -> list[bytes]:
    examples = [data for _, data in _smallest_tests(session, problem) if data.strip()]
    if not examples and any(case.input.stat().st_size > MOST_INPUT_BYTES for case in _tests(problem)):
        raise JudgeError("every test is too large to learn the format from; write a --format")
    return examples


def _tests(problem: Problem) -> list[Case]:
    """What an earlier search saved may be invalid, and so may an input that someone wrote but never answered."""
    cases = [case for case in problem.cases if case.input.is_file() and not saved.is_marked(case)]
    return [case for case in cases if case.answered] or cases


def _smallest_tests(session: Session, problem: Problem) -> Iterator[tuple[str, bytes]]:
    taken = 0
    for case in sorted(_tests(problem), key=lambda case: (case.input.stat().st_size, case.name))[:_MOST_EXAMPLES]:
        if taken + case.input.stat().st_size > (_EXAMPLE_BYTES if taken else MOST_INPUT_BYTES):
            return
        data = session.clean_file(case.input).read_bytes()
        taken += len(data.strip())
        yield case.name, data


def _agreeing(path: Path, session: Session, problem: Problem) -> InputFormat:
    """A format that the problem's own tests break is wrong, or is another problem's."""
    format = load(path)
    for name, data in _smallest_tests(session, problem):
        if fault := format.stated().check(data):
            raise JudgeError(f"{shown_path(path)} is not the format of the test {name}: {fault}")
    return format


def _own_statement(session: Session, problem: Problem) -> Statement | None:
    """Nobody asked for it, so one that cannot be read stops nothing, and stated [bounds] come first."""
    path = None if problem.bare or problem.toolkit.bounds else statement_in(problem.folder)
    try:
        return statement_of(text_from(str(path))) if path else None
    except JudgeError as error:
        session.note(f"the problem's statement is not used: {error}")
        return None
