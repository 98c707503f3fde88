"""Are a problem's tests right, and strong enough to catch wrong solutions?"""

from __future__ import annotations

from collections.abc import Iterator, Sequence

from judge.authoring.checks import (
    Conclusion,
    Subject,
    answers,
    checker,
    input_format,
    inputs,
    solutions,
    source,
    textbook,
)
from judge.formats.finder import Finder
from judge.grading.prepare import excused, make_tests, with_answers, with_time_limit
from judge.model import JudgeError, TestsNotMade
from judge.model.problem import Problem
from judge.session import Session
from judge.text import some


def _package(subject: Subject) -> Iterator[Conclusion]:
    audit = subject.problem.toolkit.audit
    yield from (Conclusion(False, flaw) for flaw in audit.flaws())
    yield from (Conclusion(False, f"it has no {part}", mild=True) for part in audit.lacks)


def _pins(subject: Subject) -> Iterator[Conclusion]:
    """Generated inputs still come out as they were pinned."""
    try:
        make_tests(subject.session, subject.problem, again=True)
    except TestsNotMade as error:
        yield Conclusion(False, error.reason, fatal=True)


# In the order run. A check yields nothing for a problem that lacks what it is about.
CHECKS = {
    "package": _package,
    "pins": _pins,
    "format": input_format.check,
    "inputs": inputs.check,
    "answers": answers.check,
    ".ans": inputs.check_answers,
    "checker": checker.check,
    "outputs": checker.check_examples,
    "source": source.check,
    "solution": solutions.check,
    "levels": textbook.check,
}


def problems_to_verify(session: Session, names: Sequence[str]) -> list[Problem]:
    problems = Finder(session).problems(names)
    if bare := next((problem for problem in problems if problem.bare), None):
        raise JudgeError(f"{bare.name} is only tests, and no problem or package, so there is nothing to verify")
    return problems


def verify(session: Session, problem: Problem) -> Iterator[tuple[str, Conclusion]]:
    """Each conclusion, with the name of its check."""
    if not problem.cases:
        raise JudgeError(f"{problem.name} has no tests")
    if unanswered := [case.name for case in problem.cases if excused(case)]:
        yield "answers", Conclusion(None, f"not checked, for want of an answer: {some(unanswered)}")
        problem = problem._replace(tests=problem.tests.only(lambda case: not excused(case)))
    if problem.coverage.incomplete:
        raise JudgeError(problem.coverage.incomplete)
    subject = Subject(session, session.stretched(with_time_limit(session, with_answers(session, problem))))
    for caveat in problem.coverage.caveats:
        yield "limited", Conclusion(None, caveat)
    for name, check in CHECKS.items():
        session.progress(f"{problem.name}: {name}")
        for conclusion in check(subject):
            yield name, conclusion
            if conclusion.fatal:
                return
