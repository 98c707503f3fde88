import pytest


def test_boards_without_holes(script):
    """OEIS A000170. Sizes 1, 2 and 13 are beyond the bounds."""
    done = script("queens_holey", "".join(f"{n} 0\n" for n in range(1, 14)) + "0 0\n")
    assert list(map(int, done.stdout.split())) == [1, 0, 0, 2, 10, 4, 40, 92, 352, 724, 2680, 14200, 73712]


def test_a_repeated_hole_counts_once(script):
    assert script("queens_holey", "8 1\n0 0\n8 2\n0 0\n0 0\n0 0\n").stdout == "88\n88\n"


def test_no_boards(script):
    done = script("queens_holey", "0 0\n")
    assert (done.returncode, done.stdout, done.stderr) == (0, "", "")


def test_left_over_data(script):
    done = script("queens_holey", "4 0\n0 0\nthe end\n")
    assert (done.returncode, done.stdout) == (0, "2\n")
    assert "left over" in done.stderr


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        ("", "ends early"),
        ("8 0\n8\n", "ends early"),
        ("8 3\n1 1\n0 0\n", "ends early"),
        ("8 0\n8 3\n1 1\n", "ends early"),
        ("8 1\n3 8\n0 0\n", "from 0 to 7, not 8"),
        ("8 1\n-1 3\n0 0\n", "not '-1'"),
        ("8 1\na 3\n0 0\n", "not 'a'"),
        ("8 -1\n0 0\n", "not '-1'"),
        ("0 3\n0 0\n", "from 1 to 14, not 0"),
        ("40 0\n0 0\n", "from 1 to 14, not 40"),
        ("8 0\n0 0\n".encode("utf-16"), "not UTF-8"),
    ],
)
def test_bad_input(refusal, data, cause):
    assert cause in refusal("queens_holey", data)


def test_the_last_line_may_be_missing(script):
    done = script("queens_holey", "8 0\n4 1\n0 1\n")
    assert (done.returncode, done.stdout, done.stderr) == (0, "92\n1\n", "")


def test_an_odd_line_is_refused_only_before_the_end(script, refusal):
    assert "two numbers on a line" in refusal("queens_holey", "8 3\n1 2 3 4 5\n6 7 0\n0 0\n")
    done = script("queens_holey", "8 0\n0 0\n1 2 3\n")
    assert (done.returncode, done.stdout) == (0, "92\n") and "left over" in done.stderr
