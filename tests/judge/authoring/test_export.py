import subprocess
import sys
import zipfile

import pytest

from judge.authoring.latex import as_latex
from judge.model import JudgeError

STATEMENT = {"testdata/total/statement.md": "# Total\nAdd.\n## Example\nShown twice\n## Input\nNumbers."}
CHECK = "from near import same\ndef check(given, output, answer): return None if same(output, answer) else 'off'"


def alone(script, *args, given):
    """With nothing but the standard library."""
    return subprocess.run(
        [sys.executable, "-IS", script, *args], input=given, capture_output=True, check=False
    ).returncode


def test_a_package_is_judged_as_the_problem_is(problem):
    assert problem.write(STATEMENT)("export", "total", "total.zip").returncode == 0
    done = problem("verify", "total.zip")
    assert done.stdout.endswith("1 problem verified\n"), done.text
    assert "accepted/total.py passes 2 cases" in done.stdout and "wrong_answer/mistake.py gets WA" in done.stdout
    with zipfile.ZipFile(problem.folder / "total.zip") as package:
        assert package.read("domjudge-problem.ini") == b"timelimit = 1\n"
        assert b"Shown twice" not in package.read("problem_statement/problem.html")
    assert "total.zip exists" in problem.refusal("export", "total", "total.zip")


def test_the_validators_need_nothing_installed(problem):
    near = "def same(output, answer): return abs(int(output) - int(answer)) < 2"
    problem.write(STATEMENT | {"testdata/total/check.py": CHECK, "testdata/total/near.py": near, "five": "5"})
    assert problem("export", "total", "out/total").returncode == 0
    package, five = problem.folder / "out/total", problem.folder / "five"
    (validator,), checker = package.glob("input_validators/*"), package / "output_validators/check/check.py"
    assert [alone(validator, given=given) for given in (b"1\n10\n", b"1\n11\n", b"1\n1 \n")] == [42, 43, 43]
    assert [alone(checker, five, five, problem.folder, given=given) for given in (b"6", b"\xff", b"7")] == [42, 43, 43]
    assert problem.read("judgemessage.txt") == "off\n"


def test_what_cannot_be_carried_over_is_named_and_nothing_is_left(problem):
    manifest = problem.read("testdata/total/problem.toml")
    (problem.folder / "testdata/total/statement.md").unlink(missing_ok=True)
    settings = "[files]\ninput = 'a.in'\n[compare]\nchecker = 'c.cpp'"
    problem.write({"testdata/total/problem.toml": manifest + settings, "testdata/total/c.cpp": ""})
    said = problem.refusal("export", "total", "out")
    assert "c.cpp is a testlib program" in said and "in place of stdin" in said and "no statement.md" in said
    problem.write(STATEMENT | {"testdata/total/problem.toml": manifest, "testdata/total/accepted/a.py": "import numpy"})
    assert "a.py cannot be exported: it needs numpy" in problem.refusal("export", "total", "out")
    assert sorted(path.name for path in problem.folder.iterdir()) == ["solutions", "testdata"]


def test_a_statement_stays_text_in_latex():
    latex = as_latex("A & B", "## Input\n50% of `a_b` \\input{x}, 1 ≤ $n^2$\n\n| a | b |\n|---|---|\n| 1 | 2 |")
    assert r"\problemname{A \& B}" in latex and r"\section*{Input}" in latex and r"1 & 2 \\" in latex
    assert r"50\% of \texttt{a\_b} {\textbackslash}input\{x\}, 1 \ensuremath{\leq} $n^2$" in latex
    with pytest.raises(JudgeError, match=r"image a\.png"):
        as_latex("A", "![](a.png)")
