"""The time limit of a problem that states none, from how long its own solutions take."""

from __future__ import annotations

import math
from collections.abc import Hashable, Iterator, Mapping

from judge.grading.agenda import run_of
from judge.grading.credit import as_result_of
from judge.grading.run import BuiltSolution, build_solutions, outcomes
from judge.model.cases import Group
from judge.model.judging import DerivedTime, TimedRun
from judge.model.problem import Problem
from judge.model.solutions import Rule, Solution
from judge.results import Result
from judge.session import Session

_SECONDS_WHILE_DERIVING = 30.0


def with_derived_time(session: Session, problem: Problem, derived: DerivedTime) -> Problem:
    """The problem keeps what was run, so that judging need not run it again."""
    setters = tuple(filter(_timing_rules, derived.solutions))
    others = tuple(solution for solution in problem.solutions if solution not in setters)
    limits = problem.limits._replace(seconds=_SECONDS_WHILE_DERIVING)
    # The others are built now too, so that no core waits for the last build of two batches.
    trial = problem._replace(tests=derived.tests, solutions=setters + others, limits=limits)
    built = [
        _on_timed_cases(one) for one in build_solutions(session, [trial], may_be_empty=True) if one.solution in setters
    ]
    results = {
        (result.solution, run_of(case)): result
        for outcome in outcomes(session, built)
        for case, result in zip(outcome.problem.cases, outcome.results)
        if result.case  # it was built
    }
    times = [result.cpu_seconds for result in results.values() if result.verdict != "TLE"]
    if not times:
        session.note(f"{problem.name}: no submission can set the time limit, so it is {problem.limits.seconds:g} s")
        return problem
    slowest = max(times)
    seconds = max(1, math.ceil(slowest * derived.multiplier / derived.resolution)) * derived.resolution
    session.note(
        f"{problem.name}: the time limit is {seconds:g} s, from {derived.multiplier:g} x {slowest:.2f} s rounded up"
    )
    timed = {(one.name, one.source.path): tuple(_plain_passes(one, problem, results)) for one in setters}
    return problem._replace(limits=problem.limits._replace(seconds=seconds)).with_judging(timed=timed)


def _timing_rules(solution: Solution) -> list[Rule]:
    return [rule for rule in solution.expected.rules if rule.sets_time_limit] if solution.expected else []


def _on_timed_cases(built: BuiltSolution) -> BuiltSolution:
    """With only those on which it must be fast enough, and only one of those that share their files."""
    rules = _timing_rules(built.solution)
    cases = (case for case in built.cases if any(rule.cases is None or case.name in rule.cases for rule in rules))
    distinct = {run_of(case): case for case in cases if case.answered}
    problem = built.grader.problem._replace(tests=Group("", tuple(distinct.values())))
    return built._replace(grader=built.grader.under(problem))


def _plain_passes(
    solution: Solution, problem: Problem, results: Mapping[tuple[str, Hashable], Result]
) -> Iterator[TimedRun]:
    """The runs of which there is nothing to say but what they used."""
    for case in problem.cases:
        result = results.get((solution.name, run_of(case)))
        if result and result.verdict == "AC" and not (result.evidence or result.feedback):
            points = as_result_of(case, result).points
            yield TimedRun(case.name, result.cpu_seconds, result.wall_seconds, result.peak_bytes, points)
