"""Building the programs of a search: those that the user named, and the problem's own for the rest."""

from __future__ import annotations

from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

from judge.formats.finder import Finder, home_of
from judge.grading.grader import Grader
from judge.grading.references import BuiltReference, build_reference, build_references, generous_limits
from judge.grading.run import build_solution
from judge.grading.validators import BuiltValidator, build_validator, build_validators
from judge.languages.roles import offers_function
from judge.languages.toolchain import Unavailable
from judge.model import JudgeError, Problem, Reference, Solution, Source, Validator
from judge.process.worker import Worker
from judge.results import Result
from judge.search.sources import InputSource, from_function, from_program
from judge.search.trial import Trial
from judge.session import Session
from judge.text import shown_path

_HELPER_SECONDS = 10.0


class Helpers(NamedTuple):
    """The programs that the user named."""

    generator: Path | None = None
    reference: Path | None = None
    validator: Path | None = None


def build_trial(session: Session, problem: Problem, solution: Solution, named: Helpers) -> Trial | Result:
    """A trial that is ready for inputs, or the solution's compile error."""
    if problem.interactor:
        raise JudgeError("stress testing an interactive problem is not supported")
    problem = session.stretched(problem)

    def build(worker: Worker) -> Trial | Result:
        grader = Grader(session, worker, problem, stored_cases=False)
        built = build_solution(worker, grader, problem.adopt_solution(solution)._replace(optional=False))
        assert built is not None
        if isinstance(built.program, Result):
            return built.program
        references = _references(session, worker, problem, named.reference)
        validators = _validators(session, worker, problem, named.validator)
        return Trial(grader, solution.name, built.program, references, validators)

    session.progress("building")
    return session.pool.call(build)


def build_source(session: Session, problem: Problem, generator: Path | None, seed: int) -> InputSource:
    if generator and not offers_function(generator, "stress"):
        return from_program(session, generator, generous_limits(session, problem, _HELPER_SECONDS), seed)
    path = generator or problem.toolkit.generator
    if path is None:
        raise JudgeError("for a solution outside a problem set, name both --generator and --reference")
    return from_function(session, path, seed)


def _references(session: Session, worker: Worker, problem: Problem, named: Path | None) -> Sequence[BuiltReference]:
    if named:
        # Only a program written for a problem with golden answers knows what exit status 3 means to us.
        reference = Reference(Source(named), _HELPER_SECONDS, may_decline=problem.toolkit.golden_answers)
        return [build_reference(session, worker, problem, reference)]
    if references := build_references(session, worker, problem):
        return references
    if problem.toolkit.golden_answers:
        raise JudgeError(f"{problem.name} has no oracle.py; write one, or name a program with --reference")
    raise JudgeError("for a solution outside a problem set, name both --generator and --reference")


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
