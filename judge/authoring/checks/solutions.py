"""The tests pass each right solution, and give each wrong one the verdict expected of it, with time to spare."""

from __future__ import annotations

from collections.abc import Iterator

from judge.authoring.checks import Conclusion, Subject
from judge.formats.program_files import programs_in
from judge.grading.run import BuiltSolution, build_solution, outcomes
from judge.model.solutions import Rule, Solution
from judge.results import Outcome
from judge.text import plural, shown_path, some


def check(subject: Subject) -> Iterator[Conclusion]:
    session, toolkit, grader = subject.session, subject.problem.toolkit, subject.grader
    for folder, advice in toolkit.unchecked.items():
        if any(map(session.toolchain.language_of, programs_in(folder))):
            yield Conclusion(None, f"{shown_path(folder)} is not checked: {advice}")
    tried = list(session.pool.map(lambda worker, one: build_solution(worker, grader, one), toolkit.specimens))
    for solution, one in zip(toolkit.specimens, tried):
        if one is None:
            yield Conclusion(None, f"{solution.name} cannot run here")
    built = list(filter(None, tried))
    # A too-slow one first gets a longer limit. If it is too slow even so, that one run shows its margin too.
    lenient = [_with_more_time(subject, one) for one in built]
    for one, first in zip(built, list(outcomes(session, lenient, until_settled=True))):
        outcome = first
        in_doubt = first.surprise or any(rule.cases for rule in _rules(one.solution))
        if in_doubt and first.problem.limits != subject.problem.limits:
            (outcome,) = outcomes(session, [one], until_settled=True)
        yield Conclusion(outcome.surprise is None, f"{one.solution.name} {_described(outcome)}")
        if not outcome.surprise and (close := _too_close(subject, outcome, first)):
            yield Conclusion(
                False, f"{one.solution.name} has no margin: {close}", mild=not toolkit.audit.margins.binding
            )
    if not (toolkit.golden_answers or any(one.solution.must_pass for one in built)):
        yield Conclusion(False, "no right solution can run here, so nothing confirms the answers")


def _rules(solution: Solution) -> tuple[Rule, ...]:
    return solution.expected.rules if solution.expected else ()


def _with_more_time(subject: Subject, built: BuiltSolution) -> BuiltSolution:
    """Where it must be too slow. Scores would change with the limit, so they have no such margin."""
    problem = subject.problem
    if problem.scored or all(rule.required != {"TLE"} for rule in _rules(built.solution)):
        return built
    limits = problem.limits._replace(seconds=problem.limits.seconds * problem.toolkit.audit.margins.slow)
    return built._replace(grader=built.grader.under(problem._replace(limits=limits)))


def _too_close(subject: Subject, outcome: Outcome, lenient: Outcome) -> str:
    """Of a solution that is as expected under the real limit."""
    if lenient.surprise:
        return f"under a limit of {lenient.problem.limits.seconds:g} s, {lenient.surprise.reason}"
    limit, factor = subject.problem.limits.seconds, subject.problem.toolkit.audit.margins.fast
    for rule in _rules(outcome.solution):
        for result in outcome.results if rule.sets_time_limit else ():
            if result.cpu_seconds * factor > limit and (rule.cases is None or result.case in rule.cases):
                return f"{factor:g} x {result.cpu_seconds:.2f} s on {result.case} is over the limit of {limit:g} s"
    return ""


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
