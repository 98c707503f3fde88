"""One input of a search: is it valid, what does the reference say, and does the solution agree?"""

from __future__ import annotations

from collections.abc import Sequence
from typing import NamedTuple

from judge.grading.grader import Grader
from judge.grading.references import BuiltReference
from judge.grading.validators import BuiltValidator
from judge.model import Case, JudgeError, Verdict
from judge.process.worker import Program, Worker
from judge.results import Cause, Crash, Result
from judge.text import clip, shown_lines, shown_path


class Failure(NamedTuple):
    input: bytes
    answer: bytes
    result: Result

    @property
    def kind(self) -> tuple[Verdict, Cause, Crash | None]:
        """What must stay the same while shrinking."""
        return self.result.verdict, self.result.cause, self.result.crash


class Declined(Exception):
    """The input is too large for every reference."""


class Trial(NamedTuple):
    grader: Grader
    name: str
    solution: Program
    references: Sequence[BuiltReference]
    validators: Sequence[BuiltValidator]

    def generated(self, worker: Worker, data: bytes, origin: str) -> Failure | None:
        """Try an input straight from the generator. Anything wrong with the other programs is an error."""
        case = self._write(worker, data)
        try:
            for validator in self.validators:
                if fault := validator.fault(worker, case):
                    shown = shown_path(validator.path)
                    raise JudgeError(f"the validator {shown} rejects the generator's input for {origin}: {fault}")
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
            if any(validator.fault(worker, case) for validator in self.validators):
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
        case.input.unlink(missing_ok=True)
        case.input.write_bytes(data)
        return self.grader.problem.adopt_case(case)

    def _answer(self, worker: Worker, case: Case, origin: str) -> None:
        if not any(one.answer(worker, case.input, case.answer, f"the input for {origin}") for one in self.references):
            raise Declined
