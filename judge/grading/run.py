"""Every solution on the cases of some problems: building them, and the one scheduler of cases."""

from __future__ import annotations

from collections.abc import Iterator, Mapping, Sequence
from contextlib import closing
from functools import partial
from pathlib import Path
from typing import NamedTuple

from judge.grading.agenda import Agenda, Plan
from judge.grading.expectations import breach, is_settled, surprise_in
from judge.grading.grader import Grader
from judge.languages.build import CompileError
from judge.languages.toolchain import Unavailable
from judge.model import JudgeError
from judge.model.cases import Case, Group
from judge.model.problem import Problem
from judge.model.solutions import Solution
from judge.process.worker import Program, Worker
from judge.results import Outcome, Result
from judge.session import Session


class BuiltSolution(NamedTuple):
    """A solution that is ready to be graded, or that failed to build."""

    grader: Grader
    solution: Solution
    program: Program | Result  # the Result says why there is none
    inputs: tuple[Path, ...] = ()  # the user's files behind it, even if it failed to build
    graded: Mapping[str, Result] = {}  # by case: results that are known already

    @property
    def cases(self) -> tuple[Case, ...]:
        return () if isinstance(self.program, Result) else self.grader.problem.cases

    def grade(self, worker: Worker, case: Case) -> Result:
        if isinstance(self.program, Result):
            return self.program
        return self.graded.get(case.name) or self.grader.grade(worker, self.solution.name, self.program, case)

    def outcome(self, results: Sequence[Result], *, ended_early: bool = False) -> Outcome:
        problem, score = self.grader.problem, None
        if isinstance(self.program, Result):
            results = [self.program]
        unanswered = problem.coverage.unanswered
        unjudged = [
            one._replace(cause="unanswered") for one in results if one.case in unanswered and one.verdict == "AC"
        ]
        results = [one for one in results if one.case not in unanswered or one.verdict != "AC"]
        if problem.scored and not ended_early:
            from judge.grading.score import Tally, add_up_by_program

            tally = Tally(problem.tests, results, partial(add_up_by_program, self.grader))
            results, score = tally.results or results, tally.score
        surprise = surprise_in(results, self.solution, whole=problem.coverage.whole, score=score)
        if score and score.falls_short and not surprise and self.solution.must_pass:
            self.grader.session.note(f"{self.solution.name} passes every case, but scores only {score}")
        return Outcome(problem, self.solution, tuple(results), surprise, score, tuple(unjudged))


def build_solutions(
    session: Session, problems: Sequence[Problem], *, may_be_empty: bool = False
) -> list[BuiltSolution]:
    """Build the checkers, and then the solutions."""
    session.progress("building")
    graders = list(session.pool.map(partial(Grader, session), problems))
    pairs = [(grader, solution) for grader in graders for solution in grader.problem.solutions]
    batch = [solution.source.path for _, solution in pairs]
    tried = session.pool.map(lambda worker, pair: build_solution(worker, *pair, batch), pairs)
    built = list(filter(None, tried))
    if not built and not may_be_empty:
        raise JudgeError("nothing was judged: no solution is in a language that this machine can run")
    return built


def build_solution(
    worker: Worker, grader: Grader, solution: Solution, batch: Sequence[Path] = ()
) -> BuiltSolution | None:
    """None for an optional solution in a language that cannot run here. `batch` has all that are built now."""
    session, problem = grader.session, grader.problem
    unbuilt = Result(problem.name, solution.name, None, "JE", cause="launch")
    try:
        program = _program(session, worker, problem, solution, batch)
    except CompileError as error:
        failure = unbuilt._replace(verdict="CE", cause="compile", message=str(error))
        return BuiltSolution(grader, solution, failure, error.inputs)
    except (JudgeError, OSError) as error:
        if solution.handed_in:  # one student's trouble never stops the others
            return BuiltSolution(grader, solution, unbuilt._replace(message=session.without_scratch(str(error))))
        if not isinstance(error, Unavailable):
            raise
        if not solution.optional:
            raise JudgeError(f"cannot run {solution.name}: {error}") from None
        session.note(f"skipped {solution.name}: {error.reason}")
        return None
    return BuiltSolution(grader, solution, program, program.inputs, _already_timed(problem, solution))


def _program(session: Session, worker: Worker, problem: Problem, solution: Solution, batch: Sequence[Path]) -> Program:
    options, source = session.options, solution.source
    if solution.handed_in and solution.handed_in.fault:
        raise JudgeError(solution.handed_in.fault)
    if options.debug and source.command:
        raise JudgeError("--debug cannot rebuild a -c command; name the source file")
    program = session.builder.build(
        worker, source, problem.limits, options.sandbox, debug=options.debug, local=options.local, batch=batch
    )
    judging = problem.judging
    if options.sandbox or judging.languages or judging.code_limit or judging.shows_source:
        from judge.grading.submitted import admitted

        return admitted(session, problem, source, program)
    return program


def _already_timed(problem: Problem, solution: Solution) -> dict[str, Result]:
    """A run that set the time limit stands, if it is within that limit."""
    limit = problem.limits.seconds
    return {
        run.case: Result(problem.name, solution.name, run.case, "AC", run.cpu, run.wall, run.peak, points=run.points)
        for run in problem.judging.timed.get((solution.name, solution.source.path), ())
        if run.cpu <= limit and run.wall <= limit + 1
    }


def outcomes(
    session: Session, solutions: Sequence[BuiltSolution], *, fail_fast: bool = False, until_settled: bool = False
) -> Iterator[Outcome]:
    """In the solutions' order. All cases share one queue, so that no core waits for the end of a problem.

    With `fail_fast`, a solution stops at the first case that is not as expected. With `until_settled`, it also
    stops once it has got the verdict that is expected of it.
    """
    plans = {grader: _plan(grader.problem) for grader in {built.grader for built in solutions}}

    def is_enough(built: BuiltSolution, results: Sequence[Result]) -> bool:
        problem, solution = built.grader.problem, built.solution
        if not (fail_fast or until_settled) or (problem.scored and not solution.must_pass):  # its score is wanted
            return False
        if breach(results, solution, from_the_start=problem.coverage.whole):
            return True
        return until_settled and is_settled(results, solution)

    agendas = [
        Agenda(plans[built.grader] if isinstance(built.program, Program) else Plan(Group()), partial(is_enough, built))
        for built in solutions
    ]

    def tasks() -> Iterator[tuple[int, Case]]:
        """Workers take different solutions while they can, since to run ahead in one may be in vain."""
        unfinished = list(range(len(solutions)))
        while unfinished:
            number = min(unfinished[: session.pool.size], key=lambda number: len(agendas[number].running))
            if case := agendas[number].take():
                yield number, case
            else:
                unfinished.remove(number)

    def grade(worker: Worker, task: tuple[int, Case]) -> None:
        number, case = task
        agendas[number].run(worker, case, solutions[number].grade)

    total = sum(agenda.left() for agenda in agendas)
    with closing(session.pool.map(grade, tasks())) as graded:
        finished = 0
        for built, agenda in zip(solutions, agendas):
            while agenda.left():
                session.progress(f"{finished}/{total} {built.solution.name}")
                next(graded, None)
                finished += 1
            yield built.outcome(agenda.results, ended_early=agenda.ended_early)


def _plan(problem: Problem) -> Plan:
    return Plan(problem.tests if problem.scored else Group("", problem.cases))
