"""Timing solutions side by side. They take turns, one at a time, so that they meet the same conditions."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from functools import partial
from statistics import median

from judge.layouts.native import as_solution, named_program, programs_in
from judge.model import Case, Problem, Result
from judge.workflows.run import Entry
from judge.workflows.session import Session


def with_rivals(problem: Problem) -> Problem:
    """A problem's own solutions, then its textbook version and those under accepted/."""
    rivals = [*filter(None, [named_program(problem.folder, "textbook")]), *programs_in(problem.folder / "accepted")]
    return problem._replace(solutions=(*problem.solutions, *(as_solution(path, problem.folder) for path in rivals)))


def without_losers(problem: Problem) -> Problem:
    """Leaves out the submissions of a Kattis package that are allowed to fail."""
    meant_to_pass = (one for one in problem.solutions if all(rule.permitted == {"AC"} for rule in one.rules or ()))
    return problem._replace(solutions=tuple(meant_to_pass))


def time_cases(
    session: Session, entries: Sequence[Entry], cases: Sequence[Case], runs: int
) -> Iterator[tuple[Case, list[Result]]]:
    """For each case, one result for each entry: its first failure, or else its medians."""
    for case in cases:
        results: list[list[Result]] = [[] for _ in entries]
        for number in range(runs):
            for entry, earlier in zip(entries, results):
                if all(result.verdict == "AC" for result in earlier):
                    session.progress(f"{case.name}: {entry.solution.name}, run {number + 1} of {runs}")
                    earlier.append(session.pool.call(partial(entry.grade, case=case)))
        yield case, [_typical(runs) for runs in results]


def _typical(runs: list[Result]) -> Result:
    if runs[-1].verdict != "AC":
        return runs[-1]
    return runs[-1]._replace(
        cpu_seconds=median(run.cpu_seconds for run in runs),
        wall_seconds=median(run.wall_seconds for run in runs),
        peak_bytes=max(run.peak_bytes for run in runs),
    )
