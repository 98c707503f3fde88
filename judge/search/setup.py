"""Building the programs of a search: those that the user named, and the problem's own for the rest."""

from __future__ import annotations

import os
import re
import shlex
from collections.abc import Sequence
from itertools import islice, product
from pathlib import Path
from typing import NamedTuple

from judge.formats import saved
from judge.formats.finder import Finder, home_of
from judge.grading.grader import Grader
from judge.grading.references import BuiltReference, build_reference, build_references, generous_limits
from judge.grading.run import build_solution
from judge.grading.validators import build_validators
from judge.languages.roles import defines, offers_function
from judge.model import JudgeError
from judge.model.cases import Case
from judge.model.problem import Problem
from judge.model.programs import Reference, Source, Validator
from judge.model.solutions import Solution
from judge.process.worker import Worker
from judge.results import Result
from judge.search.sources import SEED, FunctionSource, InputSource, ProgramSource
from judge.search.trial import Trial
from judge.session import Session
from judge.text import shown_path

_HELPER_SECONDS = 10.0
_MOST_SAMPLES, _SAMPLE_BYTES, _SECONDS_FOR_A_SAMPLE = 8, 10_000, 1.0


class Generator(NamedTuple):
    path: Path
    args: tuple[str, ...] = ()

    @property
    def is_draft(self) -> bool:
        """Whether --draft wrote it, around a format that may be a guess."""
        return defines(self.path, "random_input")

    @classmethod
    def parse(cls, text: str) -> Generator:
        """A file's name, even with spaces in it, or a name and arguments as a shell would split them."""
        if os.path.exists(text):
            return cls(Path(text))
        try:
            path, *args = shlex.split(text) or [""]
        except ValueError as error:
            raise JudgeError(f"--generator: {error}") from None
        if not path:
            raise JudgeError("--generator names no file")
        if unknown := [name for name in re.findall(r"\{\w*\}", " ".join(args)) if name != SEED]:
            raise JudgeError(f"--generator: {unknown[0]} stands for nothing; only {SEED} does")
        return cls(Path(path), tuple(args))


def build_trial(
    session: Session, problem: Problem, solution: Solution, reference: Path | None, validator: Path | None
) -> Trial | Result:
    """A trial that is ready for inputs, or the solution's compile error. The problem's limits must be final."""
    if validator:
        problem = _with_validator(session, problem, validator)

    def build(worker: Worker) -> Trial | Result:
        grader = Grader(session, worker, problem, stored_cases=False)
        built = build_solution(worker, grader, solution)
        assert built is not None
        if isinstance(built.program, Result):
            return built.program
        references = _references(session, worker, problem, solution, reference)
        validators = build_validators(session, worker, problem)
        if validator and not validators:
            raise JudgeError(f"cannot use the validator {shown_path(validator)}")
        return Trial(grader, solution.name, built.program, references, validators)

    session.progress("building")
    return session.pool.call(build)


def _smallest_tests(problem: Problem) -> list[Case]:
    """Without what a search saved, which proves nothing about the programs that made it."""
    stored = [case for case in problem.cases if case.answered and case.input.is_file() and case.answer.is_file()]
    small = [case for case in stored if 0 < case.input.stat().st_size <= _SAMPLE_BYTES and not saved.is_marked(case)]
    return sorted(small, key=lambda case: case.input.stat().st_size)[:_MOST_SAMPLES]


def vet_references(trial: Trial) -> None:
    """Refuse a reference that fails one of the smallest tests. One that is too slow for a test does not fail it."""

    def vet(worker: Worker, pair: tuple[BuiltReference, Case]) -> None:
        reference, case = pair[0], trial.session.clean(pair[1])
        hurried = reference._replace(limits=reference.limits._replace(seconds=_SECONDS_FOR_A_SAMPLE))
        output, named = worker.folder / "sample.out", f"the test {case.name}"
        if not hurried.answer(worker, case.input, output, named):
            return
        decision, shown = trial.grader.assess(worker, case, output), shown_path(reference.path)
        if decision.verdict != "AC":
            advice = "if both answers are right, name a --checker or a --tolerance"
            raise JudgeError(f"the reference {shown} gets {decision.verdict} on {named}: {decision.message}\n{advice}")

    # An interactive reference has no output to compare. It must win on every input instead.
    if not trial.grader.interactor and trial.problem.judging.passes == 1:
        trial.session.progress("trying the reference on the tests")
        list(trial.pool.map(vet, product(trial.references, _smallest_tests(trial.problem))))


def own_generator(problem: Problem) -> Generator | None:
    path = problem.toolkit.generator
    return Generator(path) if path and defines(path, "stress") else None


def build_source(session: Session, problem: Problem, generator: Generator, seed: int) -> InputSource:
    # A draft imports the judge, which the user's Python may not have.
    if generator != own_generator(problem) and not generator.is_draft and not offers_function(generator.path, "stress"):
        return ProgramSource(session, *generator, generous_limits(session, problem, _HELPER_SECONDS), seed)
    if generator.args:
        raise JudgeError(f"{shown_path(generator.path)} has a function stress(rng), which takes no arguments")
    return FunctionSource(session, generator.path, seed)


def _references(
    session: Session, worker: Worker, problem: Problem, solution: Solution, named: Path | None
) -> Sequence[BuiltReference]:
    itself = solution.source.path
    if named:
        if named.is_file() and itself.is_file() and named.read_bytes() == itself.read_bytes():
            session.note(
                f"warning: the reference {shown_path(named)} is the solution itself, so its answers prove nothing"
            )
        # Only a program written for a problem with golden answers knows what exit status 3 means to us.
        reference = Reference(Source(named), _HELPER_SECONDS, may_decline=problem.toolkit.golden_answers)
        return [build_reference(session, worker, problem, reference)]
    if problem.judging.interactor:
        return ()
    others = tuple(one for one in problem.toolkit.references if one.source.path.resolve() != itself.resolve())
    built = build_references(session, worker, problem._replace(toolkit=problem.toolkit._replace(references=others)))
    # One of a package's accepted solutions is enough, since none declines an input.
    return list(built if problem.toolkit.golden_answers else islice(built, 1))


def _with_validator(session: Session, problem: Problem, path: Path) -> Problem:
    validator, bounds = Validator(Source(path), function=offers_function(path, "validate")), problem.toolkit.bounds
    if validator.function and not bounds and home_of(path.absolute()):
        bounds = Finder(session).problem_of(path.absolute()).toolkit.bounds  # it reads them by name
    return problem._replace(toolkit=problem.toolkit._replace(validators=(validator,), bounds=bounds))
