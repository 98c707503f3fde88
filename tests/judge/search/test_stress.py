import os
import signal
from pathlib import Path

import pytest

CHIPS = Path(__file__).parents[3] / "testdata" / "chips_one_row"
FILES = {
    "gen.py": "import random, sys\nr = random.Random(int(sys.argv[1])); n = r.randint(20, 40)\n"
    "print(n); print(*[r.randint(1, 1000) for _ in range(n)])",
    "slow.py": "input(); print(max(map(int, input().split())))",
    "sol.py": "input(); print(input().split()[0])",
    "valid.py": "n = int(input()); row = list(map(int, input().split()))\n"
    "exit(42 if n == len(row) > 2 and min(row) > 0 else 1)",
}
OWN = ("stress", "sol.py", "--generator", "gen.py", "--reference", "slow.py", "--seed", 1, "--seconds", 60)


def test_greedy_chips_shrink_and_the_seed_repeats_it(judge):
    args = ("stress", CHIPS, "--solution", CHIPS / "wrong_answer/greedy.py", "--seed", 7, "--seconds", 60, "--save")
    assert [judge(*args, folder).returncode for folder in "ab"] == [1, 1]
    count, *chips = map(int, judge.read("a/stress-1.in").split())
    assert count == len(chips) <= 5 and max(map(abs, chips)) <= 10
    assert judge.read("a/stress-1.in") == judge.read("b/stress-1.in")
    assert sorted(os.listdir(judge.folder)) == ["a", "b"]


def test_a_problem_needs_no_flags_and_keeps_its_find_under_edge(problem):
    done = problem("stress", "total", "--seconds", 1)
    assert done.returncode == 0 and "inputs per second" in done.stdout
    assert problem("stress", "testdata/total/wrong_answer/mistake.py", "--seconds", 60).returncode == 1
    assert [problem.read(f"testdata/total/edge/stress-1.{end}") for end in ("in", "out")] == ["1\n-1\n", "-1\n"]


def test_without_a_validator_the_result_is_unchecked_and_nothing_is_overwritten(judge):
    done = judge.write(FILES | {"edge/stress-1.out": "mine"})(*OWN)
    assert done.returncode == 1 and "unchecked" in done.stdout and "input:\n2\n1 2\n" in done.stdout
    assert (judge.read("edge/stress-1.out"), judge.read("edge/stress-2.out")) == ("mine", "2\n")
    assert len(judge.read("edge/stress-2.original").split()) > 20


def test_with_a_validator_every_step_stays_valid(judge):
    done = judge.write(FILES)(*OWN, "--validator", "valid.py", "--save", "kept")
    assert "unchecked" not in done.stdout
    assert sorted(judge.read("kept/stress-1.in").split()) == ["1", "1", "2", "3"]


def test_the_failure_stays_of_the_same_kind(judge):
    source = "n = int(input())\nif n > 9: raise KeyError\nif n > 4: raise ValueError\nprint(0)"
    done = judge.write(FILES | {"sol.py": source})(*OWN)
    assert "KeyError" in done.stdout and judge.read("edge/stress-1.in") == "10\n" + "1 " * 9 + "1\n"


def test_running_out_of_time_is_a_failure_too(judge):
    source = "n = int(input())\nwhile n > 1: pass\nprint(input())"
    done = judge.write(FILES | {"sol.py": source})(*OWN, "-t", 0.3)
    assert "TLE on the smallest" in done.stdout and judge.read("edge/stress-1.in") == "2\n1 1\n"


@pytest.mark.parametrize("flags", [("--tolerance", "1e-3"), ("--checker", "any.py")])
def test_the_checker_and_the_tolerance_are_honoured(judge, flags):
    judge.write(FILES | {"sol.py": FILES["slow.py"][:-1] + " + 1e-4)", "any.py": "exit(0)"})
    assert judge(*OWN, "--seconds", 0.5, *flags).returncode == 0


@pytest.mark.parametrize(
    "generator", ["print(1); print(5)", "import os; print(1); print(int.from_bytes(os.urandom(8)))"]
)
def test_a_generator_that_ignores_its_seed_gets_a_warning(judge, generator):
    assert "ignores its seed" in judge.write(FILES | {"gen.py": generator})(*OWN, "--seconds", 1).stderr


@pytest.mark.parametrize(
    ("broken", "source", "said"),
    [
        ("slow.py", "1 / 0", "the reference slow.py failed"),
        ("slow.py", "exit(3)", "the reference slow.py failed"),
        ("gen.py", "1 / 0", "the generator gen.py failed"),
        ("valid.py", "exit(1)", "the validator valid.py rejects"),
    ],
)
def test_a_broken_helper_gets_the_blame(judge, broken, source, said):
    assert said in judge.write(FILES | {broken: source}).refusal(*OWN, "--validator", "valid.py")
    assert not (judge.folder / "edge").exists()


def test_ctrl_c_keeps_the_best_so_far(judge):
    judge.write(FILES | {"sol.py": "import time\nif int(input()) < 20: time.sleep(600)\nprint(0)"})
    process = judge.start(*OWN, "-t", 600)
    assert "stressing" in process.stdout.readline() and "WA on input" in process.stdout.readline()
    process.send_signal(signal.SIGINT)
    stdout, stderr = process.communicate()
    assert (process.returncode, stderr) == (1, "") and "the best so far" in stdout
    assert len(judge.read("edge/stress-1.in").split()) > 20


def test_a_generator_and_a_validator_of_plain_functions_are_called(judge):
    functions = {
        "gen.py": "def stress(rng):\n    return '5\\n' + ' '.join(str(rng.randint(1, 9)) for _ in range(5)) + '\\n'",
        "valid.py": "def validate(data):\n    data.require(False, 'never valid')",
    }
    assert "never valid" in judge.write(FILES | functions).refusal(*OWN, "--validator", "valid.py")


@pytest.mark.parametrize(
    "files",
    [
        {"test/check.py": "def check(_, output, answer):\n    return None if int(output) == int(answer) else 'no'"},
        {"problem.yaml": "validator_flags: float_tolerance 0", "data/sample/1.in": "", "data/sample/1.ans": ""},
    ],
    ids=["check.py", "package"],
)
def test_it_compares_as_judge_run_does(judge, files):
    judge.write(FILES | files | {"sol.py": "input(); print(f'0{max(map(int, input().split()))}')"})
    assert judge(*OWN, "--seconds", 0.5).returncode == 0


def test_an_answer_from_a_named_reference_is_called_unconfirmed(problem):
    done = problem.write({"wrong.py": "input(); print(sum(map(int, input().split())) or 1)"})(
        "stress", "total", "--reference", "wrong.py", "--seed", 1
    )
    assert "unconfirmed: the answer is that of wrong.py" in done.stdout


def test_a_stray_answer_of_any_naming_keeps_its_name(judge):
    assert "saved: edge/stress-2.in" in judge.write(FILES | {"edge/stress-1.ok": "mine"})(*OWN).stdout


def test_an_imported_problem_needs_no_generator(judge):
    judge.write({"test/a/problem.toml": "", "test/a/1.in": "3\n9 2 5\n", "test/a/1.out": "9\n"})
    judge.write({"a.py": FILES["sol.py"], "slow.py": FILES["slow.py"]})
    done = judge("stress", "a.py", "--reference", "slow.py", "--seed", 1, "--seconds", 60)
    assert done.returncode == 1 and done.stdout.endswith("run a.py --tests test/a/edge --case stress-1\n")
    assert judge.results("a").verdicts == ["AC"]
