"""Scores in the legacy format: testdata.yaml, and the flags of the default grader."""

from __future__ import annotations

from collections.abc import Callable, Mapping
from pathlib import Path
from typing import Any

from judge.formats.kattis.yaml_files import numbers, words
from judge.model.cases import UNBOUNDED, Case, Group, Scoring, Worth
from judge.model.programs import Source
from judge.settings import Table
from judge.text import suggestion

KEYS = ("on_reject", "grading", "grader_flags", "accept_score", "reject_score", "range")
# Of two rival flags the later counts.
_FLAGS: dict[str, dict[str, Any]] = {
    "worst_error": {"worst_failure": True, "accepted_if": "all"},
    "no_errors": {"worst_failure": True, "accepted_if": "all"},
    "first_error": {"worst_failure": False, "accepted_if": "all"},
    "always_accept": {"accepted_if": "always"},
    "sum": {"adding": "sum"},
    "avg": {"adding": "avg"},
    "min": {"adding": "min"},
    "max": {"adding": "max"},
    "accept_if_any_accepted": {},
    "ignore_sample": {},
}
_ABSENT = Table({}, Path())


class LegacyScores:
    def __init__(
        self,
        settings: Mapping[str, Table],
        overall: Table,
        grader: Source | None,
        validator_scores: bool | None,
        note: Callable[[str], None],
    ) -> None:
        """`overall` is `grading` in problem.yaml, where the oldest packages keep what a group may say.

        `validator_scores` is None for a draft that has no key to say whether the validator gives points.
        """
        self._settings, self._overall, self._note = settings, overall, note
        self._grader, self._validator_scores = grader, validator_scores
        self._lower_is_better = overall.text("objective", "max", ("max", "min")) == "min"

    def scored(self, group: Group) -> Group:
        worth = self._worth(group.name)
        members = [one._replace(worth=worth) if isinstance(one, Case) else self.scored(one) for one in group.members]
        scoring = self._scoring(group.name)
        if not group.name and not scoring.program and "ignore_sample" in self._flags(""):
            members = [_uncounted(one) if one.name == "sample" else one for one in members]
        return group._replace(members=tuple(members), scoring=scoring)

    def _table(self, name: str, key: str) -> Table:
        """The nearest that has the key, from this group upward."""
        if key in ("accept_score", "reject_score", "range") and key in self._overall.values:
            return self._overall
        while key not in self._settings[name].values:
            if not name:
                return _ABSENT
            name = name.rpartition("/")[0]
        return self._settings[name]

    def _flags(self, name: str) -> tuple[str, ...]:
        return words(self._table(name, "grader_flags"), "grader_flags")

    def _number(self, name: str, key: str, default: float) -> float:
        table = self._table(name, key)
        (number,) = numbers(table, key, "a number") or (default,)
        if abs(number) > 1e100:
            raise table.error(key, "is too large")
        return number

    def _worth(self, name: str) -> Worth:
        if_rejected = self._number(name, "reject_score", 0)
        if self._validator_scores:
            return Worth(UNBOUNDED, if_rejected, "required", least=-UNBOUNDED)
        points = self._number(name, "accept_score", 1)
        return Worth(points, if_rejected, "allowed" if self._validator_scores is None else "forbidden")

    def _scoring(self, name: str) -> Scoring:
        span = numbers(self._table(name, "range"), "range", "two numbers, the lower first", (2,))
        lowest, highest = span or (-UNBOUNDED, UNBOUNDED)
        on_reject = self._table(name, "on_reject").text("on_reject", "break", ("break", "continue"))
        on_reject = {"first_error": "break", "grade": "continue"}.get(self._overall.text("on_reject"), on_reject)
        scoring = Scoring(
            maximum=None if highest == UNBOUNDED else highest,
            minimum=lowest,
            stops_at_failure=on_reject == "break",
            worst_failure=True,
            lower_is_better=self._lower_is_better,
        )
        flags, table = self._flags(name), self._table(name, "grading")
        if table.text("grading", "default", ("default", "custom")) == "custom":
            if self._grader is None:
                raise table.error("grading", "is custom, so graders/ must hold exactly one program")
            return scoring._replace(program=self._grader, program_args=flags)
        for flag in flags:
            if flag not in _FLAGS:
                complaint = f"has {flag}, which the default grader ignores{suggestion(flag, _FLAGS)}"
                self._note(str(self._table(name, "grader_flags").error("grader_flags", complaint)))
            scoring = scoring._replace(**_FLAGS.get(flag, {}))
        if "accept_if_any_accepted" in flags and scoring.accepted_if == "all":
            return scoring._replace(accepted_if="any")
        return scoring


def _uncounted(member: Case | Group) -> Case | Group:
    assert isinstance(member, Group) and member.scoring
    return member._replace(scoring=member.scoring._replace(counts=False))
