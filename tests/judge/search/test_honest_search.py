"""A search says "no failure" only after looking, and only a find that is known to be valid becomes a test."""

import re
import subprocess

import pytest

READ = "n = int(input()); a = list(map(int, input().split()))\n"
RIGHT = READ + "print(max(a))"
FILES = {
    "sol.py": RIGHT,
    "right.py": RIGHT + "  # slowly",
    "make.py": "import random, sys\nrandom.seed(sys.argv[1]); print(4); print(*random.sample(range(1, 99), 4))",
    "test/1.in": "3\n9 2 5\n",
    "test/1.out": "9\n",
}
FIRST = READ + "print(a[0])"
RULES = "n | 1 <= n <= 1000\na[n] | 1 <= a <= 1e9"
STRESS = ("stress", "sol.py", "--reference", "right.py", "--seed", 1)
GENERATED = (*STRESS, "--generator", "make.py")
THREAD = READ + "import threading\nthreading.Thread(target=lambda: print(max(a) // (n == 3))).start()"


def command_after(label, done):
    return re.search(f"^{label}: (.*)", done.stdout, re.MULTILINE)[1]


@pytest.mark.parametrize(
    ("files", "words", "said"),
    [
        (
            {"test/check.py": "def check(_, output, answer):\n    1 // (output.strip() == '9')"},
            STRESS,
            ["check.py", "ZeroDivisionError", "input:"],
        ),
        (
            {"valid.py": "def validate(data):\n    data.no_such_method()"},
            (*STRESS, "--validator", "valid.py"),
            ["the validator crashed: valid.py, line 2", "AttributeError", "input:"],
        ),
        ({"right.py": READ + "print(min(a))"}, GENERATED, ["the reference right.py gets WA on the test 1"]),
        ({"right.py": "1 / 0"}, STRESS, ["the reference right.py failed on the test 1", "ZeroDivisionError"]),
        ({"right.py": THREAD}, GENERATED, ["the reference right.py failed", "ZeroDivisionError", "input:\n4\n"]),
        ({"make.py": "print(1); print(5)"}, (*GENERATED, "--seconds", 0.1), ["only 1 distinct input"]),
        (
            {"right.py": READ + "assert a == [9, 2, 5]\nprint(max(a))"},
            STRESS,
            ["the layout was not understood", "the reference right.py failed", "AssertionError"],
        ),
        (
            {"valid.py": READ + "assert sum(a) % 8 == 0", "rules": RULES},
            (*STRESS, "--validator", "valid.py", "--format", "rules", "--seconds", 0.1),
            ["most inputs were dropped", "the validator valid.py rejects"],
        ),
        (
            {"right.py": READ + "assert n != 2\nprint(max(a))", "test/input.format": RULES},
            (*STRESS, "--seconds", 0.5),
            ["the reference right.py failed", "input:\n2\n"],
        ),
        ({"test/input.format": "n m | 1 <= n, m <= 9"}, STRESS, ["test/input.format is not the format of the test 1"]),
        (
            {"test/input.format": RULES.replace("n <= 1000", "n <= 3")},
            GENERATED,
            ["the generator's input for seed 1 breaks the format", '"n <= 3"'],
        ),
    ],
    ids=lambda value: value[0] if isinstance(value, list) else "",
)
def test_a_search_that_cannot_look_says_why(judge, files, words, said):
    error = judge.write(FILES | files).refusal(*words)
    assert [words for words in said if words not in error] == [], error
    assert not (judge.folder / "edge").exists()


def test_a_program_is_not_its_own_reference_without_a_warning(judge):
    done = judge.write(FILES | {"right.py": RIGHT})(*GENERATED, "--seconds", 0.1)
    assert "the reference right.py is the solution itself" in done.stderr


def test_the_hash_seed_varies_and_the_seed_repeats_it(judge):
    source = f"import os\n{READ}print(max(a) + (os.environ['PYTHONHASHSEED'] == '7'))"
    done = judge.write(FILES | {"sol.py": source})(*GENERATED, "--seed", 5, "-j1")
    assert "WA on input 17," in done.stdout and "depends on the order of a set" in done.stderr


def test_a_package_with_an_output_validator_is_a_target_and_brings_its_reference(judge):
    package = {
        "problem.yaml": "validation: custom",
        "output_validators/same.py": "import sys\nexit(42 + (input().split() != open(sys.argv[2]).read().split()))",
        "submissions/accepted/right.py": RIGHT,
        "data/sample/1.in": FILES["test/1.in"],
        "data/sample/1.ans": FILES["test/1.out"],
    }
    judge.write({f"top/{name}": text for name, text in package.items()} | {"first.py": FIRST})
    assert "WA on the smallest" in judge("stress", "top", "--solution", "first.py", "--seed", 1).stdout


@pytest.mark.parametrize(
    ("tests", "words"),
    [("test/sol", STRESS), ("test", ("shrink", "sol.py", "--reference", "right.py", "--input", "big.txt"))],
    ids=["stress in a contest", "shrink in a plain folder"],
)
def test_an_unchecked_find_is_kept_apart_until_it_is_adopted(judge, tests, words):
    files = {name.replace("test/", f"{tests}/"): text for name, text in FILES.items()}
    files |= {"test/sol/problem.toml": ""} if tests != "test" else {}
    done = judge.write(files | {"sol.py": FIRST, "big.txt": "5\n1 2 3 4 5\n"})(*words)
    assert done.returncode == 1 and judge.results("sol.py").verdicts == ["AC"]
    assert judge(*command_after("rerun", done).partition(" judge ")[2].split()).returncode == 1
    subprocess.run(command_after("if it is valid, make it a test", done), shell=True, cwd=judge.folder, check=True)
    assert sorted(judge.results("sol.py").verdicts) == ["AC", "WA"]


@pytest.mark.parametrize(
    ("flags", "verdicts"),
    [
        (("--validator", "valid.py"), ["AC", "WA"]),
        (("--format", "stated"), ["AC", "WA"]),
        (("--format", "guessed"), ["AC"]),
    ],
)
def test_only_a_find_that_is_known_to_be_valid_joins_the_tests(judge, flags, verdicts):
    files = {"valid.py": READ + "assert len(a) == n > 0", "stated": RULES, "guessed": RULES + "  # guessed"}
    assert judge.write(FILES | files | {"sol.py": FIRST})(*STRESS, *flags).returncode == 1
    assert sorted(judge.results("sol.py").verdicts) == verdicts


def test_a_find_is_saved_where_the_solutions_next_run_looks(judge):
    home = judge.write(FILES | {"sol.py": FIRST, "test/input.format": RULES, "other/notes.md": ""}).folder
    judge.folder = home / "other"
    assert judge("stress", "../sol.py", "--reference", "../right.py", "--seed", 1).returncode == 1
    judge.folder = home
    assert sorted(judge.results("sol.py").verdicts) == ["AC", "WA"]


def test_a_sample_too_large_to_learn_from_is_called_that(judge):
    judge.write(FILES | {"test/1.in": b"1 " * (17 << 20)})
    assert "too large" in judge.refusal(*STRESS)


def test_helpers_beside_the_solution_are_offered(judge):
    done = judge.write(FILES | {"sol.py": "1 / 0", "brute.py": RIGHT, "gen.cpp": ""})("stress", "sol.py", "--seed", 1)
    assert "--reference brute.py" in done.stderr and "--generator gen.cpp" in done.stderr
