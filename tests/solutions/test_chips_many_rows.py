import runpy
from functools import cache
from pathlib import Path
from random import Random

import pytest


@cache
def minimax_lead(rows):
    leads = [
        chip - minimax_lead((*rows[:index], rest, *rows[index + 1 :]))
        for index, row in enumerate(rows)
        if row
        for chip, rest in ((row[0], row[1:]), (row[-1], row[:-1]))
    ]
    return max(leads, default=0)


def test_fusing_agrees_with_minimax():
    totals = runpy.run_path(Path(__file__).parents[2] / "solutions/chips_many_rows.py")["totals"]
    rng = Random(1)
    for _ in range(300):
        k = rng.randint(1, 4)
        rows = tuple(tuple(rng.randint(-5, 5) for _ in range(rng.randint(0, 12 // k))) for _ in range(k))
        alice, bob = totals(rows)
        assert (alice - bob, alice + bob) == (minimax_lead(rows), sum(map(sum, rows))), rows


@pytest.mark.parametrize(("data", "output"), [("0\n", "0 0\n"), (f"1\n3 1 {10**30} 2\n", f"3 {10**30}\n")])
def test_input_beyond_the_bounds(script, data, output):
    assert script("chips_many_rows", data).stdout == output


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        ("", "empty"),
        ("-1\n", "number of rows"),
        ("2\n1 5\n", "ends early"),
        ("2\n1 5\n3 1 2\n", "row 2 gives its length as 3 but has 2"),
        ("2\n1 5 1\n1 2\n", "row 1 gives its length as 1 but has 2"),
        ("1\n2 1 2.5\n", "2.5"),
        ("1\n0\n".encode("utf-16"), "not UTF-8"),
    ],
)
def test_bad_input(refusal, data, cause):
    assert cause in refusal("chips_many_rows", data)


def test_left_over_data(script):
    done = script("chips_many_rows", "1\n2 2 4\n1 9\n")
    assert (done.returncode, done.stdout) == (0, "4 2\n")
    assert "left over" in done.stderr


def test_the_explained_game_ends_at_the_best_totals(explain):
    rng = Random(3)
    for _ in range(30):
        rows = tuple(tuple(rng.randint(-5, 5) for _ in range(rng.randint(1, 4))) for _ in range(3))
        text = "3\n" + "".join(f"{len(row)} {' '.join(map(str, row))}\n" for row in rows)
        alice, bob = map(int, explain("chips_many_rows", text).split()[-2:])
        assert (alice - bob, alice + bob) == (minimax_lead(rows), sum(map(sum, rows)))
