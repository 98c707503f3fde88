import ast
import re
import textwrap

import pytest

from judge.authoring.mutants.mistakes import Script
from judge.authoring.mutants.refusals import refusals

QUICK = ("verify", "--mutants", "--seconds", "0.05")
SOLUTION = "solutions/largest.py"
LARGEST = """
    best = -10
    input()
    for word in input().split():
        if int(word) > best:
            best = int(word)
    print(best)
"""
GENERATOR = """
    def stress(rng):
        n = rng.randint(1, 4)
        return f"{n}\\n{' '.join(str(rng.randint(-10, 10)) for _ in range(n))}\\n"
"""
VALIDATOR = """
    def validate(data):
        data.row("value", data.integer("n"))
"""
ORACLE = "input()\nprint(max(map(int, input().split())))\n"


def script_of(source):
    return Script(textwrap.dedent(source).encode())


def changed_texts(source):
    script = script_of(source)
    return {script.text(mutant).strip() for mutant in script.mutants()}


@pytest.fixture
def largest(judge):
    files = {
        "problem.toml": "[bounds]\nn = [1, 50]\nvalue = [-10, 10]\n",
        "generate.py": GENERATOR,
        "validate.py": VALIDATOR,
        "oracle.py": ORACLE,
        "sample/1.in": "3\n4 7 2\n",
        "sample/1.out": "7\n",
    }
    return judge.write({f"testdata/largest/{name}": text for name, text in files.items()} | {SOLUTION: LARGEST})


def counts(done):
    pattern = r"(\d+) caught, (\d+) shown wrong, (\d+) with no difference found"
    return tuple(map(int, re.search(pattern, done.stdout).groups()))


@pytest.mark.parametrize(
    ("source", "expected"),
    [
        ("a < b <= c", {"a <= b <= c", "a < b < c", "a < b - 1 <= c", "a < b <= c + 1", "pass"}),
        ("a > b", {"a >= b", "a > b + 1", "pass"}),
        ("a == b", {"a != b", "a == b + 1", "a == b - 1", "pass"}),
        ("a[i]", {"a[i + 1]", "a[i - 1]", "pass"}),
        ("a[i:]", {"a[i + 1:]", "a[i - 1:]", "pass"}),
        ("a[i, j]", {"pass"}),
        ("range(n + 1)", {"range(n + 2)", "range(n + 0)", "range(n - 1)", "pass"}),
        ("range(i, *j)", {"range(i + 1, *j)", "range(i - 1, *j)", "pass"}),
        ("x: int = 0 ** a", {"x: int = 1 ** a", "x: int = (-1) ** a", "x: int = 0 * a"}),
        ("x: int = a and b", {"x: int = a or b", "x: int = a", "x: int = b"}),
        ("x: T[1] = min(a)", {"x: T[1] = max(a)"}),
        ("x: int = [a for a in b if c]", {"x: int = [a for a in b if True]"}),
        ("x += a", {"x -= a", "pass"}),
        ("'''Words.'''\nif __name__ == '__main__':\n    import a", set()),
    ],
)
def test_the_mistakes(source, expected):
    assert changed_texts(source) == expected


def test_every_mutant_compiles_and_differs_in_one_place():
    script = script_of("""
        '''A docstring.'''
        from __future__ import annotations
        @cache(1)
        def f(a=2, *, b=f"{3 + 4:{5}}"):
            global c
            match a:
                case -1 | 2 if b: return {**a, 1: 2}
            while a: a -= 1; continue
    """)
    original, mutants = script.text(), script.mutants()
    for mutant in mutants:
        text = script.text(mutant)
        compile(text, "mutant", "exec")
        assert sum(old != new for old, new in zip(original.split("\n"), text.split("\n"))) == 1
    assert len(mutants) > 15 and script.text() == original
    compile(script.probed_text(), "probed", "exec")


def test_code_that_refuses_input_is_spared_unless_a_test_runs_it():
    script = script_of("""\
        MOST = 10
        if n > MOST:
            raise ValueError(n + 1)
        if n == 0:
            raise Found
        assert n < 5
    """)
    ran = [
        number
        for number, statement in enumerate(script.statements)
        if not (isinstance(statement, ast.Raise) and statement.lineno == 3)
    ]
    assert {mutant.line for mutant in script.mutants(refusals(script, ran))} == {4}


def test_a_missing_test_is_found_shrunk_and_saved(largest):
    done = largest(*QUICK, "--save")
    caught, wrong, same = counts(done)
    assert done.returncode == 1 and wrong
    assert "line 2: `-9` for `-10` (WA)" in done.stdout
    assert "    input   1\n            -10\n    answer  -10\n" in done.stdout
    assert largest.read("testdata/largest/edge/mutant-1.out") == "-10\n"
    done = largest(*QUICK, "--list")
    assert done.returncode == 0 and counts(done) == (caught + wrong, 0, same)
    assert "`int(word) >= best` for `int(word) > best`" in done.stdout


