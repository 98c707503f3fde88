import shlex
import shutil

import pytest

ECHO = "print(input())"
CURRENT = "problem_format_version: 2025-09\nlimits: {time_limit: 0.5, memory: 64}\n"
BY_CASE = "n = input()\nif n == '1': {}\nelif n == '2': {}\nelse: print(n)"


def package(judge, config, files=None):
    cases = {
        f"data/{name}.{end}": name.rpartition("/")[2] + "\n"
        for name in ("sample/3", "secret/1", "secret/2", "secret/10")
        for end in ("in", "ans")
    }
    everything = {"problem.yaml": config, "submissions/accepted/echo.py": ECHO} | cases | (files or {})
    return judge.write({f"p/{name}": content for name, content in everything.items()})


def test_order_is_lexicographic_and_out_is_not_the_answer(judge):
    done = package(judge, CURRENT, {"data/sample/3.out": "other", "data/secret/.hidden.in": ""}).results("p")
    assert [result["case"] for result in done.results] == ["sample/3", "secret/1", "secret/10", "secret/2"]
    assert done.returncode == 0 and "of 0.5 s" in done.stdout and "of 64 MiB" in done.stdout


@pytest.mark.parametrize(
    ("config", "folder", "first", "second", "status"),
    [
        (CURRENT, "accepted", "print(0)", "print(n)", 1),
        (CURRENT, "wrong_answer", "print(0)", "print(n)", 0),
        (CURRENT, "wrong_answer", "print(n)", "print(n)", 1),
        (CURRENT, "wrong_answer", "print(0)", "exit(1)", 1),
        (CURRENT, "run_time_error", "b'x' * (99 << 20)", "print(n)", 0),
        (CURRENT, "rejected", "print(0)", "exit(1)", 0),
        (CURRENT, "brute_force", "exit(1)", "print(0)", 1),
        (CURRENT, "time_limit_exceeded", "print(0)", "any(iter(int, 1))", 1),
        ("limits: {time_multiplier: 1}", "time_limit_exceeded", "print(0)", "any(iter(int, 1))", 0),
        ("", "run_time_error", "print(0)", "exit(1)", 0),
        ("", "run_time_error", "print(", "", 1),
    ],
)
def test_a_submission_is_held_to_its_folder(judge, config, folder, first, second, status):
    assert (
        package(judge, config, {f"submissions/{folder}/s.py": BY_CASE.format(first, second)})("run", "p").returncode
        == status
    )


@pytest.mark.parametrize(
    ("rules", "status"),
    [
        ("accepted: {permitted: [AC, WA]}", 0),
        ("accepted/*: {permitted: [AC, WA]}", 1),
        ("accepted: {permitted: [AC, WA]}\n'*/{s,t}.py': {secret/1*: {required: [WA]}}", 0),
        ("accepted: {permitted: [AC, WA]}\n'*/{s,t}.py': {secret/2: {required: [WA]}}", 1),
        ("accepted: {permitted: [OK]}", 2),
    ],
)
def test_submissions_yaml(judge, rules, status):
    files = {"submissions/submissions.yaml": rules, "submissions/accepted/s.py": BY_CASE.format("print(0)", "print(n)")}
    assert package(judge, CURRENT, files)("run", "p").returncode == status


def test_the_time_limit_is_derived_from_the_slowest_accepted(judge):
    slow = "import time\nwhile time.process_time() < 0.45: pass\n" + ECHO
    done = package(judge, "limits: {time_multiplier: 2.5}", {"submissions/accepted/slow.py": slow})("run", "p")
    assert "the time limit is 2 s" in done.stderr and "of 2 s" in done.stdout
    assert "of 7 s" in judge("run", "p", "-t", 7).stdout


