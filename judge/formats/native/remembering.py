"""Writing a run's rules into problem.toml, for `judge run --remember`."""

from __future__ import annotations

import os
from pathlib import Path
from typing import Any

import tomlkit

from judge.files import write_file
from judge.formats import NATIVE, format_of
from judge.formats.finder import home_of
from judge.formats.nearby import Neighbourhood
from judge.model import MIB, JudgeError
from judge.model.problem import Problem
from judge.model.programs import PROTOCOLS
from judge.model.rules import COMPARISONS
from judge.session import Session
from judge.text import shown_path


def remember(problem: Problem, session: Session) -> Path:
    """Returns the file. Its other keys and its comments stay."""
    folder = _folder_for(problem, session)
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


def _folder_for(problem: Problem, session: Session) -> Path:
    """Bare tests may lie among other problems', so their rules go to test/NAME/, which is one problem's alone."""
    solution, folder = problem.solutions[0], problem.folder
    if not (format_of(folder) or solution.source.command or solution.handed_in):
        path = solution.source.path
        home = home_of(path)
        folder = home[0] if home else Neighbourhood(path, session).folder_for_rules()
    if (known := format_of(folder)) and known is not NATIVE:
        raise JudgeError(f"--remember: {shown_path(folder)} is {known.title}, and states its own rules")
    if folder.is_relative_to(session.pool.scratch):
        raise JudgeError("--remember cannot write into a zip; unpack it")
    return folder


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
