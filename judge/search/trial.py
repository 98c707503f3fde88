"""One input of a search: is it valid, what does the reference say, and does the solution agree?

Python programs are forked from a warm interpreter, which is several times quicker than starting them. Whatever goes
wrong that way is tried again by ordinary runs, so only those ever give a failure or an error.
"""

from __future__ import annotations

from collections.abc import Sequence
from copy import copy
from typing import Literal, NamedTuple

from judge.grading.grader import Grader
from judge.grading.references import BuiltReference
from judge.grading.validators import BuiltValidator, ProgramValidator
from judge.model import JudgeError, Verdict
from judge.model.cases import Case
from judge.process.warm import warmed
from judge.process.worker import Program, Worker
from judge.results import Cause, Crash, Result
from judge.text import clip, shown_lines, shown_path

Reason = Literal["invalid", "too large", "crashed the reference", "broke the checker"]
_LONG_RUN = 0.25  # seconds, beside which an interpreter's start is nothing


class Failure(NamedTuple):
    input: bytes
    answer: bytes | None  # None: there is no reference, or none that could finish
    result: Result

    @property
    def kind(self) -> tuple[Verdict, Cause, Crash | None]:
        """What must stay the same while shrinking."""
        return _kind(self.result)


def _kind(result: Result) -> tuple[Verdict, Cause, Crash | None]:
    return result.verdict, result.cause, result.crash


class Dropped(Exception):
    """The input says nothing about the solution."""

    def __init__(self, reason: Reason, message: str = "") -> None:
        super().__init__(message)
        self.reason = reason


class _Cast(NamedTuple):
    """The programs of a trial, all started in the ordinary way or all warm."""

    grader: Grader
    name: str
    solution: Program
    references: Sequence[BuiltReference]
    validators: Sequence[BuiltValidator]

    def warmed(self) -> _Cast:
        grader = copy(self.grader)
        grader.checkers = [checker._replace(program=warmed(checker.program)) for checker in grader.checkers]
        if grader.interactor:
            grader.interactor = grader.interactor._replace(program=warmed(grader.interactor.program))
        references = [one._replace(program=warmed(one.program)) for one in self.references]
        validators = [
            one._replace(program=warmed(one.program)) if isinstance(one, ProgramValidator) else one
            for one in self.validators
        ]
        return _Cast(grader, self.name, warmed(self.solution), references, validators)

    def validate(self, worker: Worker, case: Case, origin: str = "") -> None:
        for validator in self.validators:
            try:
                fault = validator.fault(worker, case)
            except JudgeError as error:
                raise Dropped("invalid", str(error)) from None
            if fault:
                shown = shown_path(validator.path)
                raise Dropped("invalid", f"the validator {shown} rejects the generator's input for {origin}: {fault}")

    def answered(self, worker: Worker, case: Case, origin: str = "") -> Case:
        """The case with its answer, if there is a reference to give one."""
        try:
            for reference in self.references:
                if self.grader.interactor:
                    return self._played(worker, reference, case, origin)
                if reference.answer(worker, case.input, worker.folder / "stress.out", f"the input for {origin}"):
                    return case._replace(answer=worker.folder / "stress.out", answered=True)
        except JudgeError as error:
            raise Dropped("crashed the reference", str(error)) from None
        if self.references:
            raise Dropped("too large")
        return case

    def _played(self, worker: Worker, reference: BuiltReference, case: Case, origin: str) -> Case:
        """An interactive reference shows that the case can be won. What the interactor then writes is the answer."""
        result, _ = self.grader.attempt(worker, reference.path.name, reference.program, case)
        if result.cause in ("cpu", "memory"):
            raise Dropped("too large")
        if result.verdict != "AC":
            shown = shown_path(reference.path)
            raise JudgeError(f"the reference {shown} gets {result.verdict} on the input for {origin}: {result.message}")
        if not self.grader.checkers:
            return case
        return case._replace(answer=worker.partner.output.replace(worker.folder / "stress.out"), answered=True)

    def fails_like(self, worker: Worker, case: Case, like: Failure) -> Failure | None:
        needs_answer = like.result.verdict == "WA"
        if needs_answer:
            case = self.answered(worker, case)
        result, borderline = self.grader.attempt(worker, self.name, self.solution, case)
        # An input shrunk to the very edge of the time limit would pass the next time.
        if _kind(result) != like.kind or borderline:
            return None
        try:
            return _failure(case if needs_answer else self.answered(worker, case), result)
        except Dropped as dropped:
            if dropped.reason != "too large":
                raise
            return _failure(case, result)


def _failure(case: Case, result: Result) -> Failure:
    return Failure(case.input.read_bytes(), case.answer.read_bytes() if case.answered else None, result)


