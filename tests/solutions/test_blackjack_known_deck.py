import runpy
from pathlib import Path

import pytest

NAME = "blackjack_known_deck"
SAMPLE = "13\nT 9 6 8 5 T 7 T T 2 9 4 K\n"
ANSWER = "1\n3\n1 0 0\n"
check = runpy.run_path(str(Path(__file__).parents[2] / "testdata" / NAME / "check.py"))["check"]


def test_no_hand_to_play_prints_an_empty_plan(script):
    assert script(NAME, "0").stdout == "0\n0\n\n"


def test_cards_may_be_spelled_and_wrapped_freely(script):
    assert script(NAME, "13 10 9 6 8 5\nj 7 q\nK 2 9 4 t").stdout == ANSWER


def test_left_over_cards_get_a_warning(script):
    done = script(NAME, SAMPLE + "A A\n")
    assert (done.returncode, done.stdout) == (0, ANSWER)
    assert "left over" in done.stderr


def test_a_deck_beyond_the_bounds_is_answered(script):
    assert script(NAME, "200004\n" + "T 9 " * 100_002).stdout.split()[:2] == ["50001", "50001"]


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        ("", "empty"),
        (SAMPLE.encode("utf-16"), "not UTF-8"),
        ("A K 5 6\n", "not an integer: 'A'"),
        ("-4\n", "negative"),
        ("9" * 30, "cards, found 0"),
        ("5\nA K 5 6\n", "expected 5 cards, found 4"),
        ("4\nA K 1 6\n", "card 3 is '1'"),
    ],
)
def test_bad_input_is_refused(refusal, data, cause):
    assert cause in refusal(NAME, data)


def test_the_checker_takes_any_best_plan():
    # Hitting 12 up to 14 loses, as standing does.
    assert check("5\nT T 2 T 2\n", "-1\r\n1\r\n1 \r\n\r\n", "-1\n1\n0\n") is None
    assert check("0\n\n", "0\n0\n\n", "0\n0\n\n") is None


@pytest.mark.parametrize(
    ("output", "reason"),
    [
        ("", "three lines"),
        (ANSWER + "0\n", "three lines"),
        ("1\n3\n1 0\n", "2 are listed"),
        ("1\n3\n1 0 x\n", "not an integer"),
        ("1\n1\n" + "9" * 5000, "not an integer"),
        ("1\n3\n-1 0 0\n", "takes -1 hits"),
        ("1\n3\n1 0 1\n", "0 cards remain"),
        ("1\n1\n3\n", "after a bust"),
        ("1\n4\n1 0 0 0\n", "cannot be dealt"),
        ("1\n1\n1\n", "stops with 8 cards"),
        ("2\n3\n1 0 0\n", "not the 2 claimed"),
    ],
)
def test_the_checker_rejects(output, reason):
    assert reason in check(SAMPLE, output, ANSWER)


def test_the_checker_holds_a_legal_plan_to_the_best():
    deck, stand, hit = "5\nT K 6 Q 5\n", "-1\n1\n0\n", "1\n1\n1\n"
    assert "1 is possible" in check(deck, stand, hit)
    with pytest.raises(ValueError, match="more than the answer"):
        check(deck, hit, stand)
