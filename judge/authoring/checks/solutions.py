"""The tests pass each right solution, and give each wrong one the verdict expected of it."""

from __future__ import annotations

from collections.abc import Iterator
from contextlib import closing
from functools import partial

from judge.authoring.checks import Conclusion, Subject
from judge.formats.program_files import programs_in
from judge.grading.expectations import is_settled
from judge.grading.run import BuiltSolution, build_solution, outcomes
from judge.results import Outcome
from judge.text import plural, shown_path, some


def check(subject: Subject) -> Iterator[Conclusion]:
    session, problem = subject.session, subject.problem
    for folder, advice in problem.toolkit.unchecked.items():
        if any(map(session.toolchain.language_of, programs_in(folder))):
            session.note(f"{shown_path(folder)} is not checked: {advice}")
    confirmed = problem.toolkit.golden_answers  # the check of answers has seen to those
    for solution in problem.toolkit.specimens:
        session.progress(f"{problem.name}: {solution.name}")
        if built := session.pool.call(partial(build_solution, grader=subject.grader, solution=solution)):
            outcome = _judged(built)
            yield Conclusion(outcome.surprise is None, f"{solution.name} {_described(outcome)}")
            confirmed = confirmed or solution.must_pass
    if not confirmed:
        yield Conclusion(False, "no right solution can run here, so nothing confirms the answers")


def _judged(built: BuiltSolution) -> Outcome:
    """A solution that is too slow is not kept waiting on every case."""
    if built.grader.problem.scored:
        (outcome,) = outcomes(built.grader.session, [built])
        return outcome
    results = []
    with closing(built.grader.session.pool.map(built.recall_or_grade, built.cases)) as graded:
        for result in graded:
            results.append(result)
            if is_settled(results, built.solution):
                break
    return built.outcome(results)


def _described(outcome: Outcome) -> str:
    expected = outcome.solution.expected.name if outcome.solution.expected else "AC"
    must = f"must get {expected}" if expected.isupper() else f"is filed as {expected}"
    surprise = outcome.surprise
    if outcome.score and not (surprise and surprise.culprit):
        return f"is not as expected: {surprise.reason}" if surprise else f"scores {outcome.score}"
    if not outcome.failures:
        return f"passes {plural(len(outcome.results), 'case')}" + (f", but {must}" if surprise else "")
    if surprise is None:
        cases = [str(result.case) for result in outcome.failures if result.verdict == outcome.verdict]
        return f"gets {outcome.verdict} on {some(cases, 3)}"
    if culprit := surprise.culprit:
        return f"{must}, but gets {culprit.verdict} on {culprit.case or 'building'}: {culprit.message}"
    return f"{must}, but {surprise.reason}"
