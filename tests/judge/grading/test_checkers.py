from pathlib import Path

import pytest

from judge.grading.protocols import CONVENTIONS, Call
from judge.process.worker import Facts

CHECKERS = {
    "testlib": """
        import sys
        given, output, answer = (open(path).read() for path in sys.argv[1:])
        assert (given, answer) == ("1 2\\n", "3\\n")
        sys.exit(0 if int(output) % 2 else "it is even")
    """,
    "kattis": """
        import sys
        given, answer = (open(path).read() for path in sys.argv[1:3])
        assert (given, answer) == ("1 2\\n", "3\\n")
        open(sys.argv[3] + "judgemessage.txt", "w").write("it is even")
        sys.exit(42 if int(input()) % 2 else 43)
    """,
}


@pytest.mark.parametrize("protocol", CHECKERS)
def test_a_checker_decides(judge, protocol):
    flags = ("--checker", "my checker.py", "--protocol", protocol)
    judge.write({"my checker.py": CHECKERS[protocol]})
    assert judge.one("print(5)", *flags).verdict == "AC"
    done = judge.one("print(4)", *flags)
    assert (done.verdict, done.message) == ("WA", "it is even")
    assert judge.one("print('text')", *flags).verdict == "JE"


@pytest.mark.parametrize(
    ("checker", "protocol", "verdict"),
    [
        ("exit(2)", "testlib", "WA"),
        ("exit(3)", "testlib", "JE"),
        ("exit(7)", "testlib", "JE"),
        ("exit(42)", "testlib", "JE"),
        ("import os; os.abort()", "testlib", "JE"),
        ("exit(0)", "kattis", "JE"),
    ],
)
def test_exit_statuses(judge, checker, protocol, verdict):
    assert (
        judge.write({"c.py": checker}).one("print(3)", "--checker", "c.py", "--protocol", protocol).verdict == verdict
    )


def test_a_checker_that_hangs_or_does_not_compile_is_at_fault(judge):
    package = {"p/problem.yaml": "validation: custom\nlimits: {validation_time: 0.5}", "sol.py": ""}
    judge.write(package | {"p/data/secret/1.in": "", "p/data/secret/1.ans": ""})
    for hang in ("import time; time.sleep(600)", "while True: pass"):
        done = judge.write({"p/output_validators/v.py": hang}).results("sol.py", "--tests", "p")
        assert (done.returncode, done.verdicts) == (2, ["JE"])
    assert "does not compile" in judge.write({"p/output_validators/v.py": "("}).refusal("run", "sol.py", "--tests", "p")


@pytest.mark.parametrize(
    ("body", "output", "verdict"),
    [
        ("return None if int(output) > int(answer) else 'too small'", "print(4)", "AC"),
        ("return None if int(output) > int(answer) else 'too small'", "print(3)", "WA"),
        ("return None", "import os; os.write(1, b'\\xff')", "WA"),
        ("return 1 / 0", "print(3)", "JE"),
        ("return True", "print(3)", "JE"),
        ("raise SystemExit(0)", "print(3)", "JE"),
    ],
)
def test_a_problems_own_check_function(judge, body, output, verdict):
    assert judge.write({"test/check.py": f"def check(given, output, answer): {body}"}).one(output).verdict == verdict


INTERACTOR = """
    import sys
    accept, reject = (42, 43) if sys.argv[3].endswith("/") else (0, 1)
    secret = int(open(sys.argv[1]).read())
    for _ in range(7):
        line = sys.stdin.readline().strip()
        if not line.isdigit():
            break
        print("=" if int(line) == secret else "<" if secret < int(line) else ">", flush=True)
        if int(line) == secret:
            sys.exit(accept)
    sys.exit(reject)
"""
SEARCH = """
low, high, reply = 1, 100, ""
while reply != "=":
    guess = (low + high) // 2
    print(guess, flush=True)
    reply = input()
    low, high = (low, guess - 1) if reply == "<" else (guess + 1, high)
"""


def interact(judge, source, *flags, interactor=INTERACTOR):
    return judge.write({"i.py": interactor}).one(source, "--interactor", "i.py", "-t", 0.7, *flags, given="37\n")


@pytest.mark.parametrize("protocol", ["testlib", "kattis"])
@pytest.mark.parametrize(
    ("source", "verdict"),
    [
        (SEARCH, "AC"),
        (SEARCH + "exit(1)", "RE"),
        (SEARCH + "while True: pass", "TLE"),
        ("exit(1)", "RE"),
        ("", "WA"),
        ("while True: print(1)", "WA"),
        ("print('nonsense', flush=True)\nwhile True: pass", "WA"),
        ("kept = b'x' * (100 << 20)\n" + SEARCH, "MLE"),
    ],
)
def test_interactive_verdict(judge, protocol, source, verdict):
    assert interact(judge, source, "--protocol", protocol, "-m", 64).verdict == verdict


