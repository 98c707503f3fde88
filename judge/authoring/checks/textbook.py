"""Each level has cases, and the textbook solution passes its own level."""

from __future__ import annotations

from collections.abc import Iterator

from judge.authoring.checks import Conclusion, Subject, conclusions
from judge.course.levels import read_course, up_to_level
from judge.grading.run import BuiltSolution, build_solutions, outcomes
from judge.process.warm import warmed
from judge.results import Result


def check(subject: Subject) -> Iterator[Conclusion]:
    session, problem = subject.session, subject.problem
    course = read_course(problem.folder)
    if not course.levels:
        return
    used = {course.level_of(case.name) for case in problem.cases}
    faults = [f"no case is in level {number}" for number in range(1, len(course.levels) + 1) if number not in used]
    textbook = tuple(one for one in problem.toolkit.rivals if one.source.path.stem == "textbook")
    level = up_to_level(problem, course.textbook_level)._replace(solutions=textbook)
    passed = "each has cases"
    for outcome in outcomes(session, [*map(_forked, build_solutions(session, [level], may_be_empty=True))]):
        passed = f"{outcome.solution.name} passes level {course.textbook_level} of {len(course.levels)}"
        for result in outcome.failures[:1]:
            faults.append(f"{outcome.solution.name} gets {result.verdict} on {result.case}, which is in its level")
    yield from conclusions(faults, passed)


def _forked(built: BuiltSolution) -> BuiltSolution:
    """Most cases of a first level take less time than Python does to start."""
    if isinstance(built.program, Result):
        return built
    return built._replace(grader=built.grader.warmed(), program=warmed(built.program))
