import subprocess
import sys
from xml.etree import ElementTree


def pytest_in(judge, *args):
    command = [sys.executable, "-m", "pytest", "-q", "-p", "no:cacheprovider", *args]
    return subprocess.run(command, cwd=judge.folder, env=judge.environment, capture_output=True, text=True)


def test_it_is_idle_until_asked(problem):
    assert "no tests ran" in pytest_in(problem).stdout
    assert "1 passed, 1 deselected" in pytest_in(problem, "--judge", "-k", "largest").stdout


def test_workers_share_the_cases_and_write_junit_xml(problem):
    (problem.folder / "testdata/total/generated/largest.in").unlink()
    done = pytest_in(problem.write({"solutions/total.py": "print(5)"}), "--judge", "-n", "2", "--junitxml", "junit.xml")
    assert "1 failed, 1 passed" in done.stdout and "got '5'" in done.stdout
    cases = ElementTree.parse(problem.folder / "junit.xml").iter("testcase")
    failed = {case.get("name"): case.find("failure") is not None for case in cases}
    assert failed == {"solutions/total.py[sample/1]": False, "solutions/total.py[generated/largest]": True}


def test_a_misspelt_target_is_never_a_pass(problem):
    done = pytest_in(problem, "--judge-target", "totl")
    assert done.returncode != 0 and "did you mean total?" in done.stdout


def test_a_problem_with_no_tests_fails_alone(problem):
    done = pytest_in(problem.write({"testdata/empty/problem.toml": ""}), "--judge")
    assert "1 failed, 2 passed" in done.stdout and "no tests in testdata/empty" in done.stdout


def test_the_last_failure_and_a_printed_id_each_run_alone(problem):
    def run(*args):
        command = [sys.executable, "-m", "pytest", "-q", *args]
        return subprocess.run(command, cwd=problem.folder, env=problem.environment, capture_output=True, text=True)

    problem.write({"solutions/total.py": "print(5)"})
    printed = run("--judge").stdout.partition("FAILED ")[2].split()[0]
    for args in (["--judge", "--lf"], [printed]):
        last_line = run(*args).stdout.splitlines()[-1]
        assert "1 failed" in last_line and "passed" not in last_line
