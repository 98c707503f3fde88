"""What `judge run` works on, and the flags that change it."""

import pytest

from judge.commands import COMMAND_NAMES, parser_of
from judge.formats.native.stubs import fingerprint

DOUBLE = "print(2 * int(input()))"
CONTEST = {"a.py": DOUBLE, "test/a/1.in": "1", "test/a/1.out": "2", "test/a/problem.toml": "[limits]\ntime = 7"}
PLAIN = {"sol.py": DOUBLE, "test/1.in": "1", "test/1.out": "2"}


@pytest.mark.parametrize("named", [["a"], ["a.py"], ["a_fast.py"], ["a", "--solution", "a_fast.py"]])
def test_a_solution_has_its_tests_and_limits_however_it_is_named(judge, named):
    judge.write(CONTEST | {"a_fast.py": DOUBLE, "a_big.in": "5", "a_big.out": "10", "x/y/1.in": "2", "x/y/1.out": "4"})
    for flags, verdicts in (([], ["AC", "AC"]), (["--tests", "x"], ["AC"])):
        done = judge.results(*named, *flags)
        assert done.verdicts == verdicts and "of 7 s" in done.stdout


def test_neither_a_new_problem_nor_a_draft_hides_a_contest(judge):
    assert judge.write(CONTEST | {"test/.123.draft/problem.toml": ""})("new", "b").returncode == 0
    assert judge.results("a").verdicts == ["AC"]
    assert {one["solution"] for one in judge.results().results} == {"a.py", "solutions/b.py"}


def test_a_contest_skips_the_stubs_that_nobody_has_touched(judge):
    stub = {
        "b.py": "pass",
        "test/b/problem.toml": f"stub = '{fingerprint(b'pass')}'",
        "test/b/1.in": "",
        "test/b/1.out": "1",
    }
    assert judge.write(CONTEST | stub).results().verdicts == ["AC"]
    assert judge.write({"b.py": "print(2)"}).results().verdicts == ["AC", "WA"]


def test_with_no_target_the_one_source_is_judged(judge):
    assert judge.write(PLAIN | {"brute.py": ""}).results().verdicts == ["AC"]
    assert "name the solution to judge: other.py, sol.py" in judge.write({"other.py": ""}).refusal("run")


def test_an_attempt_named_for_a_problem_gets_its_tests(problem):
    assert problem.write({"mine/total.py": "print(5)"}).results("mine/total.py").verdicts == ["AC", "WA"]


def test_a_contests_folder_stands_for_its_packages(judge):
    for name, source in (("one", DOUBLE), ("two", "print(0)")):
        package = {"problem.yaml": "limits: {time_limit: 5}", "data/secret/1.in": "1", "data/secret/1.ans": "2"}
        judge.write(
            {f"{name}/{file}": text for file, text in (package | {"submissions/accepted/s.py": source}).items()}
        )
    assert judge.write({"contest.yaml": ""})("run", ".").stdout.endswith("1 of 2 problems failed: two\n")


def test_fail_fast_stops_at_the_first_failure(judge):
    done = judge.write(PLAIN | {"test/0.in": "1", "test/0.out": "3"}).results("sol.py", "--fail-fast")
    assert (done.returncode, done.verdicts) == (1, ["WA"]) and "0/2" in done.stdout


def test_verbose_shows_what_a_passing_case_printed(judge):
    judge.write(PLAIN | {"sol.py": f"import sys; print('here', file=sys.stderr); {DOUBLE}"})
    shown = judge("run", "sol.py", "-v").stdout
    assert "output: 2" in shown and "stderr: here" in shown


@pytest.mark.parametrize("tests", ["", "test/", "test/sol/"])
def test_remembered_rules_hold_for_later_runs(judge, tests):
    judge.write({"sol.py": "print('YES 1.0001')", f"{tests}1.in": "", f"{tests}1.out": "yes 1.0"})
    assert judge("run", "sol.py", "-t", 7, "--tolerance", 0.01, "--ignore-case", "--remember").returncode == 0
    judge.write({"test/sol/problem.toml": "# mine\n" + judge.read("test/sol/problem.toml")})
    assert judge("run", "sol.py", "-m", 99, "--remember").returncode == 0
    done = judge.results("sol.py")
    assert done.verdicts == ["AC"] and "of 7 s" in done.stdout and "of 99 MiB" in done.stdout
    assert judge.read("test/sol/problem.toml").startswith("# mine")


def test_a_student_cannot_rewrite_the_answers_by_default(judge):
    cheat = f"open({str(judge.folder / 'test/1.out')!r}, 'w').write('0'); print(0)"
    judge.write(PLAIN | {"class/a.py": cheat, "class/b.py": DOUBLE})
    done = judge("run", "--each", "class", "--tests", "test", "-j", 1)
    assert judge.read("test/1.out") == "2"
    assert "--no-sandbox" in done.stderr if done.returncode == 2 else "AC  b.py" in done.stdout


def test_a_report_that_was_edited_is_kept(judge):
    for _ in range(2):
        assert judge.write(PLAIN)("run", "sol.py", "--csv", "marks.csv").returncode == 0
    edited = (judge.folder / "marks.csv").read_bytes() + b"late"
    assert "has been changed" in judge.write({"marks.csv": edited}).refusal("run", "sol.py", "--csv", "marks.csv")
    assert (judge.folder / "marks.csv").read_bytes() == edited


def test_the_rerun_line_names_a_file_that_looks_like_a_flag(judge):
    assert "run ./-a.py --case 1" in judge.write(PLAIN | {"-a.py": "print(0)"})("run", "./-a.py").stdout


@pytest.mark.parametrize(("words", "meant"), [(["sol.py"], "judge run sol.py"), (["test", "a"], "judge run a")])
def test_other_tools_words_point_to_run(judge, words, meant):
    assert f"`{meant}`" in judge.write(PLAIN).refusal(*words)


@pytest.mark.parametrize("name", COMMAND_NAMES)
def test_help_opens_with_examples_and_fits_a_narrow_pane(name):
    lines = parser_of(name).format_help().splitlines()
    assert max(map(len, lines)) <= 60
    assert any(f"judge {name}" in line for line in lines[3:7])
