import runpy
import shutil
import subprocess
import sys
from itertools import product
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[2]


@pytest.fixture(scope="module", params=["py", "cpp"])
def solve(request, tmp_path_factory):
    """Runs the script, or its C++ twin built as C++98: the same rules hold for both."""
    source = ROOT / f"solutions/blackjack_hdu5602.{request.param}"
    command = [sys.executable, source]
    if request.param == "cpp":
        if not shutil.which("g++"):
            pytest.skip("needs g++")
        command = [tmp_path_factory.mktemp("twin") / "program"]
        subprocess.run(["g++", "-std=c++98", "-pedantic-errors", source, "-o", *command], check=True)

    def run(data):
        done = subprocess.run(command, input=data.encode() if isinstance(data, str) else data, capture_output=True)
        return done.returncode, done.stdout.decode(), done.stderr.decode()

    return run


def test_8321_of_all_deals_are_yes(solve):
    deals = ["".join(cards) for cards in product("A23456789TJQK", repeat=4)] * 4  # also more than T's bound
    status, output, errors = solve("\n".join([str(len(deals)), *deals]))
    assert (status, errors) == (0, "")
    assert (output.count("YES\n"), output.count("NO\n")) == (4 * 8321, 4 * (28561 - 8321))


def test_no_chance_is_near_enough_to_one_half_for_rounding_to_matter():
    chances = runpy.run_path(ROOT / "solutions/blackjack_hdu5602.py")["winning_chances"]
    assert chances(19)[20] == pytest.approx(11 / 13)  # the sample: only an ace or a two saves the banker
    assert all(abs(chance - 0.5) > 1e-4 for banker in range(2, 21) for chance in chances(banker))


@pytest.mark.parametrize(
    "data",
    ["2\nTTT9\nAKQJ", "2 TTT9 AKQJ", "2\nttt9\nakqj\n", "\ufeff2\r\nTTT9\r\nAKQJ\r\n", "\n2\n\n TTT9 \nAKQJ\n\n"],
)
def test_spacing_and_case_change_nothing(solve, data):
    assert solve(data) == (0, "YES\nNO\n", "")


def test_no_deals(solve):
    assert solve("0\n") == (0, "", "")


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        ("", "empty"),
        ("TTT9\n", "not an integer"),
        ("-1\nTTT9\n", "negative"),
        ("2\nTTT9\n", "expected 2 deals"),
        ("9" * 30 + "\nTTT9\n", "deals"),
        ("2\nTTT9\nTT", "'TT'"),
        ("2\nTTT9\nTTX9\n", "'TTX9'"),
        ("1\n10TT9\n", "'10TT9'"),
        ("1\nTTT99\n", "'TTT99'"),
        ("2\nTTT\n9TTT9\n", "'TTT'"),
        ("1\n\x1b[2J\n", "[2J'"),
    ],
)
def test_bad_input(solve, data, cause):
    status, output, errors = solve(data)
    assert (status, output, errors.count("\n")) == (2, "", 1)
    assert cause in errors
    assert errors[:-1].isprintable()


@pytest.mark.parametrize("data", ["1\nTTT9\nAAAA\n", "1\r\nTTT9\r\nthe end\r\n"])
def test_left_over_data(solve, data):
    status, output, errors = solve(data)
    assert (status, output) == (0, "YES\n")
    assert "left over" in errors
