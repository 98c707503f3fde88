"""What a checker's points make of one case."""

from __future__ import annotations

from judge.model import Verdict
from judge.model.cases import UNBOUNDED, Case, Worth
from judge.results import Credit, Decision, Result, at_least

_WHOLE = {"percent": 100.0, "fraction": 1.0}


def credited(decision: Decision, worth: Worth | None) -> Decision:
    """The decision with its points. It may be asked again, for another case that shares the run."""
    credit = decision.credit
    if credit is None and decision.verdict != "AC":
        return decision._replace(points=worth and worth.if_rejected)
    if worth is None:
        return _without_scores(decision)
    if credit is None and worth.checker_points == "required":
        return _fault(decision, "gave no points, which this problem needs for every case that it accepts")
    if credit is None or worth.checker_points == "ignored":
        return decision._replace(verdict="AC", cause="", points=worth.points)
    if worth.checker_points == "forbidden":
        return _fault(decision, "gave points on a case that can only pass or fail")
    return _with_credit(decision, credit, worth)


def as_result_of(case: Case, result: Result) -> Result:
    """The result of a run, for a case that shares that run but may be worth something else."""
    decision = credited(Decision(result.verdict, result.cause, result.message, credit=result.credit), case.worth)
    return result._replace(
        case=case.name, verdict=decision.verdict, cause=decision.cause, message=decision.message, points=decision.points
    )


def _without_scores(decision: Decision) -> Decision:
    credit = decision.credit
    if credit is None:
        return decision
    if credit.passes == "never":
        return decision._replace(verdict="WA", cause="partial")
    advice = "--points says what a case is worth"
    return _fault(decision, f"gave points ({credit.value:g}), but the problem has no scores; {advice}")


def _with_credit(decision: Decision, credit: Credit, worth: Worth) -> Decision:
    unit, value = credit.unit or worth.unit, credit.value
    whole = _WHOLE.get(unit, worth.points)
    if unit in _WHOLE and worth.points == UNBOUNDED:
        return _fault(decision, f"gave a {unit}, but the case has no maximum")
    # A checker cannot know that a case, such as a sample, is worth nothing.
    worthless = whole == 0 and credit.unit is None
    if value < worth.least or not (at_least(whole, value) or worthless):
        return _fault(decision, f"gave {value:g}, which is not from {worth.least:g} to {whole:g}")
    points = worth.points * value / whole if unit in _WHOLE else min(value, whole)
    full = value > 0 if worthless else whole == UNBOUNDED or at_least(value, whole)
    if full and credit.passes != "never":
        return decision._replace(verdict="AC", cause="", points=points)
    verdict: Verdict = "AC" if credit.passes == "always" else "WA"
    return decision._replace(verdict=verdict, cause="partial", points=points)


def _fault(decision: Decision, complaint: str) -> Decision:
    return decision._replace(verdict="JE", cause="referee", message=f"the checker {complaint}", points=0.0)
