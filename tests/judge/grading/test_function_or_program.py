"""A file that defines check, validate or stress is never trusted by its exit status alone."""

import pytest

CHECK = "import sys\ndef check(given, output, answer):\n    return None if output.split() == answer.split() else 'no'\n"
TEXTS = "*(open(path).read() for path in sys.argv[1:])"


@pytest.mark.parametrize(
    ("rest", "on_wrong"),
    [
        ("if __name__ == '__main__':\n    assert check('', '1', '1') is None", "WA"),
        ("verbose = '-v' in sys.argv\nprint(check('', '1', '2'))", "WA"),
        ("if __name__ == '__main__':\n    check('', '', ''); sys.exit('usage: no arguments')", "WA"),
        (f"sys.exit(check({TEXTS}))", "WA"),
        (f"print(check({TEXTS}))", "WA"),
    ],
)
def test_a_checker_that_calls_its_own_function(judge, rest, on_wrong):
    judge.write({"chk.py": CHECK + rest})
    assert [judge.one(f"print({n})", "--checker", "chk.py").verdict for n in (3, 4)] == ["AC", on_wrong]


@pytest.mark.parametrize(
    ("name", "text"),
    [("c.py", ""), ("c.py", '"""Later."""\nimport sys\ndef main(): sys.exit(1)'), ("c.js", "// later\n")],
)
def test_a_checker_with_no_code_is_refused(judge, name, text):
    judge.write({name: text, "sol.py": "", "1.in": "", "1.out": "1"})
    assert "has no code that runs" in judge.refusal("run", "sol.py", "--checker", name)


STRESS = ("stress", "sol.py", "--generator", "gen.py", "--reference", "sol.py", "--validator", "valid.py")
GENERATOR = "import random\ndef stress(rng): return f'{rng.randint(1, 9)}\\n'\nprint(len(stress(random.Random(1))))"


@pytest.mark.parametrize(
    ("validator", "said"),
    [
        ("def validate(data): data.require(False, 'never')\nassert callable(validate)", "never"),
        ("def validate(text): return text.isdigit()\nprint(validate(input()))", "accepts nonsense"),
        ("", "has no code that runs"),
    ],
)
def test_the_same_holds_for_validators(judge, validator, said):
    assert said in judge.write({"sol.py": "", "gen.py": GENERATOR, "valid.py": validator}).refusal(*STRESS)


@pytest.mark.parametrize(
    ("printed", "verdict"),
    [("0.0", "JE"), ("WA", "JE"), ("Wrong Answer on line 2", "JE"), ("1.0", "AC"), ("ok 0 wrong answers", "AC")],
)
def test_a_checker_that_only_prints_its_rejection_is_not_taken_to_accept(judge, printed, verdict):
    assert judge.write({"c.py": f"print({printed!r})"}).one("print(4)", "--checker", "c.py").verdict == verdict


def test_setting_up_is_no_code_that_checks(judge):
    checker = "import re, sys\nsys.setrecursionlimit(9999)\nWORD = re.compile('a')\ndef checker(i, o, a): return 'no'"
    judge.write({"c.py": checker, "sol.py": "", "1.in": "1", "1.out": "1"})
    assert "no code that runs" in judge.refusal("run", "sol.py", "--checker", "c.py")


def test_a_file_that_is_both_must_accept_as_both(judge):
    stricter = "if '\\n\\n' in open(sys.argv[2]).read(): sys.exit('a blank line')"
    judge.write({"chk.py": f"{CHECK}if __name__ == '__main__':\n    {stricter}\n    check('', '', '')"})
    verdicts = [judge.one(f"print({printed!r})", "--checker", "chk.py").verdict for printed in ("3", "3\n", "4")]
    assert verdicts == ["AC", "WA", "WA"]
