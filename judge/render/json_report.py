"""Results as JSON, format 1."""

from __future__ import annotations

import json
from collections.abc import Sequence

from judge.model.cases import UNBOUNDED
from judge.results import Outcome, Score, stored_points

_FIELDS = ("problem", "solution", "case", "verdict", "cpu_seconds", "wall_seconds", "peak_bytes", "message")


def render(outcomes: Sequence[Outcome]) -> str:
    """One result a line, so that the file can be read and searched as well as parsed."""
    rounded = (
        result._replace(cpu_seconds=round(result.cpu_seconds, 6), wall_seconds=round(result.wall_seconds, 6))
        for outcome in outcomes
        for result in outcome.results
    )
    lines = (json.dumps({field: getattr(result, field) for field in _FIELDS}) for result in rounded)
    scores = [json.dumps(_total(outcome, outcome.score)) for outcome in outcomes if outcome.score]
    caveats = [
        json.dumps({"problem": outcome.problem.name, "solution": outcome.solution.name, "message": caveat})
        for outcome in outcomes
        for caveat in outcome.problem.coverage.caveats
    ]
    extras = f'"scores": {_listed(scores)}, "caveats": {_listed(caveats)}'
    return '{"format": 1, "results": [\n' + ",\n".join(lines) + f"\n], {extras}}}\n"


def _listed(lines: Sequence[str]) -> str:
    return "[\n" + ",\n".join(lines) + "\n]" if lines else "[]"


def _total(outcome: Outcome, score: Score) -> dict[str, object]:
    return {"problem": outcome.problem.name, "solution": outcome.solution.name, **_score(score, outcome.verdict)}


def _score(score: Score, verdict: str | None) -> dict[str, object]:
    return {
        "verdict": verdict,
        "score": _number(score.points),
        "max_score": _number(score.maximum),
        "groups": [{"name": group.name, **_score(group, group.verdict)} for group in score.groups],
    }


def _number(points: float) -> float | None:
    """JSON has no infinity."""
    return None if points == UNBOUNDED else stored_points(points)
