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
        ("rules\n", "expected"),
        ("rules decks=6\n", "unknown rule 'decks'"),
        ("rules hands=5\n", "hands must be"),
        ("rules surrender=yes\nrules peek=no\n", "line 2: surrender=yes needs peek=yes"),
    ],
)
def test_bad_input_is_refused(refusal, data, cause):
    assert cause in refusal(NAME, data)