@pytest.mark.parametrize(
    ("config", "files", "verdicts"),
    [
        ("", {}, "WA WA WA WA"),
        ("validator_flags: float_tolerance 0.2", {}, "AC AC AC AC"),
        ("", {"data/secret/testdata.yaml": "output_validator_flags: float_relative_tolerance 0.06"}, "WA WA AC AC"),
        (
            CURRENT,
            {
                "data/secret/test_group.yaml": "output_validator_args: [float_tolerance, 0.2]",
                "data/secret/2.yaml": "output_validator_args: []",
            },
            "WA AC AC WA",
        ),
    ],
)
def test_comparison_flags(judge, config, files, verdicts):
    package(judge, config, files).write({"sol.py": "print(int(input()) + 0.1)"})
    assert judge.results("sol.py", "--tests", "p", "-t", 5).verdicts == verdicts.split()


VALIDATOR = "import sys; exit(42 if input() == sys.argv[4] else 43)"


@pytest.mark.parametrize(
    ("config", "files"),
    [
        ("validation: custom\nvalidator_flags: '10'", {"output_validators/v/v.py": VALIDATOR}),
        (CURRENT, {"output_validator/v.py": VALIDATOR, "data/secret/test_group.yaml": "output_validator_args: ['10']"}),
        (
            CURRENT + "constants: {ten: 10}",
            {
                "output_validator/build": "#!/bin/sh\ncp v run; chmod +x run",
                "output_validator/v": "#!/bin/sh\ngrep -q {{ten}} && exit 42; exit 43",
            },
        ),
    ],
)
def test_custom_output_validators(judge, config, files):
    package(judge, config, files)
    verdicts = [judge.results("p", "-t", 5, "--case", case).verdicts for case in ("secret/10", "secret/2")]
    assert verdicts == [["AC"], ["WA"]]


USES_ALL = "import glob, helper, sys; print(helper.read(), *glob.glob('ex*'), *sys.argv[1:])"


def test_folders_includes_arguments_and_case_files(judge):
    files = {
        "include/python3/helper.py": "read = input",
        "submissions/accepted/echo.py": USES_ALL,
        "submissions/accepted/split/__main__.py": "import a",
        "submissions/accepted/split/a.py": USES_ALL,
        "data/secret/1.files/extra": "",
        "data/secret/1.yaml": "args: [more]",
        "data/secret/1.ans": "1 extra more",
    }
    assert package(judge, CURRENT, files).results("p").verdicts == ["AC"] * 8


@pytest.mark.parametrize(
    ("config", "said"),
    [
        ("validation: custom score", "needs `type: scoring`"),
        (CURRENT + "type: submit-answer", "submit-answer problems are not supported"),
        ("problem_format_version: 2099-01", "problem_format_version must be one of"),
        ("validation: custom", "there is none"),
        ("limits: {memory: lots}", "limits.memory must be a number"),
        ("limits: [", "problem.yaml"),
    ],
)
def test_what_is_unsupported_is_refused_by_name(judge, config, said):
    assert said in package(judge, config).refusal("run", "p")


def test_verify_runs_the_input_validators(judge):
    files = {
        "input_validators/v.py": "import sys; exit(42 if int(input()) <= int(sys.argv[1]) else 43)",
        "data/testdata.yaml": "input_validator_flags: '10'",
    }
    assert package(judge, "", files)("verify", "p").returncode == 0
    done = judge.write({"p/data/secret/testdata.yaml": "input_validator_flags: '9'"})("verify", "p")
    assert done.returncode == 1 and "v.py rejects secret/10" in done.stdout
    assert judge.write({"p/input_validators/v.py": "exit(0)"})("verify", "p").returncode == 1


def test_another_tools_key_is_noted(judge):
    done = package(judge, "reviewed: yes\nlimits: {time_limit: 1}")("run", "p")
    assert done.returncode == 0 and "reviewed is not a known key" in done.stderr


