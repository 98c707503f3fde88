import math

import pytest


@pytest.mark.parametrize(("a", "b"), [(0, 0), (0, 5), (5, 0), (-12, 18), (12, -18), (6**200, 10**150)])
def test_numbers_beyond_the_bounds(script, a, b):
    assert script("gcd", f"{a} {b}\n").stdout == f"{math.gcd(a, b)}\n"


def test_more_steps_than_the_recursion_limit(script):
    a, b = 7, 7
    for _ in range(5000):
        a, b = a + b, a
    assert script("gcd", f"{a} {b}\n").stdout == "7\n"


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        ("", "empty"),
        ("147\n", "ends early"),
        ("147,105\n", "147,105"),
        ("1.5 3\n", "1.5"),
        ("147 105\n".encode("utf-16"), "not UTF-8"),
    ],
)
def test_bad_input(refusal, data, cause):
    assert cause in refusal("gcd", data)


def test_left_over_data(script):
    done = script("gcd", "147 105 7\n")
    assert (done.returncode, done.stdout) == (0, "21\n")
    assert "left over" in done.stderr
