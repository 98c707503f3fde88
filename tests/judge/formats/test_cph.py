import hashlib
import json

import pytest

STALE, OLDER = "0" * 32, "1" * 32


def stored(name, digest, *tests, **more):
    pairs = [{"id": number, "input": given, "output": answer} for number, (given, answer) in enumerate(tests)]
    problem = {"name": "A", "timeLimit": 3000, "memoryLimit": 256, "srcPath": f"C:\\cp\\{name}", "tests": pairs}
    return {f".cph/.{name}_{digest}.prob": json.dumps(problem | more)}


def test_tests_and_limits_are_found_after_a_move(judge):
    judge.write({"a.py": "print(1)"} | stored("a.py", STALE, ("1\r\n", "1\r\n"), ("", ""), ("2", "2")))
    done = judge.write(stored("a.py_x.py", STALE, ("3", "3"))).results("a.py")
    assert done.verdicts == ["AC", "WA"] and "of 3 s" in done.stdout and "of 256 MiB" in done.stdout
    assert judge.results("a.py", "--case", "cph/2").verdicts == ["WA"]


def test_they_are_added_to_tests_in_files(judge):
    judge.write({"a.py": "print(1)", "test/1.in": "", "test/1.out": "2"} | stored("a.py", STALE, ("1", "1")))
    assert judge.results("a.py").verdicts == ["AC", "WA"]


def test_of_several_files_the_one_for_this_path_is_used(judge):
    judge.write({"a.py": "print(1)"} | stored("a.py", STALE, ("1", "1")) | stored("a.py", OLDER, ("2", "2")))
    assert "remove all but one" in judge.refusal("run", "a.py")
    current = hashlib.md5(bytes(judge.folder.resolve() / "a.py")).hexdigest()
    assert judge.write(stored("a.py", current, ("3", "3"))).results("a.py").verdicts == ["WA"]


def test_its_custom_checker_decides(judge):
    judge.write(
        {"a.py": "print(1)", "c.py": "import sys; exit(open(sys.argv[1]).read() + '\\n' != open(sys.argv[2]).read())"}
    )
    judge.write(stored("a.py", STALE, ("1", ""), ("2", "1"), customCheckerPath="C:\\cp\\c.py"))
    assert judge.results("a.py").verdicts == ["AC", "WA"]


@pytest.mark.parametrize(
    ("files", "said"),
    [
        (stored("a.py", STALE, ("1", "")), "no answer"),
        (stored("a.py", STALE, ("1", "1"), interactive=True), "--interactor"),
        (stored("a.py", STALE, ("1", 1)), "output must be a string"),
        ({f".cph/.a.py_{STALE}.prob": "{"}, "is not JSON"),
    ],
)
def test_what_cannot_be_judged_is_named(judge, files, said):
    assert said in judge.write({"a.py": ""} | files).refusal("run", "a.py")


def test_a_problem_has_them_however_it_is_named(judge):
    judge.write({"a.py": "print(1)", "test/a/problem.toml": "", "test/a/1.in": "1", "test/a/1.out": "1"})
    judge.write(stored("a.py", STALE, ("2", "2")))
    for target in (["a.py"], ["a"], []):
        assert judge.results(*target).verdicts == ["AC", "WA"]


def test_twins_keep_their_own_tests(judge):
    judge.write({"a.py": "print(1)", "a.py3": "print(1)", "test/1.in": "1", "test/1.out": "1"})
    judge.write(stored("a.py", STALE, ("1", "1")) | stored("a.py3", STALE, ("2", "2")))
    assert judge.results("a.py", "a.py3").verdicts == ["AC", "AC", "WA", "AC"]


def test_a_crash_of_its_checker_is_not_the_solutions_fault(judge):
    judge.write(
        {"a.py": "print(1)", "c.py": "print(1 / 0)"} | stored("a.py", STALE, ("1", "1"), customCheckerPath="c.py")
    )
    assert judge.results("a.py").verdicts == ["JE"]


def test_what_passes_in_the_editor_passes_here(judge):
    judge.write({"a.py": "print(' 1\\n 2')"} | stored("a.py", STALE, ("", "\n1\n2"), group="UVa Online Judge"))
    done = judge.results("a.py")
    assert done.verdicts == ["AC"] and "of 512 MiB" in done.stdout


def test_a_test_with_no_answer_is_shown_beside_the_verdict(judge):
    judge.write({"a.py": "print(2 * int(input()))"} | stored("a.py", STALE, ("1", "2"), ("21", "")))
    done = judge.results("a.py")
    assert (done.returncode, done.verdicts) == (2, ["AC"]) and "output: 42" in done.stdout
