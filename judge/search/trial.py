"""One input of a search: is it valid, what does the reference say, and does the solution agree?"""

from __future__ import annotations

from collections.abc import Sequence
from contextlib import suppress
from math import inf
from typing import Literal, NamedTuple

from judge.grading.grader import Grader
from judge.grading.references import BuiltReference
from judge.grading.validators import BuiltValidator, ProgramValidator
from judge.model import JudgeError
from judge.model.cases import Case
from judge.process.warm import warmed
from judge.process.worker import Program, SourceChanged, Worker
from judge.results import Result
from judge.text import shown_lines, shown_path

Reason = Literal["invalid", "too large", "crashed the reference", "broke a helper"]


class Start(NamedTuple):
    """How the programs of one run are started."""

    forked: bool = False  # from a warm interpreter, which is several times quicker; no failure is believed on its word
    hash_seed: int = 0  # it decides the order in which a Python solution walks a set of strings
    patience: float = inf  # seconds after which the reference is given up, if that is before its limit


class Failure(NamedTuple):
    input: bytes
    answer: bytes | None  # None: there is no reference, or none that could finish
    result: Result
    hash_seed: int = 0


class Unusable(JudgeError):
    """The input says nothing about the solution. Uncaught, this blames the helper and shows the input."""

    def __init__(self, reason: Reason, blame: str, case: Case) -> None:
        opening = shown_lines(case.input.read_bytes()[:2000])[:8]
        super().__init__("\n".join([blame, "input:", *opening]))
        self.reason = reason


def _answer_of(case: Case) -> bytes | None:
    return case.answer.read_bytes() if case.answered else None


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
        self.session, self.pool, self.problem = grader.session, grader.session.pool, grader.problem
        self.references = references
        self.validators = [
            one._replace(program=warmed(one.program)) if isinstance(one, ProgramValidator) else one
            for one in validators
        ]
        self.judging: set[Worker] = set()  # those that have got as far as the solution
        self._warm_grader = grader.warmed()
        nothing = self.pool.new_path()
        nothing.touch()
        self._model = self.problem.adopt_case(Case("stress", nothing, nothing, answered=False))

    def run(self, worker: Worker, data: bytes, start: Start, like: Result | None = None) -> Failure | None:
        """The solution's failure on an input. With `like`, only one of the same kind counts. Raises Unusable."""
        case = self._validated(worker, data)
        # A crash is seen without an answer, so the slow reference is asked only once there is one.
        answer_first = like is None or like.verdict == "WA"
        if answer_first:
            case = self._with_answer(worker, case, start)
        result = self._graded(worker, case, start, like)
        if result is None or result.verdict == "AC":
            return None
        if result.verdict == "JE":
            referees = filter(None, [*self.problem.judging.checkers, self.problem.judging.interactor])
            names = "".join(f"{shown_path(one.source.path)}: " for one in referees if result.cause == "referee")
            raise Unusable("broke a helper", names + result.message, case)
        if not answer_first:
            case = self._with_answer(worker, case, start, needed=False)
        return Failure(data, _answer_of(case), result, start.hash_seed)

    def valid(self, worker: Worker, data: bytes) -> bool:
        try:
            self._validated(worker, data)
        except Unusable as unusable:
            if unusable.reason != "invalid":
                raise
            return False
        return True

    def timed(self, worker: Worker, data: bytes) -> Result:
        """The solution alone, judged by how it ends and not by what it prints."""
        grader = self.grader.under(self.problem.with_judging(checkers=()))
        return grader.grade(worker, self.name, self.solution, self.case(worker, data))

    def answered(self, worker: Worker, data: bytes, start: Start) -> Case:
        """The input as a valid case, with the reference's answer if there is a reference. Raises Unusable."""
        return self._with_answer(worker, self._validated(worker, data), start)

    def answer(self, worker: Worker, data: bytes) -> bytes | None:
        """The reference's, if it gives one."""
        with suppress(Unusable):
            return _answer_of(self.answered(worker, data, Start()))
        return None

    def case(self, worker: Worker, data: bytes) -> Case:
        """The input as a case that has no answer yet."""
        case = self._model._replace(input=worker.folder / "stress.in")
        case.input.unlink(missing_ok=True)
        case.input.write_bytes(data)
        return case

    def imitate(self, case: Case) -> None:
        """From now on, judge each input with this test's own comparison and arguments."""
        self._model = case._replace(answer=self._model.answer, answered=False)

    def _validated(self, worker: Worker, data: bytes) -> Case:
        case = self.case(worker, data)
        for validator in self.validators:
            shown = shown_path(validator.path)
            try:
                fault = validator.fault(worker, case)
            except SourceChanged:
                raise
            except JudgeError as error:
                raise Unusable("broke a helper", f"the validator crashed: {error}", case) from None
            if fault:
                raise Unusable("invalid", f"the validator {shown} rejects this input: {fault}", case)
        return case

    def _with_answer(self, worker: Worker, case: Case, start: Start, needed: bool = True) -> Case:
        """The case with its answer, if there is a reference to give one."""
        for reference in self.references:
            limits = reference.limits._replace(seconds=min(reference.limits.seconds, start.patience))
            program = warmed(reference.program) if start.forked else reference.program
            try:
                if answered := self._asked(worker, reference._replace(program=program, limits=limits), case):
                    return answered
            except SourceChanged:
                raise
            except JudgeError as error:
                raise Unusable("crashed the reference", str(error), case) from None
        if self.references and needed:
            raise Unusable("too large", f"the reference {shown_path(reference.path)} did not finish this input", case)
        return case

    def _asked(self, worker: Worker, reference: BuiltReference, case: Case) -> Case | None:
        answered = case._replace(answer=worker.folder / "stress.out", answered=True)
        if not self.grader.interactor:
            return answered if reference.answer(worker, case.input, answered.answer, "this input") else None
        # An interactive reference shows that the case can be won. What the interactor then writes is the answer.
        result, _ = self.grader.attempt(worker, reference.path.name, reference.program, case)
        if result.cause in ("cpu", "memory"):
            return None
        if result.verdict != "AC":
            raise JudgeError(f"the reference {shown_path(reference.path)} gets {result.verdict}: {result.message}")
        if not self.grader.checkers:
            return case
        worker.partner.output.replace(answered.answer)
        return answered

    def _graded(self, worker: Worker, case: Case, start: Start, like: Result | None) -> Result | None:
        environment = {**self.solution.environment, "PYTHONHASHSEED": str(start.hash_seed)}
        grader, program = self.grader, self.solution._replace(environment=environment)
        if start.forked:
            grader, program = self._warm_grader, warmed(program)
        self.judging.add(worker)
        if like is None:
            return grader.grade(worker, self.name, program, case)
        result, borderline = grader.attempt(worker, self.name, program, case)
        is_alike = (result.verdict, result.cause, result.crash) == (like.verdict, like.cause, like.crash)
        # An input shrunk to the very edge of the time limit would pass the next time.
        return result if is_alike and not borderline else None
