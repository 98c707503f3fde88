import runpy
from pathlib import Path
from random import Random

import pytest

ROOT = Path(__file__).parents[2]
check = runpy.run_path(ROOT / "testdata/text_justify/check.py")["check"]
cheapest_breaks = runpy.run_path(ROOT / "solutions/text_justify.py")["cheapest_breaks"]

TEXT = "6\naa b cc\n"
ANSWER = "72\naa   b\ncc\n"


@pytest.mark.parametrize("width", [1, 2, 7, 30, 1000, 10**6])
def test_queue_agrees_with_trying_every_line(width):
    rng = Random(width)
    for _ in range(150):
        longest = max(1, width // rng.choice([1, 2, 5, 20]))
        lengths = [rng.randint(1, longest) for _ in range(rng.randint(0, 40))]

        def slack(start, end, lengths=lengths):
            return width + 1 - sum(lengths[start:end]) - (end - start)

        least = [0]
        for end in range(1, len(lengths) + 1):
            least.append(min(least[start] + slack(start, end) ** 3 for start in range(end) if slack(start, end) >= 0))
        cost, breaks = cheapest_breaks(lengths, width)
        slacks = list(map(slack, breaks, breaks[1:]))
        assert cost == least[-1] == sum(each**3 for each in slacks)
        assert min(slacks, default=0) >= 0


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        ("", "empty"),
        ("hello world\n", "width"),
        ("-5\na\n", "width"),
        ("15 20\na\n", "width"),
        (TEXT.encode("utf-16"), "not UTF-8"),
        (TEXT.encode("utf-16-be"), "only the width"),
        ("9\ncafé\n".encode("latin-1"), "UTF-8"),
        (f"{10**12}\na b\n", "too large"),
    ],
)
def test_bad_input(refusal, data, cause):
    assert cause in refusal("text_justify", data)


def test_beyond_the_bounds(script):
    assert script("text_justify", f"{10**12 + 1}\na\n").stdout == f"{10**36}\na\n"
    assert script("text_justify", "3\n" + "a " * 120_000).stdout == "0\n" + "a a\n" * 60_000


@pytest.mark.parametrize("output", [ANSWER, "72\naa\nb   cc\n", "72\r\naa   b\r\ncc \r\n\r\n"])
def test_checker_accepts_any_cheapest_layout(output):
    assert check(TEXT, output, ANSWER) is None


@pytest.mark.parametrize(
    "output",
    [
        "",
        "72\n",
        "72\naa   b\n",
        ANSWER + "cc\n",
        "72\naa   b\n\ncc\n",
        "72\naa b\ncc\n",
        "72\naa   b\n cc\n",
        "72\naa\t\t\tb\ncc\n",
        "72\naa   b\ncd\n",
        "71\naa   b\ncc\n",
        "253\naa\nb\ncc\n",
        "0\naa b cc\n",
        "IMPOSSIBLE\n",
        "²\n",
        pytest.param("9" * 5000 + "\naa   b\ncc\n", id="huge cost"),
    ],
)
def test_checker_rejects(output):
    assert check(TEXT, output, ANSWER)


def test_checker_wants_wider_gaps_on_the_left():
    assert check("6\na b c\n", "1\na b  c\n", "1\na  b c\n")


@pytest.mark.parametrize(("text", "answer"), [("1\nab\n", "IMPOSSIBLE\n"), ("1\n", "0\n")])
def test_checker_without_a_layout(text, answer):
    assert check(text, answer, answer) is None
    assert check(text, answer + "ab\n", answer)
    assert check(text, "", answer)


def test_checker_raises_when_the_answer_is_beaten():
    with pytest.raises(ValueError, match="less than"):
        check(TEXT, ANSWER, "253\naa\nb\ncc\n")
