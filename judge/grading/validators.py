"""Running input validators: a validate.py with a function, or any program."""

from __future__ import annotations

import re
import signal
from collections.abc import Mapping
from pathlib import Path
from typing import NamedTuple

from judge.languages.functions import blame, load_module
from judge.languages.roles import defines, require_code
from judge.languages.toolchain import Unavailable
from judge.model import JudgeError
from judge.model.cases import Case
from judge.model.problem import Problem
from judge.model.programs import Validator
from judge.model.rules import Limits
from judge.process.worker import Facts, Program, Worker
from judge.reader import InvalidInput, Reader
from judge.session import Session
from judge.text import shown_path

_PYTHON_BUG = re.compile(
    rb"^(Name|UnboundLocal|Syntax|Import|ModuleNotFound|Type|Attribute)Error: (?!.*NoneType).*\s*\Z", re.MULTILINE
)


class FunctionValidator:
    def __init__(self, path: Path, bounds: Mapping[str, tuple[int, int]]) -> None:
        self.path, self._bounds = path, bounds
        self._module = load_module(self.path)
        self.largest: dict[str, int] = {}  # of each bounded quantity, over the valid inputs so far

    def fault(self, worker: Worker, case: Case) -> str:
        """What is wrong with a case's input; empty for a valid one."""
        data = case.input.read_bytes()
        try:
            reader = Reader(data, self._bounds)
            self._module.validate(reader)
            reader.finish()
        except InvalidInput as error:
            return str(error)
        except (Exception, SystemExit) as error:
            raise blame(self.path, error) from None
        for name, value in reader.largest.items():
            self.largest[name] = max(value, self.largest.get(name, value))
        return ""


class ProgramValidator(NamedTuple):
    path: Path
    program: Program
    limits: Limits
    accepting: tuple[int, ...]

    def fault(self, worker: Worker, case: Case) -> str:
        """What is wrong with a case's input; empty for a valid one."""
        keys = [key for key in (self.path.name, self.path.stem, "") if key in case.validator_args]
        own_args = case.validator_args[keys[0]] if keys else ()
        facts = worker.run(self.program, self.limits, case.input, (*own_args, *case.args), files=case.files)
        if facts.stopped_by or facts.launch_error or _crashed(facts):
            raise JudgeError(f"the validator {shown_path(self.path)} failed: {facts.ending()}")
        return "" if facts.exit_code in self.accepting else facts.ending()


def _crashed(facts: Facts) -> bool:
    """A failed assertion, or a number that cannot be read, is a validator's way to reject. These are its own faults."""
    if facts.exit_code < 0:
        return facts.exit_code != -signal.SIGABRT
    return facts.exit_code == 1 and bool(_PYTHON_BUG.search(facts.stderr))


BuiltValidator = FunctionValidator | ProgramValidator


def build_validator(session: Session, worker: Worker, problem: Problem, validator: Validator) -> BuiltValidator:
    """Raises Unavailable for one in a language that cannot run here."""
    path, limits = validator.source.path, problem.judging.helper_limits
    if validator.function:
        return FunctionValidator(path, problem.toolkit.bounds)
    require_code(path, "validator")
    program = session.builder.build_helper(worker, validator.source, "validator", limits)
    program = program._replace(files=path if path.is_dir() else None)
    built = ProgramValidator(path, program, limits, validator.accepting)
    # A file that has the function may print its answer, and exit with 0.
    if 0 in validator.accepting and defines(path, "validate"):
        nonsense = session.pool.new_path()
        nonsense.write_bytes(b"?#! \x01\n")
        if not built.fault(worker, problem.adopt_case(Case("", nonsense, nonsense))):
            raise JudgeError(f"the validator {shown_path(path)} defines validate, but as a program it accepts nonsense")
    return built


def build_validators(session: Session, worker: Worker, problem: Problem) -> list[BuiltValidator]:
    """The problem's own, but for those in a language that cannot run here."""
    built = []
    for validator in problem.toolkit.validators:
        try:
            built.append(build_validator(session, worker, problem, validator))
        except Unavailable as error:
            session.note(f"skipped the validator {validator.source.path.name}: {error.reason}")
    return built
