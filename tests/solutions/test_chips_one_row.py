import runpy
from pathlib import Path
from random import Random

import pytest

ROOT = Path(__file__).parents[2]


@pytest.mark.parametrize("limit", [0, 1, 2, 100, 10**9, 10**40])
def test_lanes_of_any_width_agree_with_the_plain_table(limit):
    packed = runpy.run_path(ROOT / "solutions/chips_one_row.py")["alice_total"]
    plain = runpy.run_path(ROOT / "testdata/chips_one_row/textbook.py")["alice_total"]
    rng = Random(limit)
    for _ in range(200):
        chips = [rng.choice((-limit, limit, rng.randint(-limit, limit))) for _ in range(rng.randint(1, 20))]
        assert packed(chips) == plain(chips), chips


@pytest.mark.parametrize(("data", "total"), [("0\n", 0), ("8000\n" + "1 2 " * 4000, 8000)], ids=["none", "many"])
def test_lengths_beyond_the_bounds(script, data, total):
    assert script("chips_one_row", data).stdout == f"{total}\n"


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        ("", "empty"),
        ("4\n4 5 1\n", "expected 4 values, found 3"),
        ("-1\n4\n", "negative"),
        ("2\n4 five\n", "five"),
        ("1\n4\n".encode("utf-16"), "not UTF-8"),
        pytest.param("200000\n" + "1 1000000000 " * 100_000, "too large", id="too large"),
    ],
)
def test_bad_input(refusal, data, cause):
    assert cause in refusal("chips_one_row", data)


def test_left_over_data(script):
    done = script("chips_one_row", "4\n4 5 1 3\n9\n")
    assert (done.returncode, done.stdout) == (0, "8\n")
    assert "left over" in done.stderr
