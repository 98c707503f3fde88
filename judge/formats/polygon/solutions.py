"""A package's solutions, each held to its tag."""

from __future__ import annotations

from collections.abc import Iterator, Mapping, Sequence

from judge.formats.polygon.description import Description
from judge.model import RUN_VERDICTS, Verdict
from judge.model.cases import Case
from judge.model.solutions import Expectation, Rule, Solution


def _only(*failures: Verdict, required: bool = True) -> Rule:
    permitted = frozenset[Verdict]({"AC", *failures})
    return Rule(permitted, frozenset(failures) if required and failures else RUN_VERDICTS)


_RIGHT = _only()._replace(sets_time_limit=True)
_ANY_FAILURE = Rule(required=RUN_VERDICTS - {"AC"})
_TAGS = {
    "main": _RIGHT,
    "accepted": _RIGHT,
    "wrong-answer": _only("WA"),
    "presentation-error": _only("WA"),  # the judge has no PE
    "time-limit-exceeded": _only("TLE"),
    "memory-limit-exceeded": _only("MLE"),
    "runtime-error": _only("RE"),
    "time-limit-exceeded-or-accepted": _only("TLE", required=False),
    "time-limit-exceeded-or-memory-limit-exceeded": _only("TLE", "MLE"),
    "rejected": _ANY_FAILURE,
    "failed": _ANY_FAILURE,
}


def read_solutions(description: Description, by_group: Mapping[str, Sequence[Case]]) -> Iterator[Solution]:
    def rule_for(tag: str) -> Rule:
        if tag not in _TAGS:
            raise description.error(f"a solution has the unknown tag {tag!r}")
        return _TAGS[tag]

    for element in description.root.iterfind("assets/solutions/solution"):
        tag = element.get("tag", "")
        if tag == "do-not-run":
            continue
        overall, in_groups = rule_for(tag), []
        for extra in element.iterfind("extra-tags/extra-tag"):  # another tag for one group
            cases = frozenset(case.name for case in by_group.get(extra.get("group") or "?", ()))
            if cases and extra.get("tag") != "do-not-run":
                in_groups.append(rule_for(extra.get("tag", ""))._replace(cases=cases))
                overall = overall._replace(permitted=overall.permitted | in_groups[-1].permitted)
        source = description.source(element)
        name = str(source.path.relative_to(description.folder))
        yield Solution(name, source, Expectation(tag, (overall, *in_groups)), optional=True)
