"""The time limit of a problem that states none, from how long its own solutions take."""

from __future__ import annotations

import math
from collections.abc import Iterator

from judge.grading.agenda import run_of
from judge.grading.run import BuiltSolution, build_solutions
from judge.model.cases import Case
from judge.model.judging import DerivedTime
from judge.model.problem import Problem
from judge.model.solutions import Rule, Solution
from judge.results import Result
from judge.session import Session

_SECONDS_WHILE_DERIVING = 30.0


def with_derived_time(session: Session, problem: Problem, derived: DerivedTime) -> Problem:
    """What it runs is kept in the session, so that judging need not run it again."""
    setters = tuple(filter(_timing_rules, derived.solutions))
    others = tuple(solution for solution in problem.solutions if solution not in setters)
    limits = problem.limits._replace(seconds=_SECONDS_WHILE_DERIVING)
    # The others are built now too, so that no core waits for the last build of two batches.
    trial = problem._replace(tests=derived.tests, solutions=setters + others, limits=limits)
    tasks = []
    for built in build_solutions(session, [trial], may_be_empty=True):
        solution = built.solution
        kept: dict[object, Result] = {}
        if solution in problem.solutions:
            session.timed[problem.folder, solution.name, solution.source.path] = built.program, kept
        if solution in setters:
            tasks += [(built, case, kept) for case in _timed_cases(built)]
    times = []
    graded = session.pool.map(lambda worker, task: task[0].grade(worker, task[1]), tasks)
    for number, (result, (built, case, kept)) in enumerate(zip(graded, tasks), 1):
        session.progress(f"{number}/{len(tasks)} timing {built.solution.name}")
        kept[run_of(case)] = result
        times += [result.cpu_seconds] if result.verdict != "TLE" else []
    if not times:
        session.note(f"{problem.name}: no submission can set the time limit, so it is {problem.limits.seconds:g} s")
        return problem
    slowest = max(times)
    seconds = max(1, math.ceil(slowest * derived.multiplier / derived.resolution)) * derived.resolution
    session.note(
        f"{problem.name}: the time limit is {seconds:g} s, from {derived.multiplier:g} x {slowest:.2f} s rounded up"
    )
    return problem._replace(limits=problem.limits._replace(seconds=seconds))


def _timing_rules(solution: Solution) -> list[Rule]:
    return [rule for rule in solution.expected.rules if rule.sets_time_limit] if solution.expected else []


def _timed_cases(built: BuiltSolution) -> Iterator[Case]:
    """Those on which it must be fast enough, and only one of those that share their files."""
    rules = _timing_rules(built.solution)
    cases = (case for case in built.cases if any(rule.cases is None or case.name in rule.cases for rule in rules))
    return iter({run_of(case): case for case in cases if case.answered}.values())