def test_inputs_are_guessed_beyond_the_generator_but_never_past_the_validator(largest):
    largest.write({"testdata/largest/generate.py": "def stress(rng):\n    return '1\\n5\\n'\n"})
    largest.write({"testdata/largest/problem.toml": "[bounds]\nn = [1, 50]\nvalue = [1, 10]\n"})
    assert "`int(word) > best + 1` for `int(word) > best`" in largest(*QUICK, "--seconds", "0.2", "--save").stdout
    assert largest(*QUICK).returncode == 0


def test_inputs_come_from_a_stated_format_but_not_from_a_guessed_one(largest):
    for name in "generate.py", "validate.py", "problem.toml":
        (largest.folder / "testdata/largest" / name).unlink()
    format = "n | 1 <= n <= 50\na[n] | -10 <= a <= 10"
    done = largest.write({"testdata/largest/input.format": format})(*QUICK, "--seconds", "0.1")
    assert "`-9` for `-10` (WA)" in done.stdout and "input   1\n            -10\n" in done.stdout
    assert not (largest.folder / "testdata/largest/edge").exists()
    largest.write({"testdata/largest/input.format": f"{format}  # guessed"})
    assert "no survivor could be searched" in largest.refusal(*QUICK)


def test_no_mutant_is_shown_wrong_without_the_oracle(largest):
    done = largest.write({"testdata/largest/oracle.py": "raise SystemExit(3)"})(*QUICK, "--save")
    assert done.returncode == 0 and "unsure  line 2" in done.stdout
    assert not (largest.folder / "testdata/largest/edge").exists()


@pytest.mark.parametrize("start", ["-9", "8"], ids=["on a new input", "on a test"])
def test_a_wrong_solution_is_reported_and_nothing_saved(largest, start):
    done = largest.write({SOLUTION: LARGEST.replace("-10", start)})(*QUICK, "--save")
    assert done.returncode == 1 and "largest.py itself gets WA" in done.stdout
    assert not (largest.folder / "testdata/largest/edge").exists()


def test_another_right_answer_is_no_difference(largest):
    place = """
        input()
        values = list(map(int, input().split()))
        best = None
        for at, value in enumerate(values):
            if best is None or value > values[best]:
                best = at
        print(best)
    """
    checker = """
        import sys
        values = list(map(int, open(sys.argv[1]).read().split()[1:]))
        got = open(sys.argv[2]).read().strip()
        sys.exit(not (got.isdecimal() and values[int(got)] == max(values)))
    """
    manifest = largest.read("testdata/largest/problem.toml") + '[compare]\nchecker = "checker.py"\n'
    largest.write({SOLUTION: place, "testdata/largest/oracle.py": place, "testdata/largest/sample/1.out": "1\n"})
    largest.write({"testdata/largest/checker.py": checker, "testdata/largest/problem.toml": manifest})
    done = largest(*QUICK, "--list")
    assert "same    line 6: `value >= values[best]`" in done.stdout, done.text


def test_an_endless_mutant_is_stopped_long_before_the_limit(largest):
    endless = "n = int(input())\nwhile n:\n    n //= 2\nprint(max(map(int, input().split())))"
    manifest = "[limits]\ntime = 1000\n" + largest.read("testdata/largest/problem.toml")
    largest.write({SOLUTION: endless, "testdata/largest/problem.toml": manifest})
    assert "3 stopped as endless or too slow" in largest(*QUICK).stdout


def test_a_solution_that_uses_files_is_searched_too(largest):
    source = "open('out', 'w').write(str(max(-10, *map(int, open('in').read().split()[1:]))))"
    manifest = largest.read("testdata/largest/problem.toml") + '[files]\ninput = "in"\noutput = "out"\n'
    done = largest.write({SOLUTION: source, "testdata/largest/problem.toml": manifest})(*QUICK)
    assert "line 1: `0:` for `1:` (WA)" in done.stdout, done.text


def test_a_sample_is_seeded(largest):
    first, again = (largest(*QUICK, "--sample", "3", "--seed", "5", "--list") for _ in range(2))
    assert first.stdout == again.stdout and "3 of " in first.stdout and sum(counts(first)) == 3


def test_refusals(largest):
    assert "--save goes with --mutants" in largest.refusal("verify", "--save")
    for name in "generate.py", "validate.py":
        (largest.folder / "testdata/largest" / name).unlink()
    assert "needs a validator or a stress(rng)" in largest.refusal(*QUICK)
    (largest.folder / SOLUTION).rename(largest.folder / "solutions/largest.cpp")
    assert "needs a solution that is one Python file" in largest.refusal(*QUICK)


def test_a_search_that_time_cuts_short_says_so(largest):
    slow_start = "table = sorted(map(str, range(20_000)))\n"
    largest.write({SOLUTION: slow_start + textwrap.dedent(LARGEST)})
    assert re.search(r"time ran out for \d+ survivors?, after about \d+ inputs each", largest(*QUICK).stdout)
