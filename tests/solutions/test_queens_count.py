import re
from pathlib import Path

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
        ("8\n".encode("utf-16"), "not UTF-8"),
    ],
)
def test_bad_input(refusal, data, cause):
    assert cause in refusal("queens_count", data)


def test_explain_shows_the_twelve_boards_of_size_eight(explain):
    shown = explain("queens_count", "8\n")
    assert shown.count("Q") == 12 * 8
    assert sum(map(int, re.findall(r"(\d) (?:\+|of them)", shown))) == 92


def test_the_recursion_in_the_lesson_counts_as_it_says():
    lesson = (Path(__file__).parents[2] / "testdata/queens_count/README.md").read_text(encoding="utf-8")
    code = {}
    exec("".join(re.findall(r"```python\n(.*?)```", lesson, re.DOTALL)), code)
    conflicts, checks = code["conflicts"], []
    code["conflicts"] = lambda *square: checks.append(square) or conflicts(*square)
    assert code["count"](8) == 92
    assert f"{len(checks):,} checks" in lesson
