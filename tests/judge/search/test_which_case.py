"""A failure on an input of many cases names the case."""

import pytest

GIVEN = "4\n2\n1 2\n3\n5 6 7\n1\n9\n2\n3 4\n"
LOOP = "total = 0\nfor case in range(int(input())):\n    input(); row = list(map(int, input().split()))\n    {}"
SUMS = "3\n18\n9\n7\n"
LISTS = "NO\nYES\n5 6 7\nYES\n9\nNO\n"


def said_of_the_case(judge, body, answer, given=GIVEN):
    done = judge.write({"sol.py": LOOP.format(body), "1.in": given, "1.out": answer})("run", "sol.py")
    assert done.returncode == 1
    return " ".join(done.stdout.partition("\ncase ")[2].partition("rerun")[0].split())


@pytest.mark.parametrize(
    ("body", "answer", "said"),
    [
        ("print(sum(row[:2]))", SUMS, "2 of 4 its input: 1 3 5 6 7 expected: 18 got: 11"),
        ("total += sum(row); print(total)", SUMS, "2 of 4; it passes alone"),
        ("print(sum(row) + 0 * row[1])", SUMS, "3 of 4 its input: 1 1 9 expected: 9"),
        (
            "print('NO') if len(row) < 3 else print('YES\\n5 6 7')",
            LISTS,
            "3 of 4 its input: 1 1 9 expected: YES 9 got: NO",
        ),
        (
            "print(['NO', 'YES\\n9', 'NO', 'YES'][len(row)])",
            LISTS,
            "2 of 4 its input: 1 3 5 6 7 expected: YES 5 6 7 got: YES",
        ),
    ],
    ids=["one line", "carried over", "crash", "several lines", "a line short"],
)
def test_the_case_is_shown_with_its_own_lines(judge, body, answer, said):
    assert said_of_the_case(judge, body, answer).startswith(said)


def test_rows_that_share_one_answer_are_no_cases(judge):
    assert not said_of_the_case(judge, "total += sum(row)\nprint(total + 1)", "37\n")


@pytest.mark.parametrize(
    ("source", "answer", "is_named"),
    [("print(int(input()))", "2 5 7 9", False), ("print(int(input()) % 8)", "5 2 9 7", True)],
    ids=["a list to sort", "separate numbers"],
)
def test_plain_rows_are_cases_only_if_others_pass_alone(judge, source, answer, is_named):
    judge.write({"1.in": "4\n5\n2\n9\n7\n", "1.out": answer.replace(" ", "\n"), "input.format": "broken ["})
    done = judge.write({"sol.py": f"for _ in range(int(input())): {source}"})("run", "sol.py")
    assert (done.returncode, "case 3 of 4" in done.stdout, "\ncase" in done.stdout) == (1, is_named, is_named)
