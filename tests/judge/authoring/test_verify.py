import ast
import json
import re
from pathlib import Path

import pytest

from judge.reader import InvalidInput, Reader

HEADER = ["Problem", "Judge", "Approach", "Time", "Memory"]
RIGHT = "input(); print(sum(map(int, input().split())))"
STRICT_CHECK = "def check(given, output, answer): return None if output.split() == answer.split() else 'differs'"
SMALL_ORACLE = "n = int(input())\nif n > 9: exit(3)\nprint(sum(map(int, input().split())))"


def verify(problem, files, settings=""):
    problem.write({f"testdata/total/{name}": content for name, content in files.items()})
    manifest = problem.folder / "testdata/total/problem.toml"
    manifest.write_text(manifest.read_text() + settings)
    return problem("verify")


def test_a_sound_problem_shows_which_case_catches_which_solution(problem):
    done = verify(
        problem, {"accepted/a.py": RIGHT, "time_limit_exceeded/t.py": "while 1: pass", "check.py": STRICT_CHECK}
    )
    assert done.returncode == 0, done.text
    assert "wrong_answer/mistake.py gets WA on sample/1" in done.stdout
    assert "t.py gets TLE on sample/1" in done.stdout and "2 by oracle.py" in done.stdout


@pytest.mark.parametrize(
    ("files", "said"),
    [
        ({"edge/x.in": "1\n11\n", "edge/x.out": "11\n"}, "edge/x: line 2: value = 11 is outside -10..10"),
        ({"edge/x.in": "1\n1\n1\n", "edge/x.out": "1\n"}, "more lines follow"),
        ({"generate.py": "def random_row(rng, **_): return ''"}, "no longer matches its pin"),
        ({"sample/1.out": "6\n"}, "sample/1 disagrees with oracle.py"),
        ({"oracle.py": SMALL_ORACLE}, "nothing confirms generated/largest"),
        ({"oracle.py": "1 / 0"}, "oracle.py failed on sample/1"),
        ({"accepted/a.py": "print(5)"}, "accepted/a.py must get AC, but gets WA on generated/largest"),
        ({"wrong_answer/w.py": RIGHT}, "w.py passes 2 cases, but must get WA"),
        ({"wrong_answer/w.py": "print(1 // (int(input()) - 50))"}, "w.py must get WA, but gets RE"),
        ({"time_limit_exceeded/t.py": "print(0)"}, "t.py must get TLE, but gets WA"),
        ({"check.py": "def check(*_): return 'no'"}, "does not accept the golden answer"),
        ({"check.py": STRICT_CHECK.replace("output.split() ==", "output.split()[:1] ==")}, "accepts a padded answer"),
        (
            {"check.py": STRICT_CHECK.replace("output.split() == answer.split()", "int(output) == int(answer)")},
            "ValueError",
        ),
    ],
)
def test_each_fault_is_named(problem, files, said):
    done = verify(problem, files)
    assert done.returncode == 1 and said in done.stdout, done.text


def test_an_unreached_bound_needs_a_reason(problem):
    manifest = problem.read("testdata/total/problem.toml").replace("[1, 50]", "[1, 51]")
    assert "no case reaches n = 51 (the largest is 50)" in verify(problem, {"problem.toml": manifest}).stdout
    assert verify(problem, {}, "[unreached]\nn = 'too slow'").returncode == 0


@pytest.mark.parametrize(
    ("settings", "status", "said"),
    [
        ("[confirm]\nsolutions = ['second.py']", 0, "1 by second.py"),
        ("[confirm]\nsolutions = ['../../solutions/total.py']", 1, "is the solution itself"),
        ("[[confirm.published]]\ncase = 'generated/largest'\nanswer = '{}'\nsource = 'A table'", 0, "1 by a published"),
        (
            "[[confirm.published]]\ncase = 'generated/largest'\nanswer = '1'\nsource = 'A table'",
            1,
            "disagrees with A table",
        ),
    ],
)
def test_what_the_oracle_cannot_finish_is_confirmed_otherwise(problem, settings, status, said):
    answer = problem.read("testdata/total/generated/largest.out").strip()
    done = verify(problem, {"oracle.py": SMALL_ORACLE, "second.py": RIGHT}, settings.format(answer))
    assert done.returncode == status and said in done.stdout, done.text


def test_the_source_rules(problem):
    problem.write({"solutions/total.py": '"""Problem: sums."""\ndef unused(): import numpy\n' + RIGHT})
    shown = verify(problem, {}, "[judge]\nsite = 'Tiny'\nsource_limit = 20").stdout
    assert "imports numpy" in shown and "Tiny takes 20" in shown and "header" not in shown


@pytest.mark.parametrize("script", sorted(Path(__file__).parents[3].glob("solutions/*.py")), ids=lambda path: path.stem)
def test_our_own_solutions_have_the_header(script):
    header = ast.get_docstring(ast.parse(script.read_bytes()))
    assert re.findall(r"(?m)^(Problem|Judge|Approach|Time|Memory): *\S", header) == HEADER


@pytest.mark.parametrize(
    "data", [b"1 2", b"1  2\n", b"1 2 \n", b"1 2\r\n", b"01 2\n", b"+1 2\n", b"-0 2\n", b"1\n", b"\xff\n", b""]
)
def test_the_reader_is_strict(data):
    bounds = {"n": (0, 9)}
    assert Reader(b"1 2\n", bounds).row("n", 2) == [1, 2]
    with pytest.raises(InvalidInput):
        Reader(data, bounds).row("n", 2)


def test_bench_prints_medians_and_ratios(problem):
    problem.write({"testdata/total/textbook.py": RIGHT, "bad.py": "print(0)"})
    done = problem("bench", "total", "--runs", 2, "--json", "medians.json")
    first = json.loads(problem.read("medians.json"))["results"][0]
    assert (first["solution"], first["verdict"]) == ("solutions/total.py", "AC") and first["cpu_seconds"] > 0
    assert (
        done.returncode == 0 and "1.00x" in done.stdout and "textbook.py" in done.stdout and "all cases" in done.stdout
    )
    done = problem("bench", "solutions/total.py", "bad.py", "--tests", "testdata/total", "--runs", 1)
    assert done.returncode == 1 and "WA: line 1" in done.stdout
