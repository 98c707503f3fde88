"""Every solution on every case of some problems."""

from __future__ import annotations

import math
from collections.abc import Iterator, Sequence
from contextlib import closing
from itertools import islice
from pathlib import Path
from typing import NamedTuple

from judge.model import Case, JudgeError, Outcome, Problem, Result, Solution
from judge.programs.build import CompileError
from judge.programs.toolchain import Unavailable
from judge.programs.worker import Program, Worker
from judge.text import shown_path, suggestion
from judge.workflows.expectations import complaint_about
from judge.workflows.grading import Grader
from judge.workflows.session import Session

_SECONDS_WHILE_DERIVING = 30.0


class Entry(NamedTuple):
    """A solution that is ready to be graded, or the result of failing to build it."""

    grader: Grader
    solution: Solution
    program: Program | Result

    @property
    def cases(self) -> tuple[Case, ...]:
        return () if isinstance(self.program, Result) else self.grader.problem.cases

    def grade(self, worker: Worker, case: Case) -> Result:
        if isinstance(self.program, Result):
            return self.program
        return self.grader.grade(worker, self.solution.name, self.program, case)

    def outcome(self, results: Sequence[Result]) -> Outcome:
        results = [self.program] if isinstance(self.program, Result) else results
        return Outcome(self.grader.problem, self.solution, tuple(results), complaint_about(self.solution, results))


def judge_problems(session: Session, problems: Sequence[Problem], case: str | None = None) -> Iterator[Outcome]:
    return outcomes(session, enter(session, prepare(session, problems, case)))


def lack_of_work(session: Session, problem: Problem) -> str:
    """Why there is nothing to judge, which must never look like a pass. Empty when there is something."""
    if not problem.cases:
        where = problem.name if problem.folder.is_relative_to(session.pool.scratch) else shown_path(problem.folder)
        return f"no tests in {where}: looked for NAME.in with NAME.out or NAME.ans, and the like"
    if not problem.solutions:
        wanted = "submissions/" if problem.layout == "kattis" else f"solutions/{problem.name}.py"
        return f"{problem.name} has no solution to judge: expected {wanted}"
    return ""


def prepare(session: Session, problems: Sequence[Problem], case: str | None = None) -> list[Problem]:
    """The problems with their inputs built and their time limits final."""
    for problem in problems:
        if lack := lack_of_work(session, problem):
            raise JudgeError(lack)
    chosen = list(problems) if case is None else _only_case(problems, case)
    for problem in chosen:
        if problem.layout == "native":
            from judge.workflows.generate import ensure_inputs

            ensure_inputs(session, problem)
    everything = {problem.folder: problem.cases for problem in problems}
    return [session.stretched(_with_time_limit(session, problem, everything[problem.folder])) for problem in chosen]


def _only_case(problems: Sequence[Problem], name: str) -> list[Problem]:
    chosen, path = [], Path(name).resolve()
    for problem in problems:
        cases = [case for case in problem.cases if case.name == name or case.input == path]
        cases = cases or [case for case in problem.cases if name in (case.name.rpartition("/")[2], case.input.name)]
        if cases:
            chosen.append(problem._replace(cases=tuple(cases)))
    if not chosen:
        known = (case.name for problem in problems for case in problem.cases)
        raise JudgeError(f"no case named {name}{suggestion(name, known)}")
    return chosen


def _with_time_limit(session: Session, problem: Problem, cases: tuple[Case, ...]) -> Problem:
    if problem.derived_time is None:
        return problem
    multiplier, resolution, submissions = problem.derived_time
    generous = problem._replace(limits=problem.limits._replace(seconds=_SECONDS_WHILE_DERIVING))
    trials = []
    for submission in submissions:
        timed = {name for rule in submission.rules or () if rule.sets_time_limit for name in rule.cases}
        if timed:
            its_cases = tuple(case for case in cases if case.name in timed)
            trials.append(generous._replace(cases=its_cases, solutions=(submission,)))
    done = outcomes(session, enter(session, trials, may_be_empty=True))
    times = [
        result.cpu_seconds for outcome in done for result in outcome.results if result.verdict not in ("CE", "TLE")
    ]
    if not times:
        session.note(f"{problem.name}: no submission can set the time limit, so it is {problem.limits.seconds:g} s")
        return problem._replace(derived_time=None)
    seconds = max(1, math.ceil(max(times) * multiplier / resolution)) * resolution
    session.note(
        f"{problem.name}: the time limit is {seconds:g} s, from {multiplier:g} x {max(times):.2f} s rounded up"
    )
    return problem._replace(limits=problem.limits._replace(seconds=seconds), derived_time=None)


def enter(session: Session, problems: Sequence[Problem], *, may_be_empty: bool = False) -> list[Entry]:
    """Build the checkers and the solutions."""
    session.progress("building")
    graders = list(session.pool.map(lambda worker, problem: Grader(session, worker, problem), problems))
    pairs = [(grader, solution) for grader in graders for solution in grader.problem.solutions]
    entries = list(filter(None, session.pool.map(lambda worker, pair: build_entry(worker, *pair), pairs)))
    if not entries and not may_be_empty:
        raise JudgeError("nothing was judged: no solution is in a language that this machine can run")
    return entries


def build_entry(worker: Worker, grader: Grader, solution: Solution) -> Entry | None:
    session, problem = grader.session, grader.problem
    try:
        program = session.builder.build(worker, solution.source, problem.limits, session.options.sandbox)
    except CompileError as error:
        return Entry(grader, solution, Result(problem.name, solution.name, None, "CE", message=str(error)))
    except Unavailable as error:
        if not solution.optional:
            raise JudgeError(f"cannot run {solution.name}: {error}") from None
        session.note(f"skipped {solution.name}: {str(error).partition('; ')[0]}")
        return None
    if program.confinement:
        from judge.workflows.confinement import require_hidden_answers

        require_hidden_answers(program.confinement, problem, session.pool.scratch)
    return Entry(grader, solution, program)


def outcomes(session: Session, entries: Sequence[Entry]) -> Iterator[Outcome]:
    """All cases share one queue, so that no core waits for the end of a problem."""
    tasks = ((entry, case) for entry in entries for case in entry.cases)
    total, finished = sum(len(entry.cases) for entry in entries), 0
    with closing(session.pool.map(lambda worker, task: task[0].grade(worker, task[1]), tasks)) as graded:
        for entry in entries:
            results = []
            session.progress(f"{finished}/{total} {entry.solution.name}")
            for result in islice(graded, len(entry.cases)):
                results.append(result)
                finished += 1
                session.progress(f"{finished}/{total} {entry.solution.name}")
            yield entry.outcome(results)
