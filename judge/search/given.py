"""Starting from an input that the user names: does the solution fail on it, and how?"""

from __future__ import annotations

from judge.model import JudgeError
from judge.model.cases import Case
from judge.process.worker import Worker
from judge.results import Result
from judge.search.clock import Clock, OutOfTime
from judge.search.guessing import MOST_INPUT_BYTES
from judge.search.trial import Dropped, Failure, Trial
from judge.text import shown_path

_SECONDS_FOR_THE_REFERENCE = 3.0


class Unanswered(Exception):
    """The solution runs well on the input, and the reference is too slow to say whether it is right."""

    def __init__(self, suspected: Failure) -> None:
        self.suspected = suspected


def failure_on(trial: Trial, given: Case) -> Failure | None:
    """Judge the solution by the case's own answer, or else by the reference's."""
    session = trial.grader.session
    case = session.clean(given if given.answered else given._replace(answer=given.input))
    if case.input.stat().st_size > MOST_INPUT_BYTES:
        raise JudgeError(f"{shown_path(given.input)} is too large to shrink; the limit is {MOST_INPUT_BYTES >> 20} MiB")
    data = case.input.read_bytes()

    def grade(worker: Worker, by_its_answer: bool) -> Result:
        judged = case if by_its_answer else trial.case(worker, data)._replace(name=case.name)
        return trial.grader.grade(worker, trial.name, trial.solution, judged)

    session.progress(f"judging {case.name}")
    result = session.pool.call(lambda worker: grade(worker, case.answered))
    if result.verdict == "JE":
        raise JudgeError(f"on {case.name}, {result.message}")
    if result.verdict == "AC":
        return None if case.answered else _by_the_reference(trial, given, data, result)
    needs_answers = result.verdict == "WA" and not trial.references and not trial.grader.interactor
    # A checker that judges from the input alone rejects the output without the answer too.
    if needs_answers and session.pool.call(lambda worker: grade(worker, False)).verdict != "WA":
        raise JudgeError(f"{case.name} is a WA, and smaller inputs need answers: name a --reference")
    return Failure(data, case.answer.read_bytes() if case.answered else None, result)


def _by_the_reference(trial: Trial, given: Case, data: bytes, passed: Result) -> Failure | None:
    session, shown = trial.grader.session, shown_path(given.input)
    if not trial.references:
        if trial.grader.interactor:
            return None
        raise JudgeError(f"{trial.name} does not crash on {shown}, which has no answer: name a --reference")
    clock = Clock(_SECONDS_FOR_THE_REFERENCE + 2 * passed.wall_seconds)
    session.progress(f"asking the reference about {shown}")
    try:
        return session.pool.call(lambda worker: trial.made_up(worker, data), clock.check)
    except Dropped as dropped:
        if dropped.reason == "invalid":
            raise JudgeError(f"the validator rejects {shown}") from None
        if dropped.reason == "broke the checker":
            raise JudgeError(f"the checker fails on {shown}") from None
    except OutOfTime:
        pass
    wrong = passed._replace(verdict="WA", cause="rejected" if trial.grader.checkers else "mismatch")
    raise Unanswered(Failure(data, None, wrong))
