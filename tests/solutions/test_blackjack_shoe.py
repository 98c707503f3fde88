import pytest

NAME = "blackjack_shoe"


def numbers(output):
    return [float(word) for word in output.split() if "." in word]


def test_values_from_eric_farmers_analyser(script):
    done = script(NAME, "rules decks=1 soft17=hit das=no\nhand A A vs A\nhand 2 2 vs A\n")
    aces = [-0.591118634, -0.071244062, -0.558493741, 0.215092045]
    twos = [-0.586847739, -0.293347589, -1.173695478, -0.501031068]
    assert numbers(done.stdout) == pytest.approx(aces + twos, abs=1e-9)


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
        ("rules peek=no\n", "unknown rule 'peek'"),
    ],
)
def test_bad_input_is_refused(refusal, data, cause):
    assert cause in refusal(NAME, data)
