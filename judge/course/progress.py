"""How far a solution has got, and what the practice folder remembers of it."""

from __future__ import annotations

from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path

from judge.course.levels import read_course
from judge.files import write_file
from judge.model.problem import Problem
from judge.results import Outcome
from judge.text import escape


def practice_folder(problem_folder: Path) -> Path:
    return problem_folder.parent.parent / "practice"


def remembered(problem_folder: Path, name: str) -> int | None:
    try:
        return int((practice_folder(problem_folder) / ".progress" / name).read_bytes())
    except (OSError, ValueError):
        return None


def remember(problem_folder: Path, name: str, count: int) -> None:
    write_file(practice_folder(problem_folder) / ".progress" / name, b"%d\n" % count)


def level_lines(problem: Problem, outcome: Outcome, *, keep: bool) -> Iterator[str]:
    """Which levels are passed, and what the next one needs. `problem` still has all its cases.

    With `keep`, the level of an attempt in the practice folder is remembered for `judge practice`.
    """
    course = read_course(problem.folder)
    if not course.levels or outcome.verdict in ("CE", "JE"):
        return
    accepted = {result.case for result in outcome.results if result.verdict == "AC"}
    unmet = [course.level_of(case.name) for case in problem.cases if case.name not in accepted]
    passed = min(unmet, default=len(course.levels) + 1) - 1
    attempt = outcome.solution.source.path.resolve()
    if keep and attempt.parent == practice_folder(problem.folder).resolve():
        with suppress(OSError):  # a folder that cannot be written is no reason to lose the verdict
            remember(problem.folder, attempt.name, passed)

    for number, level in enumerate(course.levels, 1):
        heading = escape(f"level {number} of {len(course.levels)}, {level.name}")
        if number > passed:
            yield f"{heading}, needs {escape(level.needs)}"
            break
        yield f"{heading}: passed"
    if passed and {result.verdict for result in outcome.failures} in ({"TLE"}, {"MLE"}, {"TLE", "MLE"}):
        yield "Your method is right on every case that it finished. Only its time or memory is too much."
