import runpy
from pathlib import Path
from random import Random

import pytest

NAME = "blackjack_shoe"
ROOT = Path(__file__).parents[2]


def numbers(output):
    return [float(word) for word in output.split() if "." in word]


def test_values_from_eric_farmers_analyser(script):
    done = script(NAME, "rules decks=1 soft17=hit das=no\nhand A A vs A\nhand 2 2 vs A\n")
    aces = [-0.591118634, -0.071244062, -0.558493741, 0.215092045]
    twos = [-0.586847739, -0.293347589, -1.173695478, -0.501031068]
    assert numbers(done.stdout) == pytest.approx(aces + twos, abs=1e-9)


def test_resplits_from_eric_farmers_analyser(script):
    lines = script(NAME, "rules decks=1 hands=4\nhand 2 2 vs 6\nhand 7 7 vs 7\nhand A A vs T\n").stdout.splitlines()
    expected = [0.305372086897, -0.051284738066, 0.194251441664]
    assert [numbers(line)[-1] for line in lines] == pytest.approx(expected, abs=1e-9)


def test_small_shoes_agree_with_dealing_every_card(script, oracle):
    stress, rng = runpy.run_path(ROOT / "testdata" / NAME / "generate.py")["stress"], Random(1)
    cases = [case for case in (stress(rng) for _ in range(80)) if "shoe=" in case]
    # Rules carry over from one case to the next, and not every case names surrender.
    queries = "".join(case.replace("rules", "rules surrender=no") for case in cases)
    dealt, computed = oracle(NAME, queries), script(NAME, queries).stdout
    assert dealt.count("split") > 10
    assert numbers(computed) == pytest.approx(numbers(dealt), abs=2e-9)
    assert [word for word in computed.split() if word.isalpha()] == [word for word in dealt.split() if word.isalpha()]


def test_the_smallest_shoe_of_nines_that_lasts(script, refusal):
    assert script(NAME, "rules shoe=0,0,0,0,0,0,0,0,8,0\nedge\n").stdout == "0.000000000\n"
    assert "could run out" in refusal(NAME, "rules shoe=0,0,0,0,0,0,0,0,7,0\nedge\n")


def test_the_released_functions_still_answer():
    shoe = runpy.run_path(ROOT / "solutions" / f"{NAME}.py")
    rules = shoe["Rules"]("6", "stand", "yes", "2", "no")
    (query,) = shoe["read_queries"](b"hand T 6 vs T\n")
    assert query == shoe["Query"]("hand", rules, 10, (6, 10))
    assert shoe["answer"](query, shoe["evaluate"]({query})).endswith("hit -0.534675562 double -1.069351125 best hit")
    assert shoe["Player"]("6", "stand", 10).action_values(rules, (6, 10))["hit"] == pytest.approx(-0.534675562)


def test_explain_marks_the_hands_that_a_shoe_cannot_deal(explain):
    shown = explain(NAME, "rules hands=1 shoe=1,0,0,0,0,0,0,0,0,5\nchart\n")
    assert "T,T   -  -  -  -  -  -  -  -  S  -" in shown
    assert "- never played" in shown


def test_the_cards_of_a_total_can_change_the_play(script):
    two_cards, three_cards = script(NAME, "rules decks=1\nhand T 6 vs T\nhand 4 5 7 vs T\n").stdout.splitlines()
    assert two_cards.endswith("best hit")
    assert three_cards.endswith("best stand")


def test_an_answer_does_not_depend_on_the_other_queries(script):
    queries = ["rules das=yes\nhand 4 4 vs 9\n", "rules das=no\nhand 4 4 vs 9\n", "hand 4 4 4 vs 9\n", "dealer 9\n"]
    assert script(NAME, "".join(queries)).stdout == "".join(script(NAME, query).stdout for query in queries)


def test_a_shoe_beyond_the_bounds_is_close_to_an_infinite_deck(script):
    queries = "dealer A\nhand T 6 vs T\nhand 8 8 vs 6\n"
    infinite = script("blackjack_strategy", f"rules hands=2\n{queries}").stdout
    assert numbers(script(NAME, f"rules decks=1000\n{queries}").stdout) == pytest.approx(numbers(infinite), abs=2e-4)


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        ("", "empty"),
        ("edge\n".encode("utf-16"), "not UTF-8"),
        ("edge\n\nhand T 6\n", "line 3: expected"),
        ("hand T X vs 6\n", "'x' is not a card"),
        ("hand T vs 6\n", "two cards"),
        ("hand T 6 6 vs 6\n", "bust"),
        ("chart 6\n", "expected"),
        ("rules decks=1\nhand 2 2 2 2 vs 2\n", "only 4 cards of rank 2"),
        ("rules decks=0\n", "decks must be"),
        ("rules decks=1001\n", "decks must be"),
        ("rules hands=5\n", "hands must be"),
        ("rules double=11\n", "double must be any or 9 or 10 or no"),
        ("rules pays=6:5\n", "pays=1.2 for 6:5"),
        ("rules pays=nan\n", "pays must be a number"),
        ("rules shoe=4,4,4\n", "ten counts"),
        ("rules shoe=-1,4,4,4,4,4,4,4,4,16\n", "ten counts"),
        ("rules shoe=0,0,0,0,0,0,0,0,0,0\n", "could run out"),
        ("rules shoe=0,0,0,0,0,0,0,0,0,13\nrules hands=4\n", "line 2: the shoe could run out"),
        ("rules shoe=0,4,4,4,4,4,4,4,4,16\ndealer A\n", "no cards of rank A"),
        ("rules shoe=4,4,4,4,0,4,4,4,4,16\nremoval\n", "no cards of rank 5"),
        ("rules shoe=1,1,1,1,1,1,1,1,1,3\nremoval\n", "the shoe less one 3 could run out"),
        ("rules shoe=1,0,0,0,0,0,0,0,0,9\nhand T T vs A\n", "never played"),
        ("rules surrender=yes\nrules hole=no\n", "line 2: surrender=yes needs hole=yes"),
        ("rules peek=no\n", "unknown rule 'peek'"),
    ],
)
def test_bad_input_is_refused(refusal, data, cause):
    assert cause in refusal(NAME, data)


def test_with_no_doubling_it_agrees_with_the_oracle(script, oracle):
    data = "rules shoe=1,0,0,0,2,2,0,2,0,6 double=no\nhand 5 6 vs 6\nhand 5 5 vs 6\nedge\n"
    output = script("blackjack_shoe", data).stdout
    assert output == oracle("blackjack_shoe", data) and "split" in output and "double" not in output
