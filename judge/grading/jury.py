"""Those who decide whether an output is right: a problem's comparison, or its checkers and interactor."""

from __future__ import annotations

from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

from judge.grading.credit import credited
from judge.grading.excerpts import compare_files, opening
from judge.model.cases import Case
from judge.model.problem import Problem
from judge.model.programs import Checker
from judge.process.worker import Facts, Worker
from judge.results import Decision
from judge.session import Session

if TYPE_CHECKING:
    from judge.grading.modes.conversation import Conversation
    from judge.grading.referee import Referee


class Ruling(NamedTuple):
    """One run of a solution on a case, and what the jury made of it."""

    facts: Facts
    decision: Decision
    transcript: tuple[str, ...] = ()


class Jury:
    """A problem with its checkers and interactor built."""

    def __init__(self, session: Session, worker: Worker, problem: Problem) -> None:
        self.session, self.problem = session, problem
        interactor = problem.judging.interactor
        self.checkers = [self._build(worker, checker, "checker") for checker in problem.judging.checkers]
        self.interactor = interactor and self._build(worker, interactor, "interactor")
        self.conversation: Conversation | None = None  # hears an interactive run as it goes

    def _build(self, worker: Worker, checker: Checker, role: str) -> Referee:
        from judge.grading.referee import Referee

        return Referee.build(self.session.builder, worker, checker, role, self.problem.judging)

    def assess(self, worker: Worker, case: Case, output: Path, files: Path | None = None) -> Decision:
        """Is this output right for a clean case? A checker finds `files` in its working folder."""
        if not case.answered:
            return self._assess_alone(worker, case, output, files)
        if not self.checkers:
            return compare_files(output, case.answer, case.comparison or self.problem.judging.comparison)
        decision = Decision("AC")
        for checker in self.checkers:
            said = checker.check(worker, case, output, files)
            if said.verdict != "AC" or not decision.credit:  # the first points stand, unless a checker rejects
                decision = said
            if decision.verdict != "AC":
                break
        decision = credited(decision, case.worth)
        if decision.verdict != "AC" or decision.credit:
            return decision._replace(expected=opening(case.answer), got=opening(output))
        return decision

    def _assess_alone(self, worker: Worker, case: Case, output: Path, files: Path | None) -> Decision:
        """With no answer, only a checker can object. It gets the output in the answer's place too."""
        if not self.checkers:
            return Decision("AC")
        decision = self.assess(worker, case._replace(answer=output, answered=True), output, files)
        if decision.verdict == "JE":
            message = f"{decision.message} (for want of an answer, it was given the output twice)"
            return decision._replace(message=message)
        return decision._replace(expected=None)
