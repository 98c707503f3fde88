from random import Random

import pytest

from solutions import blackjack_known_duel as solution

NAME = "blackjack_known_duel"


def test_agrees_with_the_oracle_on_decks_of_few_ranks(oracle):
    rng = Random(1)
    for _ in range(300):
        ranks = rng.choices("AAA23456789TT", k=rng.randint(1, 5))
        cards = rng.choices(ranks, k=rng.randint(0, 44))
        deck = f"{len(cards)}\n{' '.join(cards)}\n"
        assert solution.solve(solution.read(deck)[0]) == oracle(NAME, deck), deck


def test_no_round_to_play_prints_an_empty_plan(script):
    assert script(NAME, "5\nA K 5 6 7\n").stdout == "0\n0\n\n"


@pytest.mark.parametrize(("data", "cause"), [("5\nA K 5 6\n", "found 4"), ("4\nA K 1 6\n", "card 3 is '1'")])
def test_bad_input(refusal, data, cause):
    assert cause in refusal(NAME, data)
