"""Getting problems ready to be judged: the cases chosen, their files made, the time limit final."""

from __future__ import annotations

import os
from collections.abc import Sequence
from pathlib import Path

from judge.model import JudgeError
from judge.model.cases import Case
from judge.model.problem import Problem
from judge.session import Session
from judge.text import shown_path, some, suggestion

NO_ANSWER = ".noanswer"  # the suffix of a file that says that its input is known to have no answer


def prepare(
    session: Session, problems: Sequence[Problem], case: str | None = None, *, run_unanswered: bool = False
) -> list[Problem]:
    for problem in problems:
        if reason := why_nothing_to_judge(problem):
            raise JudgeError(reason)
        if problem.coverage.incomplete and case is None:
            raise JudgeError(problem.coverage.incomplete)
    chosen = problems if case is None else only_case(problems, case)
    answered = [with_answers(session, problem, run_unanswered=run_unanswered) for problem in chosen]
    for problem in answered:
        make_tests(session, problem)
    return [session.stretched(with_time_limit(session, problem)) for problem in answered]


def blank_answers(problem: Problem) -> str:
    """Why passing would prove nothing, or else empty. Such answers are most often files that wait to be filled in."""
    if problem.judging.checkers or problem.judging.interactor or not problem.coverage.whole:
        return ""
    if all(case.answered and case.answer.is_file() and not case.answer.stat().st_size for case in problem.cases):
        return f"every answer of {problem.name} is empty, so a program that prints nothing passes"
    return ""


def make_tests(session: Session, problem: Problem, *, again: bool = False) -> None:
    """Make the files of its cases that are not stored. With `again`, pinned ones are made anew to compare."""
    if problem.make_tests:
        problem.make_tests(problem.cases, again)


def why_nothing_to_judge(problem: Problem) -> str:
    """Empty when there is something. Having nothing must never look like a pass."""
    if not problem.cases and problem.coverage.incomplete:
        return problem.coverage.incomplete
    if not problem.cases:
        return f"no tests in {shown_path(problem.folder)}: looked for NAME.in with NAME.out or NAME.ans, and the like"
    if not problem.solutions:
        hint = f": expected {problem.solutions_hint}" if problem.solutions_hint else ""
        return f"{problem.name} has no solution to judge{hint}"
    return ""


def with_answers(session: Session, problem: Problem, *, run_unanswered: bool = False) -> Problem:
    """An input with no answer is an error, unless a file says that it has none or an interactor may need none.

    With `run_unanswered`, it is run and shown all the same, and the outcome is no pass.
    """
    unanswered = [case for case in problem.cases if not case.answered]
    if not unanswered:
        return problem
    interactive = bool(problem.judging.interactor)
    missing = [] if interactive else [case for case in unanswered if not excused(case)]
    if missing and not run_unanswered:
        inputs = [os.path.relpath(case.input, problem.folder) for case in missing]
        raise JudgeError(f"{shown_path(problem.folder)}: no answer file for {some(inputs)}")
    if missing:
        problem = problem.with_coverage(unanswered=frozenset(case.name for case in missing), whole=False)
    elif not interactive:
        judged = "crashes, limits and the checker" if problem.judging.checkers else "crashes and limits"
        session.note(f"no answer for {some([case.name for case in unanswered])}, so only {judged} are judged there")
    empty = session.pool.new_path()
    empty.touch()

    def with_empty_answer(case: Case) -> Case:
        return case if case.answered else case._replace(answer=empty, answered=interactive and not excused(case))

    return problem._replace(tests=problem.tests.with_each(with_empty_answer))


def excused(case: Case) -> bool:
    """Whether it is an input that a search saved without an answer."""
    return not case.answered and case.input.with_suffix(NO_ANSWER).is_file()


def only_case(problems: Sequence[Problem], name: str) -> list[Problem]:
    """The problems that have the case, by its whole name or its path, or else by its folder or its last part."""
    path = Path(name).resolve()

    def named_in_full(case: Case) -> bool:
        return case.name == name or case.input == path

    def in_folder(case: Case) -> bool:
        return case.name.startswith(name.rstrip("/") + "/")

    def named_in_short(case: Case) -> bool:
        last_part = case.name.rpartition("/")[2]
        return name in (last_part, case.input.name) or (name.isdecimal() and name == last_part.lstrip("0"))

    chosen = []
    for problem in problems:
        for named in (named_in_full, in_folder, named_in_short):
            if (tests := problem.tests.only(named)).members:
                chosen.append(problem._replace(tests=tests).with_coverage(whole=tests == problem.tests))
                break
    if not chosen:
        known = (case.name for problem in problems for case in problem.cases)
        raise JudgeError(f"no case named {name}{suggestion(name, known)}")
    return chosen


def with_time_limit(session: Session, problem: Problem) -> Problem:
    if problem.judging.derived_time is None:
        return problem
    from judge.grading.derived_time import with_derived_time

    return with_derived_time(session, problem.with_judging(derived_time=None), problem.judging.derived_time)
