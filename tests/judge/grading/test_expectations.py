from pathlib import Path

import pytest

from judge.grading.expectations import is_settled, surprise_in
from judge.model.programs import Source
from judge.model.solutions import Expectation, Rule, Solution
from judge.results import Result

WA, TLE = frozenset({"WA"}), frozenset({"TLE"})
STRICT_WA = Rule(permitted=frozenset({"AC", "WA"}), required=WA)
FIRST_WA = Rule(required=WA, first_failure=WA)


def judged(verdicts, *rules):
    results = [Result("p", "s", str(number), verdict) for number, verdict in enumerate(verdicts.split())]
    return results, Solution("s", Source(Path()), Expectation("x", rules) if rules else None)


@pytest.mark.parametrize(
    ("verdicts", "rules", "culprit"),
    [
        ("AC WA TLE", [], "1"),
        ("WA TLE", [STRICT_WA], "1"),
        ("AC TLE WA", [FIRST_WA], "1"),
        ("WA JE", [FIRST_WA], "1"),
        ("AC AC", [FIRST_WA], None),
        ("WA AC", [Rule(required=WA, cases=frozenset("1"))], None),
    ],
)
def test_a_surprise_names_its_case(verdicts, rules, culprit):
    surprise = surprise_in(*judged(verdicts, *rules), whole=True)
    assert (surprise.culprit and surprise.culprit.case) == culprit


def test_formats_that_differ_on_a_late_tle_differ_only_in_their_rules():
    assert surprise_in(*judged("WA TLE", FIRST_WA), whole=True) is None
    assert "only AC or WA" in surprise_in(*judged("WA TLE", STRICT_WA), whole=True).reason


def test_a_required_verdict_may_be_among_the_cases_left_out():
    assert surprise_in(*judged("AC", STRICT_WA), whole=False) is None
    assert surprise_in(*judged("RE", STRICT_WA), whole=False)


def test_judging_may_stop_once_nothing_can_change_the_outcome():
    assert is_settled(*judged("AC TLE", Rule(required=TLE, first_failure=TLE)))
    assert not is_settled(*judged("AC", Rule(required=TLE)))
    assert not is_settled(*judged("WA", STRICT_WA))


def test_an_expected_tle_settles_it_once_every_rule_is_met():
    too_slow = Rule(permitted=frozenset({"AC", "TLE"}), required=TLE)
    assert is_settled(*judged("AC TLE", too_slow))
    assert not is_settled(*judged("TLE", too_slow, Rule(required=WA)))
    assert not is_settled(*judged("TLE", too_slow, Rule(permitted=frozenset({"AC"}), cases=frozenset("5"))))
