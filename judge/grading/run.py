"""Every solution on every case of some problems."""

from __future__ import annotations

from collections.abc import Iterator, Mapping, Sequence
from contextlib import closing
from itertools import groupby, islice
from pathlib import Path
from typing import NamedTuple

from judge.grading.expectations import surprise_in
from judge.grading.grader import Grader
from judge.languages.build import CompileError
from judge.languages.toolchain import Unavailable
from judge.model import JudgeError
from judge.model.cases import Case, Scoring
from judge.model.problem import Problem
from judge.model.solutions import Solution
from judge.process.worker import Program, Worker
from judge.results import Decision, Outcome, Result, Score
from judge.session import Session


class BuiltSolution(NamedTuple):
    """A solution that is ready to be graded, or that failed to build."""

    grader: Grader
    solution: Solution
    program: Program | Result  # the Result says why there is none
    timed: Mapping[object, Result] = {}  # its runs while the time limit was derived
    inputs: tuple[Path, ...] = ()  # the user's files behind it, even if it failed to build
    graded: Mapping[str, Result] = {}  # by case: results that are known already

    @property
    def cases(self) -> tuple[Case, ...]:
        return () if isinstance(self.program, Result) else self.grader.problem.cases

    def grade(self, worker: Worker, case: Case) -> Result:
        if isinstance(self.program, Result):
            return self.program
        return self.graded.get(case.name) or self.grader.grade(worker, self.solution.name, self.program, case)

    def recall_or_grade(self, worker: Worker, case: Case) -> Result:
        """A run that was made with time to spare stands, if it was accepted within the real limit."""
        if self.timed:
            from judge.grading.agenda import run_of
            from judge.grading.score import as_result_of

            result, seconds = self.timed.get(run_of(case)), self.grader.problem.limits.seconds
            if (
                result
                and result.verdict == "AC"
                and result.cpu_seconds <= seconds
                and result.wall_seconds <= seconds + 1
            ):
                return as_result_of(case, result)
        return self.grade(worker, case)

    def outcome(self, results: Sequence[Result]) -> Outcome:
        problem = self.grader.problem
        results = [self.program] if isinstance(self.program, Result) else results
        score = None
        if problem.scored:
            from judge.grading.score import Tally

            tally = Tally(problem.tests, results, self._add_up)
            results, score = tally.results or results, tally.score
        surprise = surprise_in(results, self.solution, whole=problem.coverage.whole, score=score)
        if score and score.falls_short and not surprise and self.solution.must_pass:
            self.grader.session.note(f"{self.solution.name} passes every case, but scores only {score}")
        return Outcome(problem, self.solution, tuple(results), surprise, score)

    def _add_up(self, scoring: Scoring, members: Sequence[Score]) -> Decision:
        from judge.grading.custom_adding import add_up

        program, limits = self.grader.adder, self.grader.problem.judging.helper_limits
        assert program is not None
        return self.grader.session.pool.call(lambda worker: add_up(worker, program, limits, scoring, members))


def build_solutions(
    session: Session, problems: Sequence[Problem], *, may_be_empty: bool = False
) -> list[BuiltSolution]:
    """Build the checkers, and then the solutions."""
    session.progress("building")
    graders = list(session.pool.map(lambda worker, problem: Grader(session, worker, problem), problems))
    pairs = [(grader, solution) for grader in graders for solution in grader.problem.solutions]
    session.builder.expected[:] = (solution.source.path for _, solution in pairs)
    built = list(filter(None, session.pool.map(lambda worker, pair: build_solution(worker, *pair), pairs)))
    if not built and not may_be_empty:
        raise JudgeError("nothing was judged: no solution is in a language that this machine can run")
    return built


def build_solution(worker: Worker, grader: Grader, solution: Solution) -> BuiltSolution | None:
    """None for an optional solution in a language that cannot run here."""
    if solution.handed_in is None:
        return _build(worker, grader, solution)
    fault = solution.handed_in.fault
    if not fault:
        try:
            return _build(worker, grader, solution)
        except (JudgeError, OSError) as error:
            fault = grader.session.without_scratch(str(error))
    failure = Result(grader.problem.name, solution.name, None, "JE", message=fault, cause="launch")
    return BuiltSolution(grader, solution, failure)


def _build(worker: Worker, grader: Grader, solution: Solution) -> BuiltSolution | None:
    session, problem, options = grader.session, grader.problem, grader.session.options
    if options.debug and solution.source.command:
        raise JudgeError("--debug cannot rebuild a -c command; name the source file")
    if timed := session.timed.pop((problem.folder, solution.name, solution.source.path), None):
        return BuiltSolution(grader, solution, *timed)
    try:
        program = session.builder.build(worker, solution.source, problem.limits, options.sandbox, debug=options.debug)
        if problem.judging.code_limit or problem.judging.shows_source:
            from judge.grading.submitted import with_submitted_files

            program = with_submitted_files(session, problem, solution.source, program)
    except CompileError as error:
        failure = Result(problem.name, solution.name, None, "CE", message=str(error), cause="compile")
        return BuiltSolution(grader, solution, failure, inputs=error.inputs)
    except Unavailable as error:
        if not solution.optional:
            raise JudgeError(f"cannot run {solution.name}: {error}") from None
        session.note(f"skipped {solution.name}: {error.reason}")
        return None
    if program.confinement:
        from judge.grading.confinement import require_hidden_answers

        require_hidden_answers(program.confinement, problem, session.pool.scratch)
    return BuiltSolution(grader, solution, program, inputs=program.inputs)


def outcomes(session: Session, solutions: Sequence[BuiltSolution]) -> Iterator[Outcome]:
    """In the solutions' order."""
    for scored, alike in groupby(solutions, lambda built: built.grader.problem.scored):
        if scored:
            from judge.grading.scored_run import scored_outcomes

            yield from scored_outcomes(session, list(alike))
        else:
            yield from _on_every_case(session, list(alike))


def _on_every_case(session: Session, solutions: Sequence[BuiltSolution]) -> Iterator[Outcome]:
    """All cases share one queue, so that no core waits for the end of a problem."""
    work = [(built, built.cases) for built in solutions]
    tasks = ((built, case) for built, cases in work for case in cases)
    total, finished = sum(len(cases) for _, cases in work), 0
    with closing(session.pool.map(lambda worker, task: task[0].recall_or_grade(worker, task[1]), tasks)) as graded:
        for built, cases in work:
            results = []
            session.progress(f"{finished}/{total} {built.solution.name}")
            for result in islice(graded, len(cases)):
                results.append(result)
                finished += 1
                session.progress(f"{finished}/{total} {built.solution.name}")
            yield built.outcome(results)
