from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from judge.grading.agenda import Agenda, Plan
from judge.grading.credit import credited
from judge.grading.expectations import surprise_in
from judge.grading.score import Tally
from judge.model.cases import UNBOUNDED, Case, Group, Scoring, Worth
from judge.model.programs import Source
from judge.model.solutions import Expectation, ScoreRule, Solution
from judge.results import Credit, Decision, Result


def group(name, cases, points=1.0, **scoring):
    members = tuple(Case(one, Path(one), Path(one), worth=Worth(points)) for one in cases)
    return Group(name, members, Scoring(**scoring))


def root(*groups, **scoring):
    return Group("", groups, Scoring(**scoring))


def tally(tests, **verdicts):
    return Tally(tests, [Result("p", "s", one.name, verdicts.get(one.name, "AC")) for one in tests.cases()], None)


@pytest.mark.parametrize(
    ("scoring", "expected"),
    [
        ({"adding": "sum"}, ("WA", 12, 24)),
        ({"adding": "avg"}, ("WA", 3, 6)),
        ({"adding": "min"}, ("WA", 0, 6)),
        ({"adding": "max"}, ("WA", 6, 6)),
        ({"adding": "all", "maximum": 50}, ("WA", 0, 50)),
        ({"stops_at_failure": True}, ("WA", 6, 24)),
        ({"worst_failure": True}, ("RE", 12, 24)),
        ({"accepted_if": "any"}, ("AC", 12, 24)),
        ({"maximum": 10}, ("JE", 0, 10)),
    ],
)
def test_the_ways_of_adding_up(scoring, expected):
    score = tally(root(group("g", "abcd", 6, **scoring)), b="WA", c="RE").score
    assert (score.verdict, score.points, score.maximum) == expected


def test_a_group_is_not_run_unless_all_that_it_needs_pass_in_whatever_order_they_stand():
    tests = root(group("1", "a", needs=("2",)), group("2", "b", needs=("3",)), group("3", "c"), group("4", "d"))
    done = tally(tests, c="TLE")
    assert [one.verdict for one in done.score.groups] == [None, None, "TLE", "AC"]
    assert [result.case for result in done.results] == ["c", "d"]
    assert (done.score.points, tally(tests).score.points) == (1, 4)


@pytest.mark.parametrize(
    ("credit", "worth", "expected"),
    [
        (Credit(50, passes="if full"), Worth(8, unit="percent"), ("WA", 4)),
        (Credit(100, passes="if full"), Worth(8, unit="percent"), ("AC", 8)),
        (Credit(50, passes="if full"), Worth(0, unit="percent"), ("WA", 0)),
        (Credit(3, passes="if full"), Worth(8), ("WA", 3)),
        (Credit(9, passes="if full"), Worth(8), ("JE", 0)),
        (Credit(0, passes="never"), Worth(0), ("WA", 0)),
        (Credit(0.25, "fraction"), Worth(8), ("AC", 2)),
        (Credit(0.25, "fraction"), Worth(UNBOUNDED), ("JE", 0)),
        (Credit(-1, "absolute"), Worth(8), ("JE", 0)),
        (Credit(1, "absolute"), Worth(8, checker_points="forbidden"), ("JE", 0)),
        (Credit(7, "absolute"), Worth(0, checker_points="ignored"), ("AC", 0)),
        (None, Worth(UNBOUNDED, checker_points="required"), ("JE", 0)),
    ],
)
def test_a_checkers_points(credit, worth, expected):
    decision = credited(Decision("AC", credit=credit), worth)
    assert (decision.verdict, decision.points) == expected
    assert credited(decision, worth) == decision


@pytest.mark.parametrize(
    ("said", "status", "verdict"),
    [
        ("partially correct (0) no", 0, "WA"),
        ("n=3 partially correct (0)", 0, "WA"),
        ("ok it says partially correct", 0, "AC"),
        ("partially correct (3) ", 3, "WA"),
        ("points 0.5 half", 7, "JE"),
    ],
)
def test_only_testlibs_ok_is_ac(judge, said, status, verdict):
    judge.write({"half.py": f"import sys; print({said!r}, file=sys.stderr); sys.exit({status})"})
    assert judge.one("print(3)", "--checker", "half.py").verdict == verdict


def test_expected_scores():
    done = tally(root(group("1", "a", 30), group("2", "b", 70)), b="WA")

    def surprise(rule):
        solution = Solution("s", Source(Path()), Expectation("x", (), (rule,)))
        return surprise_in(done.results, solution, whole=True, score=done.score)

    assert not surprise(ScoreRule(30, 30)) and not surprise(ScoreRule(0, 0, "2"))
    assert surprise(ScoreRule(40, 60)).reason == "it scores 30, and must score 40 to 60"
    assert surprise(ScoreRule(group="1", below_best=True)) and surprise(ScoreRule(verdicts=frozenset({"AC"})))


SCORINGS = st.fixed_dictionaries(
    {
        "stops_at_failure": st.booleans(),
        "counts": st.booleans(),
        "accepted_if": st.sampled_from(["all", "any", "always"]),
    }
)


@settings(max_examples=100)
@given(st.lists(SCORINGS, min_size=5, max_size=5), st.sets(st.sampled_from("abcdef")), st.booleans())
def test_skipping_and_sharing_runs_never_change_the_outcome(scorings, failing, dependent):
    last = group("3", "aef", needs=("1",) if dependent else (), **scorings[0])
    inner = Group("secret", (group("2", "cdb", **scorings[1]), last), Scoring(**scorings[2]))
    tests = root(group("1", "ab", **scorings[3]), inner, **scorings[4])
    verdicts, agenda, ran = dict.fromkeys(failing, "WA"), Agenda(Plan(tests)), []
    while case := agenda.take():
        ran.append(case.name)
        agenda.record(case, Result("p", "s", case.name, verdicts.get(case.name, "AC")))
    skipping, thorough = Tally(tests, agenda.results, None), tally(tests, **verdicts)
    assert (skipping.score, skipping.results) == (thorough.score, thorough.results)
    assert len(ran) == len(set(ran))
