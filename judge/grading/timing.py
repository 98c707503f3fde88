"""Timing solutions side by side. They take turns, one at a time, so that they meet the same conditions."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from functools import partial
from statistics import median

from judge.grading.agenda import run_of
from judge.grading.credit import as_result_of
from judge.grading.run import BuiltSolution
from judge.model.cases import Case
from judge.model.problem import Problem
from judge.results import Result
from judge.session import Session


def with_solutions_to_time(problem: Problem, *, rivals: bool) -> Problem:
    """Those that must pass, and if asked the others that its author keeps for comparison."""
    solutions = tuple(solution for solution in problem.solutions if solution.must_pass)
    return problem._replace(solutions=solutions + (problem.toolkit.rivals if rivals else ()))


def time_cases(
    session: Session, solutions: Sequence[BuiltSolution], cases: Sequence[Case], runs: int
) -> Iterator[tuple[Case, list[Result]]]:
    """For each case, one result for each solution: its first failure, or else its medians."""
    solutions = [built._replace(graded={}) for built in solutions]  # every run is a new one
    rows: dict[object, list[Result]] = {}
    for case in cases:
        if row := rows.get(run_of(case)):  # it links to a test that has been timed
            yield case, [as_result_of(case, result) if result.case else result for result in row]
            continue
        results: list[list[Result]] = [[] for _ in solutions]
        for number in range(runs):
            for built, earlier in zip(solutions, results):
                if all(result.verdict == "AC" for result in earlier):
                    session.progress(f"{case.name}: {built.solution.name}, run {number + 1} of {runs}")
                    earlier.append(session.pool.call(partial(built.grade, case=case)))
        yield case, rows.setdefault(run_of(case), [_typical(runs) for runs in results])


def _typical(runs: list[Result]) -> Result:
    if runs[-1].verdict != "AC":
        return runs[-1]
    return runs[-1]._replace(
        cpu_seconds=median(run.cpu_seconds for run in runs),
        wall_seconds=median(run.wall_seconds for run in runs),
        peak_bytes=max(run.peak_bytes for run in runs),
    )
