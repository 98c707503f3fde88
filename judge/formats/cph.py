"""The tests and limits that the cph editor extension keeps in .cph/.NAME.EXT_HASH.prob, beside a solution."""

from __future__ import annotations

import hashlib
import json
import os
import re
from pathlib import Path, PureWindowsPath
from typing import Any

from judge.formats.nearby import with_more_tests
from judge.model import MIB, JudgeError
from judge.model.cases import Case, Group
from judge.model.judging import Judging
from judge.model.problem import Problem
from judge.model.programs import Checker, Source
from judge.model.rules import Comparison, IoFiles, Limits
from judge.session import Session
from judge.settings import Table
from judge.text import shown_path, some

MAKES_UP_MEMORY = ("UVa Online Judge",)  # the browser extension sends a limit that the site does not state


def added_to(problem: Problem, solution: Path, session: Session) -> Problem:
    """The problem with the editor's tests for this solution, beside any in files."""
    editors = _load(solution, session)
    if editors is None:
        return problem
    if problem.judging.comparison == Comparison():  # cph ignores white space at both ends of each line
        trimmed = editors.tests.with_each(lambda case: case._replace(comparison=Comparison("trimmed")))
        editors = editors._replace(tests=trimmed)
    if not problem.bare:
        return with_more_tests(problem, editors.cases)
    # The limits are the editor's, as is the checker if it has one.
    folder = problem.folder if problem.cases else editors.folder
    both = with_more_tests(editors, problem.cases)._replace(folder=folder, coverage=problem.coverage)
    return both.with_judging(checkers=editors.judging.checkers or problem.judging.checkers)


def _load(solution: Path, session: Session) -> Problem | None:
    """None unless cph has tests for this solution."""
    found = _stored_for(solution)
    if found is None:
        return None
    path, stored = found
    folder = session.pool.new_path()
    folder.mkdir()
    session.names_in_scratch[folder] = shown_path(path)
    interactive, checker = stored.flag("interactive"), _checker(stored, solution)
    if interactive:
        session.note(f"{shown_path(path)} is of an interactive problem, so its tests need --interactor")
    megabytes = 512 if stored.text("group") in MAKES_UP_MEMORY else _limit(stored, "memoryLimit", 512)
    cases = []
    for number, (given, answer) in enumerate(_tests(stored), 1):
        case = Case(f"cph/{number}", folder / f"{number}.in", folder / f"{number}.out")
        for file, text in ((case.input, given), (case.answer, answer)):
            file.write_bytes(text.replace("\r\n", "\n").encode(errors="replace"))
        # cph's checkers are not shown the answer.
        cases.append(case._replace(answered=bool(checker or answer.strip()) and not interactive))
    return Problem(
        solution.stem,
        folder,
        Group("", tuple(cases)),
        title=stored.text("name"),
        limits=Limits(_limit(stored, "timeLimit", 2000) / 1000, int(megabytes * MIB)),
        bare=True,
        judging=Judging(checkers=(checker,) if checker else (), io_files=_io_files(stored)),
    )


def _stored_for(solution: Path) -> tuple[Path, Table] | None:
    """The hash is of the solution's path, so after a move only the start of the name fits."""
    pattern = re.compile(re.escape(f".{solution.name}_") + r"([0-9a-f]{32})\.prob")
    current = hashlib.md5(os.fsencode(solution), usedforsecurity=False).hexdigest()
    paths = sorted(path for path in (solution.parent / ".cph").iterdir() if pattern.fullmatch(path.name))
    with_tests = [(path, stored) for path in paths if _tests(stored := _read(path))]
    if len({tuple(_tests(stored)) for _, stored in with_tests}) > 1:
        names = [path.name for path, _ in with_tests]
        with_tests = [(path, stored) for path, stored in with_tests if current in path.name]
        if not with_tests:
            raise JudgeError(f".cph has different tests for {solution.name} in {some(names)}; remove all but one")
    return next(iter(with_tests), None)


def _read(path: Path) -> Table:
    try:
        values = json.loads(path.read_bytes())
    except (ValueError, RecursionError) as error:
        raise JudgeError(f"{shown_path(path)} is not JSON that can be read: {error}") from None
    if not isinstance(values, dict):
        raise JudgeError(f"{shown_path(path)} must hold a JSON object")
    return Table({key: value for key, value in values.items() if value is not None}, path)


def _tests(stored: Table) -> list[tuple[str, str]]:
    """Without the blank ones that wait in the editor to be filled in."""
    pairs = ((test.text("input"), test.text("output")) for test in stored.array("tests"))
    return [(given, answer) for given, answer in pairs if given.strip() or answer.strip()]


def _limit(stored: Table, key: str, default: float) -> float:
    return default if stored.values.get(key) == 0 else stored.positive(key, default)


def _io_files(stored: Table) -> IoFiles | None:
    """The browser extension's message is stored whole, with any files that the problem uses."""
    streams: list[Any] = [stored.values.get(key) for key in ("input", "output")]
    named = (stream.get("fileName") if isinstance(stream, dict) else None for stream in streams)
    files = IoFiles(*(str(name or "") for name in named))
    return files if any(files) and not files.fault() else None


def _checker(stored: Table, solution: Path) -> Checker | None:
    named = stored.text("customCheckerPath").strip()
    if not named:
        return None
    moved_along = solution.parent / PureWindowsPath(named).name
    path = next(filter(Path.is_file, (solution.parent / named, moved_along)), None)
    if path is None:
        raise stored.error("customCheckerPath", f"names {named}, which is neither there nor beside the solution")
    return Checker(Source(path), "cph")
