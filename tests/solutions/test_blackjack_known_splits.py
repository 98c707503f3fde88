from random import Random

import pytest

from solutions import blackjack_known_splits as solution
from testdata.blackjack_known_splits.check import check

NAME = "blackjack_known_splits"
SAMPLE = "14\n9 9 3 T 3 4 5 6 5 A 8 7 7 6\n"
ANSWER = "4\n2\n2 D+D\n"


def test_agrees_with_the_oracle_on_decks_of_few_ranks(oracle, monkeypatch):
    bounds = solution.pool_bounds()
    monkeypatch.setattr(solution, "pool_bounds", lambda: bounds)
    rng = Random(1)
    for _ in range(300):
        ranks = rng.choices("AAA23456789TT", k=rng.randint(1, 5))
        cards = rng.choices(ranks, k=rng.randint(0, 40))
        deck = f"{len(cards)}\n{' '.join(cards)}\n"
        assert check(deck, solution.solve(solution.read(deck)[0]), oracle(NAME, deck)) is None, deck


def test_the_bound_is_never_below_the_best_undoubled_cut():
    bounds, rng = solution.pool_bounds(), Random(2)
    for _ in range(3000):
        rank, *drawn = rng.choices([1, 1, 1, 1, 2, 2, 3, 5, 10], k=rng.randint(3, 20))
        pool, final = 0, rng.randrange(len(solution.FINALS))
        for card in rank, rank, *drawn:
            pool = solution.POOL_AFTER[pool][card]
        gain, cut = solution.best_cut(rank, bytes(drawn), final)
        assert gain <= bounds[pool][final] + (cut == 2) + (cut == len(drawn) - 2)


@pytest.mark.parametrize(("data", "cause"), [("5\nA K 5 6\n", "found 4"), ("4\nA K 1 6\n", "card 3 is '1'")])
def test_bad_input(refusal, data, cause):
    assert cause in refusal(NAME, data)


def test_the_checker_takes_any_best_plan():
    assert check(SAMPLE, "4\r\n2\r\n2 D+D \r\n\r\n", ANSWER) is None
    assert check("5\nT T 5 8 3\n", "0\n1\nD\n", "0\n1\n1\n") is None  # A push is worth nothing, doubled or not.


@pytest.mark.parametrize(
    ("deck", "output", "reason"),
    [
        (SAMPLE, "", "three lines"),
        (SAMPLE, "x\n2\n2 D+D\n", "not an integer"),
        (SAMPLE, "4\n3\n2 D+D\n", "2 are listed"),
        (SAMPLE, "4\n2\n2 D+D+D\n", "not a play"),
        (SAMPLE, "4\n2\n0+0 D+D\n", "different values"),
        (SAMPLE, "4\n1\n9\n", "after a bust"),
        (SAMPLE, "4\n3\n2 D+D 0\n", "cannot be dealt"),
        (SAMPLE, "0\n1\n2\n", "stops with 8 cards"),
        (SAMPLE, "5\n2\n2 D+D\n", "not the 5 claimed"),
        (SAMPLE, "3\n2\n2 1+D\n", "4 is possible"),
        ("5\nT 9 T 8 T\n", "1\n1\n0+0\n", "none remains"),
        ("4\n5 T 6 7\n", "1\n1\nD\n", "none remains"),
    ],
)
def test_the_checker_rejects(deck, output, reason):
    assert reason in check(deck, output, ANSWER)


def test_the_checker_raises_when_the_answer_is_beaten():
    with pytest.raises(ValueError, match="more than the answer"):
        check(SAMPLE, ANSWER, "3\n2\n2 1+D\n")
