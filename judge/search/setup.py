"""Building the programs of a search: those that the user named, and the problem's own for the rest."""

from __future__ import annotations

import os
import re
import shlex
from collections.abc import Sequence
from itertools import islice
from pathlib import Path
from typing import NamedTuple

from judge.formats.finder import Finder, home_of
from judge.grading.grader import Grader
from judge.grading.references import BuiltReference, build_reference, build_references, generous_limits
from judge.grading.run import build_solution
from judge.grading.validators import BuiltValidator, build_validator, build_validators
from judge.languages.roles import offers_function
from judge.languages.toolchain import Unavailable
from judge.model import JudgeError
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


class Generator(NamedTuple):
    path: Path
    args: tuple[str, ...] = ()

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


class Helpers(NamedTuple):
    """The programs that the user named."""

    generator: Generator | None = None
    reference: Path | None = None
    validator: Path | None = None


def build_trial(session: Session, problem: Problem, solution: Solution, named: Helpers) -> Trial | Result:
    """A trial that is ready for inputs, or the solution's compile error."""
    problem = session.stretched(problem)

    def build(worker: Worker) -> Trial | Result:
        grader = Grader(session, worker, problem, stored_cases=False)
        built = build_solution(worker, grader, problem.adopt_solution(solution)._replace(optional=False))
        assert built is not None
        if isinstance(built.program, Result):
            return built.program
        references = _references(session, worker, problem, solution, named.reference)
        validators = _validators(session, worker, problem, named.validator)
        return Trial(grader, solution.name, built.program, references, validators)

    session.progress("building")
    return session.pool.call(build)


def build_source(session: Session, problem: Problem, generator: Generator | None, seed: int) -> InputSource:
    if generator and not offers_function(generator.path, "stress"):
        return ProgramSource(session, *generator, generous_limits(session, problem, _HELPER_SECONDS), seed)
    if generator and generator.args:
        raise JudgeError(f"{shown_path(generator.path)} has a function stress(rng), which takes no arguments")
    path = generator.path if generator else problem.toolkit.generator
    if path is None:
        raise JudgeError("for a solution outside a problem set, name a --generator")
    return FunctionSource(session, path, seed)


def _references(
    session: Session, worker: Worker, problem: Problem, solution: Solution, named: Path | None
) -> Sequence[BuiltReference]:
    if named:
        # Only a program written for a problem with golden answers knows what exit status 3 means to us.
        reference = Reference(Source(named), _HELPER_SECONDS, may_decline=problem.toolkit.golden_answers)
        return [build_reference(session, worker, problem, reference)]
    if problem.judging.interactor:
        return ()
    itself = solution.source.path.resolve()
    others = tuple(one for one in problem.toolkit.references if one.source.path.resolve() != itself)
    built = build_references(session, worker, problem._replace(toolkit=problem.toolkit._replace(references=others)))
    # One of a package's accepted solutions is enough, since none declines an input.
    return list(built if problem.toolkit.golden_answers else islice(built, 1))


def _validators(session: Session, worker: Worker, problem: Problem, named: Path | None) -> Sequence[BuiltValidator]:
    if named is None:
        return build_validators(session, worker, problem)
    validator = Validator(Source(named), function=offers_function(named, "validate"))
    if validator.function and not problem.toolkit.bounds and home_of(named.absolute()):
        problem = Finder(session).problem_of(named.absolute())  # for the bounds that it reads by name
    try:
        return [build_validator(session, worker, problem, validator)]
    except Unavailable as error:
        raise JudgeError(f"cannot use the validator {shown_path(named)}: {error}") from None