class Trial:
    def __init__(
        self,
        grader: Grader,
        name: str,
        solution: Program,
        references: Sequence[BuiltReference],
        validators: Sequence[BuiltValidator],
    ) -> None:
        self.grader, self.name, self.solution = grader, name, solution
        self.references, self.validators = references, validators
        self.judging: set[Worker] = set()  # those that are running the solution, or confirming its failure
        self._ordinary = _Cast(grader, name, solution, references, validators)
        self._warm = self._ordinary.warmed()
        self._first = True
        self._no_answer = grader.session.pool.new_path()
        self._no_answer.touch()

    def valid(self, worker: Worker, data: bytes) -> bool:
        try:
            self._warm.validate(worker, self.case(worker, data))
        except Dropped:
            return False
        return True

    def generated(self, worker: Worker, data: bytes, origin: str) -> Failure | None:
        """Try an input straight from the generator. Anything wrong with the other programs is an error."""
        try:
            return self._confirmed(worker, self.case(worker, data), origin, trusted=True)
        except Dropped as dropped:
            if dropped.reason == "too large":
                raise
            start = "\n".join(clip(line, 100) for line in shown_lines(data[:2000])[:8])
            raise JudgeError(f"{dropped}\ninput:\n{start}") from None

    def made_up(self, worker: Worker, data: bytes) -> Failure | None:
        """Try a guessed input, which is dropped unless all is well with the other programs."""
        return self._confirmed(worker, self.case(worker, data), "a guess", trusted=False)

    def shrunk(self, worker: Worker, data: bytes, like: Failure) -> Failure | None:
        """Try a guessed input, which counts only if the solution fails in the same way."""
        case = self.case(worker, data)
        try:
            self._warm.validate(worker, case)
            return self._ordinary.fails_like(worker, case, like)
        except Dropped:
            return None

    def timed(self, worker: Worker, data: bytes) -> Result:
        """One ordinary run of the solution, judged by how it ends and not by what it prints."""
        grader = copy(self.grader)
        grader.checkers = []
        return grader.grade(worker, self.name, self.solution, self.case(worker, data))

    def answer(self, worker: Worker, data: bytes) -> bytes | None:
        """The reference's, if it gives one."""
        try:
            case = self._ordinary.answered(worker, self.case(worker, data))
        except Dropped:
            return None
        return case.answer.read_bytes() if case.answered else None

    def is_quicker_warm(self, data: bytes, like: Failure) -> bool:
        is_far_smaller = like.result.verdict != "TLE" and 8 * len(data) < len(like.input)
        return self._warm is not self._ordinary and (like.result.cpu_seconds < _LONG_RUN or is_far_smaller)

    def seems_to_fail(self, worker: Worker, data: bytes, like: Failure) -> bool:
        """`shrunk` by warm runs alone. Nothing may be shown or saved on its word."""
        case = self.case(worker, data)
        try:
            self._warm.validate(worker, case)
            return self._warm.fails_like(worker, case, like) is not None
        except Dropped:
            return False

    def case(self, worker: Worker, data: bytes) -> Case:
        """The input as a case that has no answer yet."""
        case = Case("stress", worker.folder / "stress.in", self._no_answer, answered=False)
        case.input.unlink(missing_ok=True)
        case.input.write_bytes(data)
        return self.grader.problem.adopt_case(case)

    def _confirmed(self, worker: Worker, case: Case, origin: str, trusted: bool) -> Failure | None:
        # The first input shows a fault that only a real start has, such as an import that is missing.
        cast, self._first = self._ordinary if self._first else self._warm, False
        try:
            if cast is self._ordinary:
                return self._attempt(cast, worker, case, origin)
            try:
                if not self._attempt(cast, worker, case, origin):
                    return None
            except Dropped as dropped:
                if dropped.reason == "too large" or not trusted:
                    raise
            if not (failure := self._attempt(self._ordinary, worker, case, origin)):
                self._warm = self._ordinary
                advice = "from here on, every program is started afresh"
                self.grader.session.note(f"an input went wrong once, but not when it was run again; {advice}")
            return failure
        finally:
            self.judging.discard(worker)

    def _attempt(self, cast: _Cast, worker: Worker, case: Case, origin: str) -> Failure | None:
        cast.validate(worker, case, origin)
        case = cast.answered(worker, case, origin)
        self.judging.add(worker)
        result = cast.grader.grade(worker, self.name, cast.solution, case)
        if result.verdict == "JE":
            raise Dropped("broke the checker", f"on the input for {origin}, {result.message}")
        return None if result.verdict == "AC" else _failure(case, result)
