"""`judge shrink`, and `judge stress` with no generator, as a user runs them."""

import shlex
import subprocess
import sys

import pytest

READ = "n = int(input()); a = list(map(int, input().split()))\n"
VALUES = [*range(1000, 3000), 7, 7]
FILES = {
    "sol.py": READ + "print(sum(set(a)))",
    "slow.py": READ + "while n > 300: pass\nprint(sum(a))",
    "valid.py": READ + "assert len(a) == n and min(a) >= 5",
    "test/1.in": "4\n9 5 8 6\n",
    "test/1.out": "28\n",
    "test/big.in": f"{len(VALUES)}\r\n{' '.join(map(str, VALUES))}\r\n",
    "test/big.out": f"{sum(VALUES)}\n",
}
SAMPLE_ONLY = {name: text for name, text in FILES.items() if "big" not in name}
STRESS = ("stress", "sol.py", "--reference", "slow.py", "--seed", 1, "--seconds", 120)


def printed(done, label):
    (line,) = (line for line in done.stdout.splitlines() if line.startswith(label))
    return shlex.split(line.partition(" judge ")[2])


def test_the_command_under_a_large_failure_shrinks_it_though_the_reference_is_slow(judge):
    *command, placeholder = printed(judge.write(FILES)("run", "sol.py"), "shrink:")
    assert placeholder == "SLOW"
    done = judge(*command, "slow.py", "--validator", "valid.py")
    assert done.returncode == 1 and "unchecked" not in done.stdout
    assert (judge.read("edge/shrunk-1.in"), judge.read("edge/shrunk-1.out")) == ("2\n5 5\n", "10\n")
    again = judge(*printed(done, "rerun:"))
    assert again.returncode == 1 and "shrink:" not in again.stdout


def test_an_input_that_the_reference_cannot_answer_is_searched_in_pieces(judge):
    judge.write(FILES | {"mine.txt": FILES["test/big.in"]})
    done = judge("shrink", "sol.py", "--input", "mine.txt", "--reference", "slow.py", "--save", "found")
    assert "the reference gave no answer" in done.stdout and "unchecked:" in done.stdout
    assert judge.read("found/shrunk-1.in") == "2\n1 1\n"


def test_a_crash_needs_no_reference_and_stays_the_same_crash(judge):
    judge.write(FILES | {"sol.py": READ + "a[2]\nprint(1 // (a[-1] - a[-2]))"})
    done = judge("shrink", "sol.py", "--case", "big")
    assert done.returncode == 1 and "ZeroDivisionError" in done.stdout
    assert judge.read("edge/shrunk-1.in") == "3\n1 1 1\n"


def test_a_checker_that_needs_no_answer_needs_no_reference(judge):
    checker = "import sys\nn, *a = map(int, open(sys.argv[1]).read().split())\n"
    checker += "sys.exit(int(open(sys.argv[2]).read()) != sum(a))"
    judge.write(FILES | {"sum.py": checker})("shrink", "sol.py", "--case", "big", "--checker", "sum.py")
    assert judge.read("edge/shrunk-1.in") == "2\n1 1\n"


def test_a_failure_that_only_warm_runs_show_is_not_believed(judge):
    is_warm = "'forking' in ' '.join(__import__('sys').orig_argv)"
    judge.write(FILES | {"sol.py": READ + f"print(sum(set(a)) + ({is_warm}))"})
    judge("shrink", "sol.py", "--case", "big", "--reference", "slow.py")
    assert judge.read("edge/shrunk-1.in") == "2\n1 1\n"


def test_with_no_case_the_first_test_that_fails_is_taken(judge):
    assert "WA on big; shrinking" in judge.write(FILES)("shrink", "sol.py", "--reference", "slow.py").stdout
    done = judge.write({"sol.py": READ + "print(sum(a))"})("shrink", "sol.py")
    assert done.returncode == 0 and "passes every test" in done.stdout


def test_a_case_that_passes_is_left_alone(judge):
    done = judge.write(FILES)("shrink", "sol.py", "--case", "1")
    assert done.returncode == 0 and "nothing to shrink" in done.stdout
    assert not (judge.folder / "edge").exists()


def test_when_time_is_up_a_running_reference_is_stopped(judge):
    judge.write(FILES | {"slow.py": "import time; time.sleep(1000)"})
    done = judge("shrink", "sol.py", "--case", "big", "--reference", "slow.py", "--seconds", 0.5, "--time-factor", 99)
    assert done.returncode == 1 and "stopped early" in done.stdout


@pytest.mark.parametrize(
    ("args", "message"),
    [
        (("shrink", "sol.py", "--case", "big"), "name a --reference"),
        (("shrink", "sol.py", "--case", "bug"), "no case named bug"),
        (("shrink", "sol.py", "--input", "none.txt"), "no file named none.txt"),
        ((*STRESS, "--draft", "valid.py"), "never overwritten"),
        ((*STRESS, "--tests", "empty"), "no test to learn the input's format from"),
    ],
)
def test_refusals(judge, args, message):
    assert message in judge.write(FILES | {"empty/notes.txt": ""}).refusal(*args)
    assert judge.read("valid.py") == FILES["valid.py"]


def test_with_no_generator_the_validator_has_the_last_word(judge):
    done = judge.write(SAMPLE_ONLY)(*STRESS, "--validator", "valid.py")
    assert "  a[n] | " in done.stdout and "unchecked" not in done.stdout
    assert done.returncode == 1 and judge.read("edge/stress-1.in") == "2\n5 5\n"


def test_with_no_validator_it_names_the_assumption_that_the_result_breaks(judge):
    judge.write(SAMPLE_ONLY | {"slow.py": READ + "assert n > 3\nprint(sum(a))"})
    done = judge(*STRESS, "--draft", "gen.py")
    assert "crashed the reference" in done.stdout
    assert "it does not count if the problem promises distinct a" in done.stdout
    assert judge.read("edge/stress-1.in") == "4\n1 1 1 1\n"
    assert judge("run", "sol.py").returncode == 0, "a guess must not join the tests"
    n, *values = subprocess.check_output([sys.executable, judge.folder / "gen.py", "1"]).split()
    assert int(n) == len(values)
