"""What becomes of each mutant of a problem's solution."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Sequence
from functools import partial
from random import Random
from typing import Literal, NamedTuple, TypeVar

from judge.authoring.mutants.lab import Lab, Sample
from judge.authoring.mutants.mistakes import Mutant
from judge.authoring.mutants.refusals import refusals
from judge.authoring.mutants.witnesses import Search, SolutionFails
from judge.grading.prepare import prepare
from judge.model import JudgeError
from judge.model.cases import Case
from judge.model.problem import Problem
from judge.model.solutions import Solution
from judge.process.worker import Worker
from judge.results import Result
from judge.search.setup import build_trial
from judge.search.trial import Failure
from judge.session import Session

Value = TypeVar("Value")
Fate = Literal["caught", "endless", "wrong", "unconfirmed", "unreached", "same"]


class Test(NamedTuple):
    """A case, and what the solution does on it."""

    case: Case
    seconds: float
    reached: bytes


class Judged(NamedTuple):
    mutant: Mutant
    fate: Fate
    witness: Failure | None = None


class MutantAudit(NamedTuple):
    judged: list[Judged]
    possible: int  # more than those judged, in a sample
    refusing: int  # mutants that were not made, since their code only turns bad input away
    inputs: int  # that the search had
    cut_short: list[int]  # for each survivor whose time ran out, how many of them it met


def python_solution(problem: Problem) -> Solution | None:
    scripts = (one for one in problem.solutions if one.must_pass and one.source.path.suffix == ".py")
    return next(scripts, None)


def audit(
    session: Session, problem: Problem, solution: Solution, sample: int | None, seed: int, seconds: float
) -> MutantAudit:
    """Raises SolutionFails if the solution itself is wrong."""
    (problem,) = prepare(session, [problem])
    trial = build_trial(session, problem, solution._replace(optional=False), None, None)
    if isinstance(trial, Result):
        raise JudgeError(f"{solution.name} does not compile:\n{trial.message}")
    lab = Lab(trial.grader, solution.name, trial.solution)
    session.progress(f"{problem.name}: running the solution")
    tests = sorted(session.pool.map(lambda worker, case: _measure(lab, worker, case), problem.cases), key=_cost)

    session.progress(f"{problem.name}: making inputs")
    search = Search(lab, trial, seed, seconds)

    script = lab.script
    mutants = script.mutants(spared=refusals(script, _reached(tests)))
    possible = len(mutants)
    if sample and sample < possible:
        mutants = [mutants[at] for at in sorted(Random(seed).sample(range(possible), sample))]
    judged = list(_fates(lab, search, tests, mutants))
    return MutantAudit(judged, possible, len(script.mutants()) - possible, len(search.samples), search.cut_short)


def _measure(lab: Lab, worker: Worker, case: Case) -> Test:
    case = lab.session.clean(case)
    result = lab.judge_solution(worker, case)
    if result.verdict == "JE":
        raise JudgeError(f"{case.name}: {result.message}")
    if result.verdict != "AC":
        raise SolutionFails(result)
    return Test(case, result.cpu_seconds, lab.reached(worker, case))


def _cost(test: Test) -> tuple[float, int]:
    return round(test.seconds, 2), test.case.input.stat().st_size


def _reached(runs: Sequence[Test | Sample]) -> set[int]:
    return {number for reached in {run.reached for run in runs} for number, ran in enumerate(reached) if ran}


def _fates(lab: Lab, search: Search, tests: Sequence[Test], mutants: Sequence[Mutant]) -> Iterator[Judged]:
    session = lab.session

    def each(task: Callable[[Worker, Mutant], Value], among: Sequence[Mutant], doing: str) -> dict[Mutant, Value]:
        done = {}
        for mutant, value in zip(among, session.pool.map(task, among)):
            done[mutant] = value
            session.progress(f"{len(done):,} of {len(among):,} {doing} of {lab.problem.name}")
        return done

    caught = each(lambda worker, mutant: _run_tests(lab, worker, mutant, tests), mutants, "mutants")
    found = each(search.differences, [mutant for mutant in mutants if not caught[mutant]], "survivors")
    reached = _reached([*tests, *search.samples])
    known: dict[bytes, None] = {}
    for mutant in mutants:
        if fate := caught[mutant]:
            yield Judged(mutant, fate)
        elif not found[mutant]:
            yield Judged(mutant, "same" if mutant.statement in reached else "unreached")
        else:
            session.progress(f"{lab.problem.name}: shrinking an input for line {mutant.line}")
            witness = session.pool.call(partial(search.witness, mutant=mutant, found=found[mutant], known=[*known]))
            known |= {witness.input: None} if witness else {}
            yield Judged(mutant, "wrong" if witness else "unconfirmed", witness)


def _run_tests(lab: Lab, worker: Worker, mutant: Mutant, tests: Sequence[Test]) -> Fate | None:
    """None for a survivor."""
    for test in tests:
        if test.reached[mutant.statement]:
            result = lab.judge(worker, mutant, test.case, test.seconds)
            if result.verdict != "AC":
                return "endless" if result.verdict == "TLE" else "caught"
    return None
