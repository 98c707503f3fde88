"""Whether a solution's results are the ones expected of it. Formats differ only in the rules that they give."""

from __future__ import annotations

from collections.abc import Sequence

from judge.model import RUN_VERDICTS, Rule, Solution, Verdict
from judge.results import Result, Surprise


def surprise_in(results: Sequence[Result], solution: Solution, *, whole: bool) -> Surprise | None:
    """None when all is as expected. Unless the results are `whole`, a required verdict may yet come."""
    failures = [result for result in results if result.verdict != "AC"]
    if solution.expected is not None:  # no rule can permit a CE or a JE
        failures = [result for result in failures if result.verdict not in RUN_VERDICTS]
    if failures:
        return Surprise(f"{failures[0].verdict} on {failures[0].case or 'building'}", failures[0])
    for rule in solution.expected.rules if solution.expected else ():
        covered = [result for result in results if rule.cases is None or result.case in rule.cases]
        complete = whole if rule.cases is None else len(covered) == len(rule.cases)
        if surprise := _forbidden(rule, covered, whole) or (_missing(rule, covered) if complete else None):
            return surprise
    return None


def is_settled(results: Sequence[Result], solution: Solution) -> bool:
    """Whether these first results already show that the solution is as expected, whatever the rest are."""
    if solution.expected is None or not any(result.verdict != "AC" for result in results):
        return False
    unbreakable = all(rule.permitted == RUN_VERDICTS and rule.cases is None for rule in solution.expected.rules)
    return unbreakable and surprise_in(results, solution, whole=True) is None


def _forbidden(rule: Rule, results: Sequence[Result], from_the_start: bool) -> Surprise | None:
    for result in results:
        if result.verdict not in rule.permitted:
            reason = f"{result.verdict} on {result.case}, where only {_listed(rule.permitted)} is permitted"
            return Surprise(reason, result)
    first = next((result for result in results if result.verdict != "AC"), None)
    if first and from_the_start and first.verdict not in rule.first_failure:
        return Surprise(f"{first.verdict} on {first.case}, before any {_listed(rule.first_failure)}", first)
    return None


def _missing(rule: Rule, results: Sequence[Result]) -> Surprise | None:
    if not any(result.verdict in rule.required for result in results):
        return Surprise(f"no case gave {_listed(rule.required)}")
    if rule.message and not any(rule.message in result.feedback for result in results):
        return Surprise(f"no judge message holds {rule.message!r}")
    return None


def _listed(verdicts: frozenset[Verdict]) -> str:
    return " or ".join(sorted(verdicts))
