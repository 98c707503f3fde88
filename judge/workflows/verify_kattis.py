"""Running a Kattis package's input validators."""

from __future__ import annotations

from collections.abc import Iterator

from judge.layouts.kattis import Package
from judge.model import Case, Finding, JudgeError, Problem
from judge.programs.build import CompileError
from judge.programs.toolchain import Unavailable
from judge.programs.worker import Worker
from judge.text import plural
from judge.workflows.session import Session
from judge.workflows.validation import ProgramValidator


def verify_package(session: Session, problem: Problem) -> Iterator[Finding]:
    package, limits = Package(problem.folder), session.stretched(problem).helper_limits
    skipped = []

    def build(worker: Worker) -> Iterator[ProgramValidator]:
        for path in package.input_validators():
            try:
                yield ProgramValidator(
                    path, session.builder.build(worker, package.program(path), limits), limits, (42,)
                )
            except Unavailable as error:
                skipped.append(path.name)
                session.note(f"skipped the validator {path.name}: {str(error).partition('; ')[0]}")
            except CompileError as error:
                raise JudgeError(f"the validator {path.name} does not compile:\n{error}") from None

    validators = session.pool.call(lambda worker: list(build(worker)))
    if not validators:
        yield Finding(problem.name, "inputs", False, "the package has no input validator that can run here")
        return

    def fault(worker: Worker, case: Case) -> str:
        for validator in validators:
            keys = (key for key in (validator.path.name, validator.path.stem, "") if key in case.validator_args)
            args = (*case.validator_args.get(next(keys, ""), ()), *case.args)
            if rejection := validator.fault(worker, case.input, args, case.files):
                return f"{validator.path.name} rejects {case.name}: {rejection}"
        return ""

    faults = list(filter(None, session.pool.map(fault, problem.cases)))
    # A skipped validator may be the one that is meant to reject these.
    invalid = [] if skipped else list(package.cases("invalid_input"))
    rejections = list(session.pool.map(fault, invalid))
    faults += [f"no validator rejects {case.name}" for case, rejection in zip(invalid, rejections) if not rejection]
    for message in faults:
        yield Finding(problem.name, "inputs", False, message)
    if not faults:
        names = ", ".join(validator.path.name for validator in validators)
        rejected = f"; {plural(len(invalid), 'invalid input')} rejected" if invalid else ""
        yield Finding(problem.name, "inputs", True, f"{len(problem.cases)} valid by {names}{rejected}")
