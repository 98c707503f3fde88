import runpy
from pathlib import Path

import pytest

NAME = "blackjack_strategy"
ROOT = Path(__file__).parents[2]


def value(output, name):
    words = output.split()
    return float(words[words.index(name) + 1])


@pytest.mark.parametrize(
    ("hand", "action", "expected"),
    [
        ("T 8 vs 9", "stand", -0.183163),
        ("A A vs 9", "hit", 0.000066),
        ("5 6 vs A", "double", 0.109061),
        ("K T vs 6", "split", 0.468117),
        ("A A vs T", "split", 0.179689),
    ],
)
def test_values_published_by_the_wizard_of_odds(script, hand, action, expected):
    assert value(script(NAME, f"hand {hand}\n").stdout, action) == pytest.approx(expected, abs=1e-6)


def test_edges_from_eric_farmers_analyser(script):
    done = script(NAME, "rules surrender=yes\nedge\nrules surrender=no soft17=hit\nedge\nrules hands=2\nedge\n")
    expected = [-0.004262232, -0.007310958, -0.007892105]
    assert list(map(float, done.stdout.split())) == pytest.approx(expected, abs=1e-8)


def test_without_the_peek_a_natural_is_an_ordinary_21(script):
    peek, no_peek = script(NAME, "hand T 6 vs T\nrules peek=no\nhand T 6 vs T\n").stdout.splitlines()
    assert value(no_peek, "stand") == pytest.approx(12 / 13 * value(peek, "stand") - 1 / 13, abs=1e-8)
    assert value(no_peek, "hit") == pytest.approx(12 / 13 * value(peek, "hit") - 1 / 13 * 12 / 13, abs=1e-8)


def test_a_total_is_played_like_two_cards_that_make_it(script):
    by_total = script(NAME, "rules surrender=yes\nhand hard 16 vs T\nhand soft 18 vs 3\n").stdout
    assert by_total == script(NAME, "rules surrender=yes\nhand T 6 vs T\nhand A 7 vs 3\n").stdout != ""


def test_a_total_is_never_a_pair_or_a_natural(script):
    pair, natural, drawn = script(NAME, "hand soft 12 vs 6\nhand soft 21 vs 6\nhand 7 7 7 vs 6\n").stdout.splitlines()
    assert "split" not in pair
    assert "hit" in natural and value(natural, "stand") == value(drawn, "stand") < 1


def test_playing_as_the_dealer_does_loses_just_the_rounds_in_which_both_bust(script):
    """With no bonus and no peek, the game is otherwise symmetric, but for a natural's win over a drawn 21."""
    queries = "rules peek=no pays=1\nedge hit-below 17\n" + "".join(f"dealer {up}\n" for up in "A23456789TJQK")
    edge, *dealers = script(NAME, queries).stdout.splitlines()
    bust, natural, drawn = (sum(value(line, end) for line in dealers) / 13 for end in ("bust", "natural", "21"))
    assert float(edge) == pytest.approx(natural * drawn - bust**2, abs=1e-8)


@pytest.mark.parametrize("rules", ["double=no", "double=no hands=1 pays=1", "pays=1.2 peek=no soft17=hit"])
def test_the_backgrounds_questions_agree_with_the_oracle(script, oracle, rules):
    queries = [f"rules {rules}", "edge", "hand A T vs A", "hand 4 4 vs 5", "hand hard 4 vs 2", "hand soft 21 vs A"]
    data = "\n".join([*queries, "edge hit-below 12", "edge hit-below 18", "edge hit-below 21"])
    assert script(NAME, data).stdout == oracle(NAME, data)


def test_the_chart_is_aligned(script):
    rows = script(NAME, "chart\n").stdout.splitlines()
    assert len(rows) == 34
    assert len(set(map(len, rows))) == 1


def test_the_picture_of_the_chart_is_current(monkeypatch):
    monkeypatch.syspath_prepend(ROOT)
    drawing = runpy.run_path(ROOT / "testdata" / NAME / "draw_chart.py")
    advice = f"run: python -m testdata.{NAME}.draw_chart"
    assert drawing["PICTURE"].read_text(encoding="utf-8") == drawing["picture"](), advice


def test_explain_colours_each_play_and_names_those_in_the_chart(monkeypatch):
    monkeypatch.syspath_prepend(ROOT)
    view = runpy.run_path(ROOT / "testdata" / NAME / "explain.py")
    *_, chart, (legend,) = view["explain"](["rules hands=1", "chart"])
    assert legend == [("S stand", "yellow"), ("H hit", "red"), ("D double", "green")]
    assert {cell for row in chart[1:] for cell in row[1:]} == {(words[0], colour) for words, colour in legend}


def test_explain_refuses_a_bad_line_beyond_what_it_shows(explain):
    with pytest.raises(Exception, match="line 201: the hand is bust"):
        explain(NAME, "dealer 6\n" * 200 + "hand T T T vs 6\n")


def test_the_released_function_still_answers():
    answers = runpy.run_path(ROOT / "solutions" / f"{NAME}.py")["answers"]
    assert answers(b"edge\n") == ["-0.005117336\n"]


def test_rules_are_checked_after_the_whole_line(script):
    assert script(NAME, "rules peek=no\nrules surrender=yes peek=yes\nedge\n").returncode == 0


def test_more_lines_than_the_bounds_are_answered(script):
    done = script(NAME, "rules hands=1\nedge\nrules hands=4\nedge\n" * 3000)
    expected = [-0.010867423, -0.005117336] * 3000
    assert list(map(float, done.stdout.split())) == pytest.approx(expected, abs=1e-8)


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        ("\n", "empty"),
        ("edge\n".encode("utf-16"), "not UTF-8"),
        ("dealer é\n", "not a card"),
        ("edge\n\nhand T 6 vs\n", "line 3: expected"),
        ("hand T 6 vs 1\n", "'1' is not a card"),
        ("hand T vs 6\n", "two cards"),
        ("hand T 6 6 vs 6\n", "bust"),
        ("dealer 6 7\n", "expected"),
        ("edge now\n", "expected"),
        ("edge hit-below\n", "expected"),
        ("edge hit-below 22\n", "from 12 to 21, not '22'"),
        ("hand hard 22 vs 6\n", "from 4 to 21"),
        ("hand soft 11 vs 6\n", "from 12 to 21"),
        ("hand hard T vs 6\n", "from 4 to 21"),
        ("rules pays=3:2\n", "pays must be a number"),
        ("rules pays=nan\n", "pays must be a number"),
        ("rules double=9\n", "double must be any or no"),
        ("rules\n", "expected"),
        ("rules decks=6\n", "unknown rule 'decks'"),
        ("rules hands=5\n", "hands must be"),
        ("rules surrender=yes\nrules peek=no\n", "line 2: surrender=yes needs peek=yes"),
    ],
)
def test_bad_input_is_refused(refusal, data, cause):
    assert cause in refusal(NAME, data)