@pytest.mark.skipif(not shutil.which("pypy3"), reason="PyPy is not installed")
def test_pypy_sets_the_time_limit_unless_another_python_is_named(judge):
    slow_in_pypy = "import sys, time\nwhile 'PyPy' in sys.version and time.process_time() < 0.21: pass"
    judge.write({"p/problem.yaml": "", "p/data/secret/1.in": "", "p/data/secret/1.ans": ""})
    judge.write({"p/submissions/accepted/a.py": slow_in_pypy})
    assert "the time limit is 1 s" in judge("run", "p", "--python", "python3").stderr
    assert "the time limit is 2 s" in judge("run", "p").stderr
    judge.config.write_text('[languages.python]\ntool = "python"')
    assert "the time limit is 1 s" in judge("run", "p").stderr


def test_bench_times_only_the_submissions_that_must_pass(judge):
    done = package(judge, CURRENT, {"submissions/wrong_answer/no.py": ""})("bench", "p", "--runs", 1)
    assert done.returncode == 0 and "echo.py" in done.stdout and "no.py" not in done.stdout


def test_submissions_are_held_to_their_folders_on_other_tests_too(judge):
    package(judge, CURRENT, {"submissions/wrong_answer/no.py": "print(0)"})
    done = judge.write({"other/x.in": "5\n", "other/x.out": "6\n"})("run", "p", "--tests", "other")
    echo, no = done.stdout.splitlines()[:2]
    assert done.returncode == 1 and "unexpected: WA on x" in echo and no.endswith("as expected")
    assert judge.write({"other/x.out": "5\n"})("run", "p", "--tests", "other").returncode == 0


def test_bare_tests_are_judged_by_the_packages_validator(judge):
    package(judge, "validation: custom\nvalidator_flags: '10'", {"output_validators/v/v.py": VALIDATOR})
    judge.write({"other/1.in": "10\n", "other/1.out": "", "other/2.in": "2\n", "other/2.out": "2\n"})
    for target in ("p", "p/submissions/accepted/echo.py"):
        assert judge.results(target, "--tests", "other", "-t", 5).verdicts == ["AC", "WA"]


@pytest.mark.parametrize("tests", [[], ["--tests", "p"], ["--tests", "other"]])
def test_the_rerun_command_keeps_includes_and_constants(judge, tests):
    files = {
        "include/python3/helper.py": "step = {{one}}",
        "submissions/accepted/echo.py": "import helper; print(int(input()) + helper.step + {{one}})",
    }
    package(judge, CURRENT + "constants: {one: 1}", files).write({"other/3.in": "3\n", "other/3.out": "3\n"})
    first = judge("run", "p", *tests).stdout
    again = judge(*shlex.split(first.partition("rerun: ")[2].splitlines()[0].partition("-m judge ")[2]))
    assert "expected '3', got '5'" in first and "expected '3', got '5'" in again.stdout


def test_a_solution_from_outside_gets_the_includes_and_keeps_its_braces(judge):
    package(judge, CURRENT + "constants: {one: 1}", {"include/default/helper.py": "step = {{one}}"})
    judge.write({"sol.py": "import helper; print(int(input()) + helper.step + len('{{one}}') - 8)"})
    for call in (["sol.py", "--tests", "p"], ["p", "--solution", "sol.py"]):
        assert judge.results(*call).verdicts == ["AC"] * 4


def test_an_accepted_submission_is_the_reference(judge):
    wrong = "p/submissions/wrong_answer/w.py"
    package(judge, CURRENT).write({wrong: "print(min(int(input()), 4))"})
    done = judge("shrink", wrong, "--case", "secret/10")
    assert done.returncode == 1 and "expected '5', got '4'" in done.stdout, done.text
    judge.write({"p/output_validator/v.py": "import sys; exit(43 - (input() == open(sys.argv[2]).read().strip()))"})
    done = judge("shrink", wrong, "--case", "secret/10")
    assert done.returncode == 1 and "WA" in done.stdout and "with no answer" not in done.stdout, done.text
