import pytest

MODULUS = 10**9 + 7


@pytest.mark.parametrize(("n", "value"), [(0, 0), (1, 1), (50, 12586269025), (100, 354224848179261915075)])
def test_terms_of_oeis_a000045(script, n, value):
    assert script("fibonacci", f"{n}\n").stdout == f"{value % MODULUS}\n"


def test_index_beyond_the_bounds(script):
    period = 2 * (MODULUS + 1)  # holds for every prime that ends in 3 or 7
    assert script("fibonacci", f"{period * 10**500 + 10}\n").stdout == "55\n"


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        ("", "empty"),
        ("-1\n", "negative"),
        ("1e18\n", "1e18"),
        ("1,000\n", "1,000"),
        ("10".encode("utf-16"), "UTF-8"),
    ],
)
def test_bad_input(refusal, data, cause):
    assert cause in refusal("fibonacci", data)


def test_left_over_data(script):
    done = script("fibonacci", "10\n11\n")
    assert (done.returncode, done.stdout) == (0, "55\n")
    assert "left over" in done.stderr
