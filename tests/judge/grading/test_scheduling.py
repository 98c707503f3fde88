"""The scheduler, and what travels from one step of judging to the next."""

import sys

import pytest

from judge.grading import run
from judge.grading.modes import relay
from judge.grading.prepare import prepare
from judge.model.cases import Case, Group
from judge.model.judging import DerivedTime
from judge.model.problem import Problem
from judge.model.programs import Checker, Source
from judge.model.rules import Limits
from judge.model.solutions import Expectation, Rule, Solution
from judge.session import Listener, Options, Session

# Its input is what it does, and the answer is always "ok".
OBEYS = "import sys; order = input(); open({log!r}, 'a').write(order + '\\n'); exec(order)"
RIGHT, WRONG, ENDLESS = "print('ok')", "print('no')", "while True: pass"


@pytest.fixture
def judged(tmp_path, monkeypatch):
    monkeypatch.setenv("XDG_CONFIG_HOME", str(tmp_path))
    (tmp_path / "sol.py").write_text(OBEYS.format(log=str(tmp_path / "log")))
    (tmp_path / "ok").write_text("ok")

    def judged(orders, *, change=lambda problem: problem, expected=None, workers=1, verbose=False, **stopping):
        """The outcome, and how many runs it took."""
        cases = [Case(str(number), tmp_path / f"{number}.in", tmp_path / "ok") for number in range(len(orders))]
        for case, order in zip(cases, orders):
            case.input.write_text(order)
        (tmp_path / "log").write_text("")
        solution = Solution("sol.py", Source(tmp_path / "sol.py"), expected)
        problem = change(Problem("p", tmp_path, Group("", tuple(cases)), limits=Limits(600), solutions=(solution,)))
        with Session(Options(workers, sys.executable, verbose=verbose), Listener()) as session:
            built = run.build_solutions(session, prepare(session, [problem], run_unanswered=True))
            (outcome,) = run.outcomes(session, built, **stopping)
        return outcome, len((tmp_path / "log").read_text().splitlines())

    return judged


def verdicts(outcome):
    return " ".join(result.verdict for result in outcome.results)


@pytest.mark.parametrize("workers", [1, 3])
def test_failing_fast_gives_the_first_failure_and_stops_what_ran_ahead(judged, workers):
    orders = [RIGHT, f"import time; time.sleep(0.1); {WRONG}", "1 / 0", ENDLESS, ENDLESS]
    outcome, _ = judged(orders, workers=workers, fail_fast=True)
    assert (verdicts(outcome), outcome.status) == ("AC WA", 1)


def test_a_solution_that_must_be_too_slow_is_waited_for_once(judged):
    too_slow = Expectation("TLE", (Rule(permitted=frozenset({"AC", "TLE"}), required=frozenset({"TLE"})),))
    outcome, runs = judged(
        [ENDLESS] * 5,
        change=lambda problem: problem._replace(limits=Limits(0.1)),
        expected=too_slow,
        until_settled=True,
    )
    assert (verdicts(outcome), outcome.status) == ("TLE", 0) and runs <= 1


def test_the_runs_that_set_the_time_limit_are_not_made_again(judged):
    def derived(problem):
        return problem.with_judging(derived_time=DerivedTime(5, 1, problem.solutions, problem.tests))

    accepted = Expectation("AC", (Rule(permitted=frozenset({"AC"}), sets_time_limit=True),))
    outcome, runs = judged([RIGHT, RIGHT, WRONG], change=derived, expected=accepted)
    assert (verdicts(outcome), runs) == ("AC AC WA", 4)


@pytest.mark.parametrize(("last", "judged_as", "status"), [(WRONG, "AC", 2), ("1 / 0", "AC RE", 1)])
def test_a_case_with_no_answer_is_shown_and_is_no_pass(judged, last, judged_as, status):
    def unanswered(problem):
        return problem._replace(tests=problem.tests.with_each(lambda case: case._replace(answered=case.name == "0")))

    outcome, _ = judged([RIGHT, last], change=unanswered)
    assert (verdicts(outcome), outcome.status) == (judged_as, status)
    shown = [(one.shown_verdict, one.evidence.printed.output) for one in outcome.unjudged]
    assert shown == ([("?", b"no\n")] if status == 2 else [])


def test_verbose_keeps_what_a_passing_case_printed(judged):
    outcome, _ = judged([f"{RIGHT}; print('aside', file=sys.stderr)"], verbose=True)
    assert outcome.results[0].evidence.printed == (b"ok\n", 3, b"aside\n")


def test_a_conversation_that_ran_out_of_time_while_the_judge_waited_for_a_core_is_no_tle(judged, tmp_path, monkeypatch):
    readings = iter([0, 60])
    monkeypatch.setattr(relay, "_seconds_queued", lambda: next(readings))
    start = relay._Relay.run
    monkeypatch.setattr(relay._Relay, "run", lambda self: setattr(self, "deadline", self.deadline - 5.5) or start(self))
    (tmp_path / "talk.py").write_text("import time\nwhile True: print('pass', flush=True); time.sleep(0.05)")

    def interactive(problem):
        return problem._replace(limits=Limits(0.3)).with_judging(
            interactor=Checker(Source(tmp_path / "talk.py"), "kattis")
        )

    (tmp_path / "sol.py").write_text("while True: print(input(), flush=True)")
    (result,) = judged([""], change=interactive)[0].results
    assert (result.verdict, result.cause) == ("JE", "starved")
