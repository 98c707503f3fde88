"""What an explanation works out for itself must agree with the golden answers."""

import re
from pathlib import Path

import pytest

from solutions.blackjack_hdu5602 import winning_chances
from testdata.blackjack_hdu5602.explain import verdict

TESTDATA = Path(__file__).parents[2] / "testdata"


def small_cases(name):
    inputs = sorted([*TESTDATA.glob(f"{name}/sample/*.in"), *TESTDATA.glob(f"{name}/edge/*.in")])
    texts = [(path.read_text("utf-8"), path.with_suffix(".out").read_text("utf-8")) for path in inputs]
    small = [(text, answer) for text, answer in texts if len(text) < 400]
    assert small
    return small


@pytest.mark.parametrize("name", ["blackjack_known_deck", "blackjack_known_splits", "blackjack_known_duel"])
def test_the_rounds_add_up_to_the_answer(explain, name):
    for text, answer in small_cases(name):
        summary, *table = explain(name, text).split("\n\n")[0].splitlines()
        assert f": {answer.split()[0]}." in summary
        assert (table[-1].split()[-1] if table else "0") == answer.split()[0]


@pytest.mark.parametrize("name", ["chips_one_row", "chips_two_rows"])
def test_the_chips_taken_add_up_to_the_answer(explain, name):
    for text, answer in small_cases(name):
        games = [part for part in explain(name, text).split("\n\n") if "Alice gets" in part]
        for game, alice in zip(games, answer.split(), strict=True):
            totals = re.search(r"Alice gets (\S+) and Bob gets (\S+)\.", game).groups()
            assert totals[0] == alice
            assert "more turns" in game or tuple(game.split()[-2:]) == totals


def test_hitting_up_to_the_total_shown_earns_the_chance_shown():
    for banker in range(2, 21):
        best = winning_chances(banker)
        for player in range(2, 21):
            *_, play = verdict(player, banker)
            stop = player if play == "stand" else int(play.split()[-1])
            hitting = [(sum(best[total + 1 : total + 10]) + 4 * best[total + 10]) / 13 for total in range(22)]
            assert all((hitting[total] == best[total]) == (total < stop) for total in range(player, 21))


def test_the_lines_of_a_justified_text_cost_the_answer(explain):
    assert explain("text_justify", "15\nblah blah blah blah reallylongword").split("\n\n")[0].split()[-4:] == [
        *("total", "433"),
        *("total", "1333"),
    ]
    assert explain("text_justify", "2\nabc").startswith("IMPOSSIBLE")


def test_a_formatted_paragraph_costs_no_more_than_the_greedy_one(explain):
    for text, _ in small_cases("text_format"):
        totals = list(map(int, re.findall(r"\btotal +(\d+)", explain("text_format", text))))
        assert all(best <= greedy for best, greedy in zip(totals[::2], totals[1::2], strict=True))
    assert re.findall(r"total +(\d+)", explain("text_format", "5\nabc de\n\n0\n")) == ["1000", "1000"]


def test_each_row_of_the_reserved_board_counts_every_placement(explain):
    for text, answer in small_cases("queens_reserved"):
        for row in explain("queens_reserved", text).splitlines()[1:9]:
            assert sum(map(int, re.findall(r"\d+", row))) == int(answer)
            assert row.count("Q") == (int(answer) > 0)


@pytest.mark.parametrize("name", ["blackjack_known_deck", "blackjack_known_splits", "blackjack_known_duel"])
def test_the_marked_guesses_form_a_path_that_earns_the_answer(explain, name):
    for text, answer in small_cases(name):
        winnings, rounds = map(int, answer.split()[:2])
        shown = explain(name, text)
        if not rounds or int(text.split()[0]) > 52:
            continue
        marked = re.findall(r"^ *(\d+) .*\*\S+: ([+-]\d)→(\d+)", shown, re.MULTILINE)
        starts, gains, ends = zip(*marked)
        assert starts == ("0", *ends[:-1])
        assert sum(map(int, gains)) == winnings


def test_the_marked_cells_of_the_chips_table_follow_the_game(explain):
    table = explain("chips_one_row", "4\n4 5 1 3").split("\n\n")[1]
    assert re.findall(r"\*(\d+)", table) == ["5", "8", "5", "1"]  # 4 5 1, the whole row, 5 1, and 1
    table = explain("chips_two_rows", "1\n2\n1 9\n4 2").split("\n\n")[1]
    assert sorted(map(int, re.findall(r"\*(\d+)", table))) == [0, 1, 2, 5, 11]


def test_the_marked_cells_of_a_text_table_are_the_costs_of_the_layouts_suffixes(explain):
    assert re.findall(r"\*(\d+)", explain("text_justify", "15\nblah blah blah blah reallylongword")) == [
        "433",
        "217",
        "1",
    ]
    assert re.findall(r"\*(\d+)", explain("text_format", "4\na b toolong c d")) == ["2", "1", "1"]


def test_the_rounds_end_as_the_graph_demands(explain):
    assert explain("negative_cycle", "3 2\n1 2 -1\n2 3 -1").endswith("Round 3 changes nothing, so these are final.\n")
    assert explain("negative_cycle", "2 2\n1 2 -1\n2 1 0").endswith("so there is a negative cycle.\n")
    *_, first, second, _, _ = explain("shortest_paths", "3 3 1 0\n0 1 4\n0 2 2\n1 2 -3\n2\n0 0 0 0").splitlines()
    assert (first.split(), second.split()) == (["1", "0", "*4", "*2"], ["2", "0", "4", "*1"])


def test_the_queens_search_has_the_known_size(explain):
    assert "Calls: 17. Dead ends: 4. Checks of a square: 60." in explain("queens_count", "4")
    assert "Calls: 2,057. Dead ends: 644. Checks of a square: 15,720." in explain("queens_reserved", "........\n" * 8)
    assert explain("queens_list", "4 1").endswith("(2 4 1 3)  a placement\n")


@pytest.mark.parametrize(
    ("name", "text"),
    [
        ("gcd", f"{3**80} {2**130}"),
        ("fibonacci", f"{10**1000}"),
        ("chips_one_row", "300 " + "1 7 2 " * 100),
        ("chips_two_rows", "100 " + ("20 " + "1 2 " * 20) * 100),
        ("blackjack_hdu5602", "5000 " + "TTT9 " * 5000),
        ("blackjack_known_deck", "4000 " + "T 9 " * 2000),
        ("blackjack_known_splits", "4000 " + "T 9 " * 2000),
        ("blackjack_known_duel", "4000 " + "T 9 " * 2000),
        ("queens_list", "12 20000"),
        ("text_justify", "1000000\n" + ("\x1b[2J" + "x" * 9999 + " ") * 300),
        ("text_justify", "9\n" + "\x1b[2J\x07 " * 3000),
        ("text_format", ("80\n" + "\x1b[2J " * 2000 + "\n\n") * 20 + "0\n"),
    ],
    ids=lambda value: value[:22].encode("unicode_escape").decode(),
)
def test_a_large_input_gets_a_bounded_and_printable_view(explain, name, text):
    lines = explain(name, text).splitlines()
    assert any("…" in line for line in lines)
    assert len(lines) < 400
    assert all(len(line) <= 203 and line.isprintable() for line in lines)
