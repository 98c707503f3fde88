"""Writing a run's rules into problem.toml, for `judge run --remember`."""

from __future__ import annotations

import os
from pathlib import Path
from typing import Any

import tomlkit

from judge.files import write_file
from judge.formats import NATIVE, format_of
from judge.formats.native.problem_set import CONTEST_TESTS
from judge.model import MIB, JudgeError
from judge.model.problem import Problem
from judge.model.programs import PROTOCOLS
from judge.model.rules import COMPARISONS
from judge.text import shown_path


def remember(problem: Problem, tests_were_named: bool) -> Path:
    """Returns the file. Its other keys and its comments stay."""
    folder = _folder_for(problem, tests_were_named)
    path = folder / NATIVE.marker
    document = tomlkit.parse(path.read_text("utf-8-sig") if path.exists() else "format = 1\n")
    for table, values in _settings(problem, folder).items():
        for key, value in values.items():
            if value is not None:
                document.setdefault(table, tomlkit.table())[key] = value
            elif key in document.get(table, {}):
                del document[table][key]
    write_file(path.resolve(), tomlkit.dumps(document).encode())
    return path


def _folder_for(problem: Problem, tests_were_named: bool) -> Path:
    """Bare tests may lie among other problems', so their rules go to test/NAME/, which is one problem's alone."""
    known = format_of(problem.folder)
    if known is NATIVE or (known is None and not problem.bare):
        return problem.folder
    if known:
        raise JudgeError(f"--remember: {shown_path(problem.folder)} is {known.title}, and states its own rules")
    source = problem.solutions[0].source
    if tests_were_named or source.command or problem.folder.parent.parent == source.path.parent.resolve():
        return problem.folder
    return source.path.parent / CONTEST_TESTS / source.path.stem


def _settings(problem: Problem, folder: Path) -> dict[str, dict[str, Any]]:
    """None is for a key that must not be there."""
    judging, comparison = problem.judging, problem.judging.comparison
    referees = {"checker": next(iter(judging.checkers), None), "interactor": judging.interactor}
    compare: dict[str, Any] = {
        "mode": comparison.mode if comparison.mode in COMPARISONS[1:] else None,
        "tolerance": comparison.absolute,
        "ignore_case": comparison.ignore_case or None,
        "protocol": None,
    }
    for key, referee in referees.items():
        compare[key] = referee and os.path.relpath(referee.source.path.resolve(), folder.resolve())
        if referee and referee.protocol in PROTOCOLS:
            compare["protocol"] = referee.protocol
        elif referee and referee.protocol == "cph":
            raise JudgeError("--remember cannot store a checker of the cph editor")
    if not judging.checkers and (folder / "check.py").exists():
        raise JudgeError(f"--remember: {shown_path(folder / 'check.py')} would still decide; remove it first")
    files = judging.io_files
    return {
        "limits": {"time": problem.limits.seconds, "memory": problem.limits.memory // MIB},
        "compare": compare,
        "files": {"input": files and (files.input or None), "output": files and (files.output or None)},
    }
