"""One stress input: is it valid, what does the reference say, and does the solution agree?"""

from __future__ import annotations

import re
from collections.abc import Sequence
from typing import NamedTuple

from judge.model import Case, JudgeError, Result
from judge.programs.worker import Program, Worker
from judge.text import clip, shown_lines, shown_path
from judge.workflows.grading import Grader
from judge.workflows.references import Reference
from judge.workflows.validation import FunctionValidator, ProgramValidator


class Failure(NamedTuple):
    input: bytes
    answer: bytes
    result: Result

    @property
    def kind(self) -> tuple[str, ...]:
        """What must stay the same while shrinking: the verdict and, for a crash, the signal or the exception."""
        if self.result.verdict != "RE":
            return (self.result.verdict, *re.findall(r"^idle", self.result.message))
        stderr = "\n".join(self.result.evidence.stderr) if self.result.evidence else ""
        return ("RE", self.result.message.partition(":")[0], *re.findall(r"\b\w+(?:Error|Exception)\b", stderr)[-1:])


class Declined(Exception):
    """The input is too large for every reference."""


class Trial(NamedTuple):
    grader: Grader
    name: str
    solution: Program
    references: Sequence[Reference]
    validator: FunctionValidator | ProgramValidator | None

    def generated(self, worker: Worker, data: bytes, origin: str) -> Failure | None:
        """Try an input straight from the generator. Anything wrong with the other programs is an error."""
        case = self._write(worker, data)
        try:
            if fault := self._fault(worker, case, data):
                validator = shown_path(self.validator.path if self.validator else "")
                raise JudgeError(f"the validator {validator} rejects the generator's input for {origin}: {fault}")
            self._answer(worker, case, origin)
            result = self.grader.grade(worker, self.name, self.solution, case)
            if result.verdict == "JE":
                raise JudgeError(f"on the input for {origin}, {result.message}")
        except JudgeError as error:
            start = "\n".join(clip(line, 100) for line in shown_lines(data[:2000])[:8])
            raise JudgeError(f"{error}\ninput:\n{start}") from None
        return None if result.verdict == "AC" else Failure(data, case.answer.read_bytes(), result)

    def shrunk(self, worker: Worker, data: bytes, like: Failure) -> Failure | None:
        """Try a made-up input, which counts only if all else is well and the solution fails in the same way."""
        case = self._write(worker, data)
        try:
            if self._fault(worker, case, data):
                return None
            self._answer(worker, case, "a smaller input")
        except (JudgeError, Declined):
            return None
        result, borderline = self.grader.attempt(worker, self.name, self.solution, case)
        failure = Failure(data, case.answer.read_bytes(), result)
        # An input shrunk to the very edge of the time limit would pass the next time.
        return failure if failure.kind == like.kind and not borderline else None

    def _write(self, worker: Worker, data: bytes) -> Case:
        case = Case("stress", worker.folder / "stress.in", worker.folder / "stress.out")
        for model in self.grader.problem.cases[-1:]:  # a Kattis package keeps its rules with its cases
            case = case._replace(comparison=model.comparison, checker_args=model.checker_args)
        case.input.unlink(missing_ok=True)
        case.input.write_bytes(data)
        return case

    def _fault(self, worker: Worker, case: Case, data: bytes) -> str:
        if isinstance(self.validator, ProgramValidator):
            return self.validator.fault(worker, case.input)
        return self.validator.fault(data) if self.validator else ""

    def _answer(self, worker: Worker, case: Case, origin: str) -> None:
        if not any(one.answer(worker, case.input, case.answer, f"the input for {origin}") for one in self.references):
            raise Declined
