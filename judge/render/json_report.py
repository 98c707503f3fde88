"""Results as JSON, format 1."""

from __future__ import annotations

import json
from collections.abc import Sequence

from judge.results import Outcome

_FIELDS = ("problem", "solution", "case", "verdict", "cpu_seconds", "wall_seconds", "peak_bytes", "message")


def render(outcomes: Sequence[Outcome]) -> str:
    """One result a line, so that the file can be read and searched as well as parsed."""
    rounded = (
        result._replace(cpu_seconds=round(result.cpu_seconds, 6), wall_seconds=round(result.wall_seconds, 6))
        for outcome in outcomes
        for result in outcome.results
    )
    lines = (json.dumps({field: getattr(result, field) for field in _FIELDS}) for result in rounded)
    return '{"format": 1, "results": [\n' + ",\n".join(lines) + "\n]}\n"
