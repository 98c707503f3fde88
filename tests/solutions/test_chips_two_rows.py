import runpy
import shutil
import subprocess
import sys
from pathlib import Path
from random import Random

import pytest

ROOT = Path(__file__).parents[2]
SAMPLE = "2\n1\n23\n53\n3\n10 100 20\n2 4 3\n"  # HDU 4597's


@pytest.fixture(scope="module", params=["py", "cpp"])
def solve(request, tmp_path_factory):
    """Runs the script, or its C++ twin built as C++98: the same rules hold for both."""
    source = ROOT / f"solutions/chips_two_rows.{request.param}"
    command = [sys.executable, source]
    if request.param == "cpp":
        if not shutil.which("g++"):
            pytest.skip("needs g++")
        command = [tmp_path_factory.mktemp("twin") / "program"]
        subprocess.run(["g++", "-std=c++98", "-pedantic-errors", "-Wno-long-long", source, "-o", *command], check=True)

    def run(data):
        done = subprocess.run(command, input=data.encode() if isinstance(data, str) else data, capture_output=True)
        return done.returncode, done.stdout.decode(), done.stderr.decode()

    return run


def test_agrees_with_the_table_beyond_the_bounds(solve):
    table = runpy.run_path(ROOT / "testdata/chips_two_rows/step_leads.py")["alice_total"]
    rng = Random(1)
    data, expected = "201\n", ""
    for n in [25] + [rng.randint(0, 6) for _ in range(200)]:
        limit = rng.choice((2, 10**11))
        rows = [[rng.randint(-limit, limit) for _ in range(n)] for _ in range(2)]
        data += "".join(" ".join(map(str, line)) + "\n" for line in ([n], *rows))
        expected += f"{table(*rows)}\n"
    assert solve(data) == (0, expected, "")


@pytest.mark.parametrize(
    "data", [SAMPLE.replace("\n", " "), SAMPLE.replace(" ", "\n"), "\ufeff" + SAMPLE.replace("\n", " \r\n\r\n")]
)
def test_spacing_changes_nothing(solve, data):
    assert solve(data) == (0, "53\n105\n", "")


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        ("", "empty"),
        ("2\n1\n23\n53\n", "ends"),
        ("1\n-1\n", "negative"),
        ("1\n2\n1 2 3\n4\n", "does not have n"),
        ("2\n2\n1\n3 4\n1\n1\n5\n6\n", "does not have n"),
        ("1\n1\n2.5\n3\n", "2.5"),
        ("1\n\x1b[2J\n", "[2J'"),
    ],
)
def test_bad_input(solve, data, cause):
    status, output, errors = solve(data)
    assert (status, output, errors.count("\n")) == (2, "", 1)
    assert cause in errors
    assert errors[:-1].isprintable()


def test_left_over_data(solve):
    status, output, errors = solve(SAMPLE + "1\n2\n3\n")
    assert (status, output) == (0, "53\n105\n")
    assert "left over" in errors