@pytest.mark.parametrize("source", ["while True: print(1, flush=True); input()", "print('no', flush=True); exit(1)"])
def test_a_rejection_before_a_crash_is_wa_every_time(judge, source):
    judge.write(
        {"i.py": INTERACTOR, "sol.py": source} | {f"t/{n}.{end}": "37" for n in range(20) for end in ("in", "out")}
    )
    assert judge.results("sol.py", "--tests", "t", "--interactor", "i.py").verdicts == ["WA"] * 20


def test_both_sides_waiting_is_tle_with_a_hint_and_the_transcript(judge):
    done = interact(judge, "import os; print(50, flush=True); os.read(0, 9); print(25); os.read(0, 9)")
    assert done.verdict == "TLE" and "flush" in done.message
    assert "solution: 50" in done.stdout and "interactor: <" in done.stdout


def test_writing_without_reading_never_hangs(judge):
    echo = "import sys\nfor line in sys.stdin: print(line, flush=True)\nexit(1)"
    assert interact(judge, "while True: print('x' * 999)", interactor=echo).verdict == "TLE"


@pytest.mark.parametrize("interactor", ["1 / 0", "while True: pass"])
def test_a_broken_interactor_is_at_fault(judge, interactor):
    assert interact(judge, SEARCH, interactor=interactor).verdict == "JE"


def test_a_testlib_checker_reads_what_the_interactor_wrote(judge):
    recorder = "import sys; open(sys.argv[2], 'w').write(input())"
    judge.write({"c.py": "import sys; exit(open(sys.argv[2]).read() != 'yes')"})
    assert interact(judge, "print('yes')", "--checker", "c.py", interactor=recorder).verdict == "AC"
    assert interact(judge, "print('no')", "--checker", "c.py", interactor=recorder).verdict == "WA"
    interact(judge, "print('no')", "--protocol", "kattis", interactor=recorder)
    assert judge.read("test/1.out") == "3\n", "the wrong protocol must not cost the answer file"


REJECTING_FUNCTION = "def check(given, output, answer):\n    return 'never right'"


def test_a_check_function_is_called_however_it_is_found_or_named(judge):
    judge.write({"sol.py": "print(3)", "1.in": "", "1.out": "3\n", "mine.py": REJECTING_FUNCTION})
    assert judge.results("sol.py", "--checker", "mine.py").verdicts == ["WA"]
    assert judge.write({"check.py": "print('some other script')"}).results("sol.py").verdicts == ["AC"]
    assert judge.write({"check.py": REJECTING_FUNCTION}).results("sol.py").verdicts == ["WA"]


def test_a_problem_calls_a_check_function_that_it_names_or_that_outside_tests_bring(problem):
    problem.write({"x/1.in": "1\n5\n", "x/1.out": "5\n", "x/check.py": REJECTING_FUNCTION})
    assert problem.results("total", "--tests", "x").verdicts == ["WA"]
    problem.write({"testdata/total/problem.toml": "[compare]\nchecker = '../../x/check.py'"})
    assert problem.results("total", "--case", "sample/1").verdicts == ["WA"]


def test_a_program_saved_as_check_py_is_refused_and_works_when_named(judge):
    program = "def check():\n    exit(1)\ncheck()"
    assert judge.write({"c.py": program}).one("print(3)", "--checker", "c.py").verdict == "WA"
    assert "name it with --checker" in judge.write({"test/check.py": "exit(1)"}).refusal("run", "sol.py")


def test_an_interactor_needs_no_answer_files(judge):
    judge.write({"sol.py": "print(input())", "test/1.in": "", "i.py": "print(7, flush=True); exit(input() != '7')"})
    assert judge.results("sol.py", "--interactor", "i.py").verdicts == ["AC"]


def test_an_interactive_problem_of_a_set_needs_no_answer_files(judge):
    files = {
        "solutions/echo.py": "print(input())",
        "testdata/echo/problem.toml": "[compare]\ninteractor = 'talk.py'",
        "testdata/echo/talk.py": "import sys; n = open(sys.argv[1]).read(); print(n, flush=True); exit(input() != n)",
        "testdata/echo/sample/1.in": "7",
    }
    for target in ([], ["echo"], ["solutions/echo.py"]):
        assert judge.write(files).results(*target).verdicts == ["AC"]


@pytest.mark.parametrize(
    ("said", "verdict"),
    [
        ("expected 'line: 2: Syntax error'", "WA"),
        ("wrong answer found:\nTraceback (most recent call last):", "WA"),
        ("/home/me/check.sh: 2: Syntax error: end of file", None),
        ("/home/me/check.sh: line 2: syntax error near `('", None),
    ],
)
def test_an_error_that_a_checker_quotes_is_not_its_own(said, verdict):
    facts = Facts(1, 0, 0, 0, 0, 0, "", said.encode(), "")
    assert CONVENTIONS["testlib"].reply(None, facts, b"").verdict == verdict


def test_only_polygons_checkers_are_told_the_group():
    call = Call(Path("/i"), Path("/o"), Path("/a"), ("--group", "2"), Path())
    assert CONVENTIONS["polygon"].arguments(call) == ["/i", "/o", "/a", "--group", "2"]
    assert CONVENTIONS["testlib"].arguments(call) == ["/i", "/o", "/a"]
