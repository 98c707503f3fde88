import pytest


def test_published_counts(script):
    """OEIS A000170 and A002562."""
    placements = [1, 0, 0, 2, 10, 4, 40, 92, 352, 724, 2680, 14200, 73712]
    distinct = [1, 0, 0, 1, 2, 1, 6, 12, 46, 92, 341, 1787, 9233]
    done = script("queens_count", "".join(f"{n}\n" for n in range(1, 14)))
    assert done.stdout.splitlines() == [f"{a} {b}" for a, b in zip(placements, distinct)]


def test_beyond_the_bounds(script):
    """OEIS A000170 and A002562."""
    assert script("queens_count", "15\n").stdout == "2279184 285053\n"


def test_answers_keep_the_order_of_the_input(script):
    assert script("queens_count", "8\n4\n8\n").stdout == "92 12\n2 1\n92 12\n"


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        ("", "empty"),
        ("8\neight\n", "'eight'"),
        ("8.0\n", "'8.0'"),
        ("0\n", "at least 1"),
        ("-4\n", "at least 1"),
        ("8\n17\n", "n = 17 is too large"),
        ("40\n", "n = 40 is too large"),
        ("8\n".encode("utf-16"), "UTF-16"),
    ],
)
def test_bad_input(refusal, data, cause):
    assert cause in refusal("queens_count", data)
