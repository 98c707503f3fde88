"""Whether a solution's results are the ones expected of it."""

from __future__ import annotations

from collections.abc import Sequence

from judge.model import Result, Solution

# The Kattis format knows four verdicts, and counts the other limits as run-time errors.
_KATTIS_VERDICT = {"RE": "RTE", "MLE": "RTE", "OLE": "RTE"}


def complaint_about(solution: Solution, results: Sequence[Result]) -> str:
    """Empty when all is as expected."""
    failures = [result for result in results if result.verdict != "AC"]
    if solution.rules is None or any(result.verdict in ("CE", "JE") for result in failures):
        return f"{failures[0].verdict} on {failures[0].case or 'building'}" if failures else ""
    for rule in solution.rules:
        covered = [result for result in results if result.case in rule.cases]
        verdicts = [_KATTIS_VERDICT.get(result.verdict, result.verdict) for result in covered]
        for result, verdict in zip(covered, verdicts):
            if verdict not in rule.permitted:
                return f"{result.verdict} on {result.case}, where only {_listed(rule.permitted)} is permitted"
        if len(covered) < len(rule.cases):  # with --case, what is required may be among the other cases
            continue
        if not rule.required.intersection(verdicts):
            return f"no case gave {_listed(rule.required)}"
        if rule.message and not any(rule.message in result.feedback for result in covered):
            return f"no judge message holds {rule.message!r}"
    return ""


def _listed(verdicts: frozenset[str]) -> str:
    return " or ".join(sorted(verdicts))
