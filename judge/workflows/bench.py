"""Timing solutions side by side. They take turns, one at a time, so that they meet the same conditions."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from functools import partial
from statistics import median
from typing import NamedTuple

from judge.layouts.native import as_solution, named_program, programs_in
from judge.model import Case, Problem, Result
from judge.workflows.run import Entry
from judge.workflows.session import Session


class Timing(NamedTuple):
    solution: str
    seconds: float  # the median CPU time, or the limit if it was not enough
    peak_bytes: int
    failure: Result | None


def with_rivals(problem: Problem) -> Problem:
    """A problem's own solutions, then its textbook version and those under accepted/."""
    rivals = [*filter(None, [named_program(problem.folder, "textbook")]), *programs_in(problem.folder / "accepted")]
    return problem._replace(solutions=(*problem.solutions, *(as_solution(path, problem.folder) for path in rivals)))


def time_cases(
    session: Session, entries: Sequence[Entry], cases: Sequence[Case], runs: int
) -> Iterator[tuple[Case, list[Timing]]]:
    for case in cases:
        results: list[list[Result]] = [[] for _ in entries]
        for number in range(runs):
            for entry, earlier in zip(entries, results):
                if all(result.verdict == "AC" for result in earlier):
                    session.progress(f"{case.name}: {entry.solution.name}, run {number + 1} of {runs}")
                    earlier.append(session.pool.call(partial(entry.grade, case=case)))
        yield case, [_timing(entry, runs) for entry, runs in zip(entries, results)]


def _timing(entry: Entry, results: list[Result]) -> Timing:
    failure = results[-1] if results[-1].verdict != "AC" else None
    seconds = failure.cpu_seconds if failure else median(result.cpu_seconds for result in results)
    return Timing(entry.solution.name, seconds, max(result.peak_bytes for result in results), failure)
