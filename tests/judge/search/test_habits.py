import pytest

from judge.search.habits import with_habits
from judge.search.notation.parser import parse


def habits(text, *examples):
    format = with_habits(parse(text), [example.encode() for example in examples])
    assert not any(format.broken(example.encode()) for example in examples)
    return {rule.text for rule in format.rules if rule.trust == "chance"}


@pytest.mark.parametrize(
    ("text", "examples", "expected"),
    [
        ("n | 1 <= n <= 10  # guessed\na[n]", ["4\n1 1 1 1\n"], {"3 <= n"}),
        ("n | 1 <= n <= 10  # guessed\na[n]", ["4\n1 1 1 1\n", "1\n1\n"], set()),
        ("h r | 1 <= h <= 10; 1 <= r <= 10  # guessed", ["3 2\n", "8 8\n"], {"r <= h"}),
        ("x y | 1 <= x <= 10; 1 <= y <= 10  # guessed", ["3 5\n", "1 8\n"], {"x < y"}),
        ("x y | -10 <= x <= 10; -10 <= y <= 10  # guessed", ["3 -5\n", "1 8\n"], {"1 <= x", "y != x"}),
        ("m | 1 <= m <= 10  # guessed\na[2] | 0 <= a <= 10  # guessed", ["5\n0 4\n", "9\n7 1\n"], {"a < m"}),
        ("s | letters a-z; 1 <= len s <= 10  # guessed", ["abcd\n", "wxyz\n"], {"len s = 4"}),
    ],
)
def test_what_every_test_keeps_becomes_a_chance_rule(text, examples, expected):
    assert habits(text, *examples) == expected


def test_stated_bounds_and_the_number_of_cases_get_none():
    assert not habits("n k | 1 <= n <= 10; 1 <= k <= 10\na[n]", "4 2\n1 1 1 1\n")
    assert not habits("t | 1 <= t  # guessed\nt times:\n  a", "3\n1\n2\n3\n")
