"""A problem's course.toml: its place in the course, its hints and its levels."""

from __future__ import annotations

from fnmatch import fnmatchcase
from pathlib import Path
from typing import NamedTuple

from judge.model import JudgeError
from judge.model.problem import Problem
from judge.settings import Table


class Level(NamedTuple):
    name: str
    needs: str
    patterns: tuple[str, ...]  # of its cases' names


class Course(NamedTuple):
    order: int
    hints: tuple[str, ...]
    levels: list[Level]
    textbook_level: int

    def level_of(self, case: str) -> int:
        """The last level that names the case. One that none names is in the last of all."""
        for number, level in reversed(list(enumerate(self.levels, 1))):
            if any(fnmatchcase(case, pattern) for pattern in level.patterns):
                return number
        return len(self.levels)


def read_course(folder: Path) -> Course:
    """Without a course.toml there are no hints and no levels."""
    path = folder / "course.toml"
    top = Table.read(path) if path.is_file() else Table({}, path)
    levels = [Level(table.text("name"), table.text("needs"), table.texts("cases")) for table in top.array("levels")]
    course = Course(top.integer("order", 0), top.texts("hints"), levels, top.integer("textbook_level", 1))
    top.finish()
    return course


def up_to_level(problem: Problem, number: int) -> Problem:
    """The problem with the cases of this level and of those before it."""
    course = read_course(problem.folder)
    last = len(course.levels)
    if not 1 <= number <= last:
        raise JudgeError(f"{problem.name} has no level {number}; " + (f"its last is {last}" if last else "it has none"))
    if number == last:
        return problem
    tests = problem.tests.only(lambda case: course.level_of(case.name) <= number)
    return problem._replace(tests=tests).with_coverage(whole=False)
