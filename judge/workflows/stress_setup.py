"""Building the programs of a stress test."""

from __future__ import annotations

from pathlib import Path
from typing import NamedTuple

from judge.layouts.functions import only_defines
from judge.layouts.manifest import read_manifest
from judge.model import JudgeError, Problem, Result, Solution, Source
from judge.programs.worker import Worker
from judge.workflows.grading import Grader
from judge.workflows.references import Reference, reference_limits, references
from judge.workflows.run import build_entry
from judge.workflows.session import Session
from judge.workflows.stress import Hunt
from judge.workflows.stress_inputs import from_function, from_program
from judge.workflows.stress_trial import Trial
from judge.workflows.validation import FunctionValidator, ProgramValidator, own_validator

_REFERENCE_SECONDS = 10.0


class Helpers(NamedTuple):
    """The programs that the user named. A native problem supplies the rest."""

    generator: Path | None
    reference: Path | None
    validator: Path | None


def prepare_hunt(session: Session, problem: Problem, solution: Solution, named: Helpers, seed: int) -> Hunt | Result:
    """A hunt that is ready to start, or the solution's compile error."""
    native = problem.layout == "native"
    if problem.interactor:
        raise JudgeError("stress testing an interactive problem is not supported")
    if not native and not (named.generator and named.reference):
        raise JudgeError("for a solution outside a problem set, name both --generator and --reference")
    problem = session.stretched(problem)
    limits = reference_limits(session, problem, _REFERENCE_SECONDS)

    def build(worker: Worker) -> Trial | Result:
        grader = Grader(session, worker, problem, stored_cases=False)
        entry = build_entry(worker, grader, solution._replace(optional=False))
        assert entry is not None
        if isinstance(entry.program, Result):
            return entry.program
        if named.reference:
            program = session.builder.build_helper(worker, Source(named.reference), "reference", limits)
            vouchers = [Reference(named.reference, program, limits, may_decline=native)]
        elif not (vouchers := list(references(session, worker, problem, read_manifest(problem.folder)))):
            raise JudgeError(f"{problem.name} has no oracle.py; write one, or name a program with --reference")
        validator: FunctionValidator | ProgramValidator | None = None
        if named.validator and only_defines(named.validator, "validate"):
            home = problem.folder if native else named.validator.parent
            validator = FunctionValidator(named.validator, read_manifest(home))
        elif named.validator:
            program = session.builder.build_helper(worker, Source(named.validator), "validator", limits)
            validator = ProgramValidator(named.validator, program, limits)
        elif native:
            validator = own_validator(problem.folder, read_manifest(problem.folder))
        return Trial(grader, solution.name, entry.program, vouchers, validator)

    session.progress("building")
    trial = session.pool.call(build)
    if isinstance(trial, Result):
        return trial
    if named.generator and not only_defines(named.generator, "stress"):
        return Hunt(trial, from_program(session, named.generator, limits), None, seed)
    return Hunt(trial, *from_function(session, named.generator or problem.folder / "generate.py"), seed)
