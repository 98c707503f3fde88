"""Starting from an input that the user names: does the solution fail on it, and how?"""

from __future__ import annotations

from contextlib import closing
from itertools import compress

from judge.model import JudgeError
from judge.model.cases import Case
from judge.process.worker import Worker
from judge.results import Result
from judge.search.reading.choice import MOST_INPUT_BYTES
from judge.search.trial import Failure, Start, Trial, Unusable
from judge.text import shown_path

_SECONDS_FOR_THE_REFERENCE = 3.0


def failure_on(trial: Trial, given: Case) -> Failure | None:
    """Judge the solution by the case's own answer, or else by the reference's.

    Where that comes too slowly, a wrong answer is suspected: see `is_only_suspected`.
    """
    session = trial.session
    case = session.clean(given if given.answered else given._replace(answer=given.input))
    if case.input.stat().st_size > MOST_INPUT_BYTES:
        raise JudgeError(f"{shown_path(given.input)} is too large to shrink; the limit is {MOST_INPUT_BYTES >> 20} MiB")
    data = case.input.read_bytes()
    trial.imitate(case)

    def grade(worker: Worker, by_its_answer: bool) -> Result:
        judged = case if by_its_answer else trial.case(worker, data)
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


def first_failing(trial: Trial) -> Case | None:
    def fails(worker: Worker, case: Case) -> bool:
        return trial.grader.grade(worker, trial.name, trial.solution, trial.session.clean(case)).verdict != "AC"

    cases = trial.problem.cases
    trial.session.progress("looking for a test that fails")
    with closing(trial.pool.map(fails, cases)) as verdicts:
        return next(compress(cases, verdicts), None)


def _by_the_reference(trial: Trial, given: Case, data: bytes, passed: Result) -> Failure | None:
    shown = shown_path(given.input)
    if not trial.references:
        if trial.grader.interactor:
            return None
        raise JudgeError(f"{trial.name} does not crash on {shown}, which has no answer: name a --reference")
    start = Start(patience=_SECONDS_FOR_THE_REFERENCE + 2 * passed.wall_seconds)
    trial.session.progress(f"asking the reference about {shown}")
    try:
        return trial.pool.call(lambda worker: trial.run(worker, data, start))
    except Unusable as unusable:
        if unusable.reason in ("invalid", "broke a helper"):
            raise JudgeError(f"with {shown}, {unusable}") from None
    wrong = passed._replace(verdict="WA", cause="rejected" if trial.grader.checkers else "mismatch")
    return Failure(data, None, wrong)


def is_only_suspected(failure: Failure) -> bool:
    """A failure that was seen comes with its evidence."""
    return failure.result.evidence is None
