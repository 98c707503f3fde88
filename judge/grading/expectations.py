"""Whether a solution's results are the ones expected of it. Formats differ only in the rules that they give."""

from __future__ import annotations

from collections.abc import Sequence

from judge.model import RUN_VERDICTS, Verdict
from judge.model.solutions import Rule, ScoreRule, Solution
from judge.results import Result, Score, Surprise, at_least, shown_points


def surprise_in(
    results: Sequence[Result], solution: Solution, *, whole: bool, score: Score | None = None
) -> Surprise | None:
    """None when all is as expected. Unless the results are `whole`, a required verdict may yet come."""
    if score and score.fault:
        return Surprise(score.fault)
    if surprise := breach(results, solution, from_the_start=whole):
        return surprise
    if solution.expected is None:
        return _short_of_best(results, score)
    for rule in solution.expected.rules:
        covered = _covered(rule, results)
        complete = whole if rule.cases is None else len(covered) == len(rule.cases)
        if complete and (surprise := _missing(rule, covered)):
            return surprise
        if score and rule.cases and rule.permitted == {"AC"} and not complete:
            return Surprise(f"{min(rule.cases - {one.case for one in covered})} must pass, and was not run")
    wrong_scores = (_wrong_score(rule, score) for rule in solution.expected.scores) if score else ()
    return next(filter(None, wrong_scores), None)


def breach(results: Sequence[Result], solution: Solution, *, from_the_start: bool) -> Surprise | None:
    """A surprise that no later result can undo."""
    tolerated = RUN_VERDICTS if solution.expected else {"AC"}  # no rule can permit a CE or a JE
    if failure := next((result for result in results if result.verdict not in tolerated), None):
        return Surprise(f"{failure.verdict} on {failure.case or 'building'}", failure)
    for rule in solution.expected.rules if solution.expected else ():
        if surprise := _forbidden(rule, _covered(rule, results), from_the_start):
            return surprise
    return None


def _covered(rule: Rule, results: Sequence[Result]) -> list[Result]:
    return [result for result in results if rule.cases is None or result.case in rule.cases]


def _short_of_best(results: Sequence[Result], score: Score | None) -> Surprise | None:
    """For a solution of which nothing but success is expected, and which failed no case."""
    partial = next((result for result in results if result.cause == "partial"), None)
    if score is None:
        return partial and Surprise(f"it gets only part of the points on {partial.case}", partial)
    if score.verdict != "AC":
        return Surprise(f"the grader says {score.verdict}", partial)
    return Surprise(f"it scores {score}", partial) if score.falls_short else None


def _wrong_score(rule: ScoreRule, total: Score) -> Surprise | None:
    score = next(score for score in total.walk() if score.name == rule.group)
    where = f" in {rule.group}" if rule.group else ""
    if rule.verdicts and score.verdict not in rule.verdicts:
        return Surprise(f"its verdict{where} is {score.verdict or 'not given'}, and must be {_listed(rule.verdicts)}")
    if rule.below_best and score.is_best:
        return Surprise(f"it scores {score}{where}, and must not get the best score")
    if at_least(score.points, rule.lowest) and at_least(rule.highest, score.points):
        return None
    highest = min(rule.highest, max(rule.lowest, score.maximum))
    wanted = " to ".join(dict.fromkeys(map(shown_points, (rule.lowest, highest))))
    return Surprise(f"it scores {shown_points(score.points)}{where}, and must score {wanted}")


def is_settled(results: Sequence[Result], solution: Solution) -> bool:
    """Whether these first results are enough to call the solution as expected.

    They are if no later verdict could be forbidden, or if it is too slow: each further case might cost the whole limit.
    """
    expected = solution.expected
    if expected is None or expected.scores or results[-1].verdict == "AC":
        return False
    if any(rule.cases and len(_covered(rule, results)) < len(rule.cases) for rule in expected.rules):
        return False
    unbreakable = all(rule.cases or rule.permitted == RUN_VERDICTS for rule in expected.rules)
    return (unbreakable or results[-1].verdict == "TLE") and not surprise_in(results, solution, whole=True)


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
