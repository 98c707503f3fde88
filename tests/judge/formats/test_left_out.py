"""A solution is never judged against its own output, and no test is left out in silence."""

import os

import pytest

WRONG = "print(5)"
PACKAGE = {"p/problem.yaml": "limits: {time_limit: 5}", "p/data/secret/1.in": "1", "p/data/secret/1.ans": "5"}


@pytest.mark.parametrize(
    ("given", "saved", "answer"),
    [
        ("1.in", "1.out", "1.exp"),
        ("in/1.txt", "out/1.txt", "expected/1.txt"),
        ("inputs/1.txt", "outputs/1.txt", "expected_outputs/1.txt"),
        ("in1.txt", "out1.txt", "expected1.txt"),
    ],
)
def test_what_is_called_expected_wins_over_a_saved_output(judge, given, saved, answer):
    done = judge.write({"s.py": WRONG, given: "1", saved: "5", answer: "2"}).results("s.py")
    assert done.verdicts == ["WA"] and not done.stderr


def test_a_lost_input_is_missed_under_any_naming(judge):
    judge.write({"s.py": WRONG, "test/1.in": "1", "test/1.ok": "5", "test/2.ok": "2"})
    assert "no input for 2.ok" in judge.refusal("run", "s.py")


@pytest.mark.parametrize("name", ['"gates.out"', "'gates' + '.out'"])
def test_the_file_that_a_solution_writes_is_not_its_answer(judge, name):
    judge.write({"gates.py": f"open({name}, 'w').write('5')", "gates.in": "1", "gates.out": "5"})
    files = ("--files", "gates.in", "gates.out")
    assert "its own output" in judge.refusal("run", "gates.py", *files)
    assert judge.results("gates.py", "--tests", ".", *files).verdicts == ["AC"]


def test_an_editors_output_file_is_no_answer(judge):
    assert "own output" in judge.write({"s.py": WRONG, "input.txt": "1", "output.txt": "5"}).refusal("run", "s.py")


def test_a_contest_judges_the_problem_that_has_no_problem_toml(judge):
    judge.write({f"test/{name}/1.{end}": "5" for name in "ab" for end in ("in", "out")})
    assert judge.write({"a.py": WRONG, "b.py": "", "test/a/problem.toml": ""}).results().verdicts == ["AC", "WA"]


def test_a_part_of_a_package_keeps_its_rules(judge):
    done = judge.write(PACKAGE | {"s.py": WRONG}).results("s.py", "--tests", "p/data/secret")
    assert done.verdicts == ["AC"] and "of 5 s" in done.stdout


@pytest.mark.parametrize("pair", [("2.in.gz", "2.ans.gz"), ("2.IN", "2.ANS")])
def test_a_package_does_not_pass_over_a_misnamed_test(judge, pair):
    judge.write(PACKAGE | {"s.py": WRONG} | {f"p/data/secret/{name}": "2" for name in pair})
    assert pair[0] in judge.refusal("run", "s.py", "--tests", "p")


def test_a_package_whose_validator_would_go_unused_is_refused(judge):
    judge.write(PACKAGE | {"p/output_validators/v.py": "exit(43)", "s.py": WRONG})
    assert "`validation: custom`" in judge.refusal("run", "s.py", "--tests", "p")


def test_a_package_names_the_tests_that_it_does_not_use(judge):
    judge.write(PACKAGE | {"p/data/extra/1.in": "", "p/data/2.in": "", "s.py": WRONG})
    assert "and not 2.in, extra" in judge.results("s.py", "--tests", "p").stderr


def test_packed_tests_and_blank_answers_are_no_pass(judge):
    judge.write({"s.py": "pass", "test/1.in": "1", "test/1.out": ""})
    assert "every answer" in judge.refusal("run", "s.py")
    assert judge.results("s.py", "--compare", "lines").returncode == 0
    assert "secret.zip" in judge.write({"test/secret.zip": ""}).refusal("run", "s.py", "--compare", "lines")


def test_a_saved_test_is_found_after_an_editor_rewrote_its_mark(judge):
    judge.write({"s.py": WRONG, "edge/x.in": "1", "edge/x.out": "2", "edge/x.solution": "\ufeff../s.py \r\n"})
    assert judge.results("s.py").verdicts == ["WA"]


def test_a_lost_checker_and_a_pipe_for_a_solution_are_refused(judge):
    judge.write({"s.py": WRONG, "test/1.in": "1", "test/1.out": "5"})
    os.mkfifo(judge.folder / "pipe.py")
    assert "is a pipe" in judge.refusal("run", "pipe.py")
    (judge.folder / "test/check.py").symlink_to("gone")
    assert "check.py is a link to gone" in judge.refusal("run", "s.py")


def pair(name, answer):
    return {f"{name}.in": "1", f"{name}.out": answer}


@pytest.mark.parametrize(
    ("solution", "passed", "failed", "status"),
    [
        ("a.py", "test/a1", "test/k_equals_n", 2),
        ("sum.py", "test/sum/1", "test/sum_big/1", 1),
        ("sum.py", "test/sum/1", "test/negative/1", 2),
        ("a.py", "test/a/1", "test/overflow/1", 2),
        ("sol.py", "tests/sol/1", "tests/subtask2/1", 2),
        ("sol.py", "test/1", "more/big/2", 2),
        ("a.py", "test/a/1", "test/b/1", 0),
    ],
)
def test_a_failing_test_nearby_is_judged_or_named(judge, solution, passed, failed, status):
    judge.write({solution: WRONG, "more/brute.py": ""} | pair(passed, "5") | pair(failed, "2"))
    assert judge("run", solution).returncode == status


def test_tests_in_a_tarball_are_no_pass(judge):
    assert "tests.tar.gz" in judge.write({"s.py": WRONG, "tests.tar.gz": ""} | pair("test/1", "5")).refusal(
        "run", "s.py"
    )


@pytest.mark.parametrize("flags", [[], ["--tests", "test", "--case", "a1"]])
def test_remembering_rules_changes_nobodys_tests(judge, flags):
    judge.write({"a.py": WRONG, "b.py": WRONG} | pair("test/a1", "5") | pair("test/b1", "2"))
    assert judge("run", "a.py", "-t", 7, "--remember", *flags).returncode == 0
    assert judge.results().verdicts == ["AC", "WA"]


def test_remembering_rules_hides_no_group(judge):
    judge.write({"sum.py": WRONG, "adder.py": WRONG} | pair("test/group1/1", "5") | pair("test/group2/1", "2"))
    judge("run", "sum.py", "-t", 7, "--remember")
    assert judge.results("sum.py").verdicts == judge.results("adder.py").verdicts == ["AC", "WA"]


def test_a_class_gets_all_of_a_contest_problems_tests(judge):
    judge.write({"class/s.py": WRONG, "test/a/problem.toml": ""} | pair("test/a/1", "5") | pair("test/a_big", "2"))
    assert judge.results("a", "--each", "class", "--no-sandbox").verdicts == ["AC", "WA"]


def test_a_students_own_tests_neither_replace_nor_join_the_courses(problem):
    problem.write({"practice/total.py": WRONG} | pair("practice/total_1", "5"))
    problem("try", "practice/total.py", "--save", "mine", stdin="1\n2\n")
    assert problem.results("practice/total.py").verdicts == ["AC", "WA", "AC", "AC"]
    assert problem.results("total").verdicts == ["AC", "AC"]
