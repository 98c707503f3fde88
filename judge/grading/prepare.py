"""Getting problems ready to be judged: the cases chosen, their files made, the time limit final."""

from __future__ import annotations

import math
import os
from collections.abc import Sequence
from pathlib import Path

from judge.grading.run import build_solutions, outcomes
from judge.model import Case, DerivedTime, JudgeError, Problem, Solution
from judge.session import Session
from judge.text import shown_path, some, suggestion

_SECONDS_WHILE_DERIVING = 30.0


def prepare(session: Session, problems: Sequence[Problem], case: str | None = None) -> list[Problem]:
    for problem in problems:
        if reason := why_nothing_to_judge(problem):
            raise JudgeError(reason)
        if problem.incomplete and case is None:
            raise JudgeError(problem.incomplete)
    chosen = problems if case is None else _with_only_case(problems, case)
    answered = [with_answers(session, problem) for problem in chosen]
    for problem in answered:
        if problem.make_tests:
            problem.make_tests(problem.cases, False)
    return [session.stretched(_with_time_limit(session, problem)) for problem in answered]


def why_nothing_to_judge(problem: Problem) -> str:
    """Empty when there is something. Having nothing must never look like a pass."""
    if not problem.cases and problem.incomplete:
        return problem.incomplete
    if not problem.cases:
        return f"no tests in {shown_path(problem.folder)}: looked for NAME.in with NAME.out or NAME.ans, and the like"
    if not problem.solutions:
        hint = f": expected {problem.solutions_hint}" if problem.solutions_hint else ""
        return f"{problem.name} has no solution to judge{hint}"
    return ""


def with_answers(session: Session, problem: Problem) -> Problem:
    """An input with no answer is an error, but for an interactor, which may need none and gets an empty one."""
    missing = [os.path.relpath(case.input, problem.folder) for case in problem.cases if not case.answered]
    if not missing:
        return problem
    if not problem.interactor:
        raise JudgeError(f"{shown_path(problem.folder)}: no answer file for {some(missing)}")
    empty = session.pool.new_path()
    empty.touch()
    tests = problem.tests.with_each(lambda case: case if case.answered else case._replace(answer=empty))
    return problem._replace(tests=tests)


def _with_only_case(problems: Sequence[Problem], name: str) -> list[Problem]:
    """The problems that have the case, by its whole name or its path, or else by its last part."""
    path = Path(name).resolve()

    def named_in_full(case: Case) -> bool:
        return case.name == name or case.input == path

    def named_in_short(case: Case) -> bool:
        return name in (case.name.rpartition("/")[2], case.input.name)

    chosen = []
    for problem in problems:
        cases = problem.cases
        tests = problem.tests.only(named_in_full if any(map(named_in_full, cases)) else named_in_short)
        if tests.members:
            chosen.append(problem._replace(tests=tests, whole=tests == problem.tests))
    if not chosen:
        known = (case.name for problem in problems for case in problem.cases)
        raise JudgeError(f"no case named {name}{suggestion(name, known)}")
    return chosen


def _with_time_limit(session: Session, problem: Problem) -> Problem:
    derived, problem = problem.derived_time, problem._replace(derived_time=None)
    if derived is None:
        return problem
    trials = [_timing_trial(problem, derived, solution) for solution in derived.solutions]
    built = build_solutions(session, [trial for trial in trials if trial.tests.members], may_be_empty=True)
    results = (result for outcome in outcomes(session, built) for result in outcome.results)
    times = [result.cpu_seconds for result in results if result.verdict not in ("CE", "TLE")]
    if not times:
        session.note(f"{problem.name}: no submission can set the time limit, so it is {problem.limits.seconds:g} s")
        return problem
    slowest = max(times)
    seconds = max(1, math.ceil(slowest * derived.multiplier / derived.resolution)) * derived.resolution
    session.note(
        f"{problem.name}: the time limit is {seconds:g} s, from {derived.multiplier:g} x {slowest:.2f} s rounded up"
    )
    return problem._replace(limits=problem.limits._replace(seconds=seconds))


def _timing_trial(problem: Problem, derived: DerivedTime, solution: Solution) -> Problem:
    """One solution, with time to spare, on the cases where it must be fast enough."""
    rules = [rule for rule in solution.expected.rules if rule.sets_time_limit] if solution.expected else []
    tests = derived.tests.only(lambda case: any(rule.cases is None or case.name in rule.cases for rule in rules))
    limits = problem.limits._replace(seconds=_SECONDS_WHILE_DERIVING)
    return problem._replace(tests=tests, solutions=(solution,), limits=limits, whole=False)
