"""`judge stress` and `judge shrink` on a format that is stated, read from a statement, or guessed."""

import re

import pytest

READ = "n = int(input()); a = list(map(int, input().split()))\n"
SAMPLE = {"test/1.in": "3\n9 2 5\n", "test/1.out": "16\n", "right.py": READ + "print(sum(a))"}
STRESS = ("stress", "sol.py", "--reference", "right.py", "--seed", 1)
STATEMENT = r"""
    ## Input
    The first line holds an integer $n$ ($3 \le n \le 100$).
    The second line holds $n$ integers $a_1, \ldots, a_n$ ($2 \le a_i \le 10^9$).
"""


@pytest.mark.parametrize("flags", [("--statement", "-"), ("--max-value", 10**9)])
def test_values_near_the_bound_show_an_overflow(judge, flags):
    files = {"right.py": "print(int(input()) * 3)", "sol.py": "print(int(input()) * 3 % 2**31)"}
    statement = "## Input\nOne integer $n$ ($1 \\le n \\le 10^9$)."
    done = judge.write(files | {"test/1.in": "5", "test/1.out": "15"})(*STRESS, *flags, stdin=statement)
    assert 2**31 / 3 < int(judge.read("edge/stress-1.in")) <= 10**9 and "does not count" not in done.stdout


def test_shrinking_never_leaves_the_statements_rules(judge):
    judge.write(SAMPLE | {"sol.py": READ + "print(a[0])", "statement.md": STATEMENT})
    done = judge("shrink", "sol.py", "--reference", "right.py", "--statement", "statement.md")
    assert "3 <= n <= 100" in done.stdout and judge.read("edge/shrunk-1.in") == "3\n2 2 2\n"


def test_hundreds_of_cases_share_a_run_and_a_failure_keeps_those_that_matter(judge):
    files = {
        "rules": "t | 1 <= t <= 1e4\nt times:\n  x | 0 <= x <= 1000",
        "right.py": "for _ in range(int(input())): print(input())",
        "sol.py": "for _ in range(int(input())): print(input().replace('777', '7'))",
    }
    done = judge.write(files)(*STRESS, "--format", "rules")
    assert int(re.search(r"([\d,]+) cases", done.stdout)[1].replace(",", "")) > 200
    assert judge.read("edge/stress-1.in") == "1\n777\n"


@pytest.mark.parametrize(
    "files", [{"test/input.format": "n | 1 <= n <= 3"}, {"valid.py": "assert 1 <= int(input()) <= 3"}], ids=str
)
def test_a_search_that_tried_every_valid_input_is_not_thin(judge, files):
    judge.write(
        files | {"sol.py": "print(input())", "right.py": "print(int(input()))", "test/1.in": "2", "test/1.out": "2"}
    )
    done = judge(*STRESS, "--seconds", 0.5, *["--validator", "valid.py"] * ("valid.py" in files))
    assert done.returncode == 0 and "no failure on 3 inputs" in done.stdout


def test_a_guessed_bound_is_passed_and_then_named(judge):
    files = {"test/1.in": "4", "test/1.out": "4", "right.py": "print(input())", "sol.py": "print(int(input()) % 30)"}
    done = judge.write(files)(*STRESS)
    assert judge.read("edge/stress-1.in") == "30\n" and "if the problem promises n <= 10" in done.stdout


def test_a_count_stays_as_large_as_the_samples_have_it_up_to_three(judge):
    judge.write(SAMPLE | {"sol.py": "print(16)"})(*STRESS)
    assert judge.read("edge/stress-1.in").startswith("3\n")


def test_no_habit_of_the_samples_leads_past_the_size(judge):
    judge.write(SAMPLE | {"sol.py": READ + "print(sum(a) + (n > 2))"})
    assert judge(*STRESS, "--size", 2, "--seconds", 1).returncode == 0


def test_another_reading_is_taken_when_the_reference_rejects_the_first(judge):
    read = READ.replace("n = int(input())", "n, m = map(int, input().split())")
    files = {"test/1.in": "3 3\n9 2 5\n", "test/1.out": "9\n", "sol.py": read + "print(a[0])"}
    for count in "nm":
        judge.write(files | {"right.py": f"{read}assert len(a) == {count}\nprint(max(a))"})
        done = judge(*STRESS, "--save", count)
        assert done.returncode == 1 and f"[{count}]" in done.stdout


def test_a_draft_is_a_generator_whose_finds_are_still_guesses(judge):
    judge.write(SAMPLE | {"sol.py": "print(16)"})(*STRESS, "--draft", "draft.py", "--save", "first")
    assert judge(*STRESS, "--generator", "draft.py").returncode == 1
    assert judge.results("sol.py").verdicts == ["AC"]


def test_a_format_checks_an_input_with_no_solution_at_hand(judge):
    done = judge.write({"input.format": "n | 1 <= n <= 5", "my.in": "6"})("format", "--check", "my.in")
    assert done.returncode == 1 and "n = 6" in done.stdout


def test_a_named_format_takes_the_place_of_a_problems_generator(problem):
    problem.write({"f": "n | 1 <= n <= 50\na[n] | -10 <= a <= 10", "sol.py": "print(0)"})
    assert "a[n]" in problem("stress", "total", "--solution", "sol.py", "--format", "f").stdout
