"""What is added to a failure: warnings, the place of a crash, the hottest lines, hints."""

import shutil

import pytest

from judge.process.crash_reports import read_report
from judge.process.supervisor import sandbox

needs_gcc = pytest.mark.skipif(not shutil.which("gcc"), reason="gcc is not installed")
CONFINED = () if sandbox.obstacle() else ("--sandbox",)
DIVIDES = """\
    #include <stdio.h>
    int half(int a, int b) {
        return a / (b - 2);
    }
    int main(void) { int a, b; scanf("%d %d", &a, &b); printf("%s", a == 0 ? 5 : ""); return half(a, b); }
"""
OVERFLOWS = """\
    #include <stdio.h>
    int main(void) {
        int a, b;
        scanf("%d %d", &a, &b);
        volatile int large = a + 2147483647;
    #ifdef LOCAL
        fputs("local", stderr);
    #endif
        printf("%d\\n", a + b);
    }
"""


@needs_gcc
def test_a_crash_gets_its_place_and_the_warnings_also_from_the_cache(judge):
    for _ in range(2):
        done = judge.one(DIVIDES, *CONFINED, name="my sol.c")
        assert done.verdict == "RE" and "sanitizer" not in done.message
        assert "with sanitizers: division by zero at my sol.c:3\n  3 | return a / (b - 2);" in done.stdout
        assert "called from my sol.c:5" in done.stdout and "compiler warnings:" in done.stdout


@needs_gcc
def test_a_submission_that_is_meant_to_crash_is_built_once(judge):
    judge.write({"problem.yaml": "", "data/secret/1.in": "1 2", "data/secret/1.ans": "3"})
    judge.write({"submissions/run_time_error/a.c": DIVIDES})
    done = judge("run", "-t", 5, env={"XDG_CACHE_HOME": str(cache := judge.folder.parent / "own")})
    assert done.returncode == 0 and len(list(cache.rglob("main"))) == 1


@needs_gcc
def test_debug_fails_what_the_real_build_passes(judge):
    assert judge.one(OVERFLOWS, name="sol.c").verdict == "AC"
    done = judge.one(OVERFLOWS, "--debug", name="sol.c")
    assert done.verdict == "RE" and "signed integer overflow" in done.message
    assert "crashed at: sol.c:5" in done.stdout and "of 10 s" in done.stdout and "--debug --case 1" in done.stdout


@needs_gcc
def test_stress_names_the_place_too(judge):
    judge.write({"sol.c": OVERFLOWS, "gen.py": "print(1, 2)"})
    assert "crashed at: sol.c:5" in judge("stress", "sol.c", "--generator", "gen.py", "--debug").stdout


def test_under_debug_a_report_fails_a_program_that_goes_on(judge):
    source = "import sys; print(3); print('a.c:1:2: runtime error: shift by 64', file=sys.stderr)"
    assert judge.one(source).verdict == "AC"
    assert judge.one(source, "--debug").verdict == "RE"


REPORTS = {
    "java.lang.StackOverflowError": 'Exception in thread "main" java.lang.StackOverflowError\n'
    + "\tat Main.f(Main.java:7)\n" * 1024,
    "java.lang.ArithmeticException: / by zero": 'Exception in thread "main" java.lang.ExceptionInInitializerError\n'
    "Caused by: java.lang.ArithmeticException: / by zero\n\tat Main.<clinit>(Main.java:7)\n",
    "AddressSanitizer: stack-overflow": "==9==ERROR: AddressSanitizer: stack-overflow on address 0x7f (pc 0x5)\n"
    + "".join(f"    #{depth} 0x55 in f(int) /a b/sol.cpp:7\n" for depth in range(250)),
    "std::out_of_range: map::at": "terminate called after throwing an instance of 'std::out_of_range'\n"
    "  what():  map::at\n    #9 0x55 in main sol.cpp:7\n",
    "uncaught exception of type std::length_error": "libc++abi: terminating due to uncaught exception of type "
    "std::length_error\n    #9 0x55 in main sol.cpp:7\n",
    "attempt to divide by zero": "thread 'main' (41) panicked at ./sol.rs:7:5:\nattempt to divide by zero\n",
    "panic: boom": "panic: boom\n\ngoroutine 1 [running]:\nmain.main()\n\t/w/sol.go:7 +0x1a\n" + "other()\n" * 50,
    "TypeError: no": "/w/sol.js:7\nf();\n^\n\nTypeError: no\n" + "    at g (node:internal/x:1:1)\n" * 10,
}


@pytest.mark.parametrize("cause", REPORTS)
def test_a_report_is_read_from_its_start(cause):
    report = read_report(("my own line\n" * 20 + REPORTS[cause]).encode())
    assert (report.cause, report.frames[0][1], report.before[-1]) == (cause, 7, "my own line")
    assert cause.split()[-1] in "\n".join(report.lines) and len(report.lines) <= 8


def test_a_python_tle_names_the_line_that_is_slow_and_not_the_next(judge):
    source = "seen = list(range(10**5))\nfor x in range(10**9):\n    if -x - 1 not in seen:\n        abs(x)"
    done = judge.one(source, "-t", 0.15, *CONFINED)
    assert done.stdout.partition("hottest lines")[2].splitlines()[1].endswith("sol.py:3  if -x - 1 not in seen:")
    assert ("with PyPy: it fails too" in done.stdout) == bool(shutil.which("pypy3"))


@pytest.mark.skipif(not shutil.which("pypy3"), reason="PyPy is not installed")
def test_pypy_passes_only_if_it_passes_every_case(judge):
    judge.write({"sol.py": "import sys\nwhile 'PyPy' not in sys.version and not sys.stdin.read(): pass\nprint(3)"})
    judge.write({"test/1.in": "", "test/1.out": "3", "test/2.in": "ok", "test/2.out": "4"})
    assert "with PyPy: it fails too: WA on 2" in judge("run", "sol.py", "-t", 0.25).stdout
    assert "with PyPy: it passes this case" in judge("run", "sol.py", "-t", 0.25, "--case", 1).stdout


def test_an_input_file_that_is_missed_in_silence_gets_a_hint(judge):
    source = "import os; print(sum(map(int, open('input.txt').read().split())) if os.listdir() else 0)"
    assert "this case passes with --files input.txt -" in judge.one(source).stdout
    assert "--files" not in judge.one("print(0) if 1 else open('input.txt')").stdout


@pytest.mark.parametrize(
    ("answer", "output", "hinted"),
    [("1 2", "2 1", True), ("YES\nabba", "YES\nbaab", True), ("3", "4", False), ("YES\n1 2", "NO", False)],
)
def test_the_hint_for_another_right_answer(judge, answer, output, hinted):
    assert ("judge checker sol.py`" in judge.one(f"print({output!r})", answer=answer).stdout) == hinted


def test_an_unfilled_checker_accepts_only_the_answer_and_is_never_overwritten(judge):
    judge.write({"sol.py": "", "test/1.in": "", "test/1.out": ""})
    assert "wrote test/check.py" in judge("checker", "sol.py").stdout
    assert judge.one("print(3)").verdict == "AC"
    assert "not filled in" in judge.one("print(4)").message
    assert "already decides" in judge.refusal("checker", "sol.py")


def test_verbose_lists_every_case_and_bounds_what_it_shows(judge):
    source = (
        "import sys\nif input() == '1': print(1); exit()\n"
        "for i in range(30000): print('o', i)\nfor i in range(30): print('e', i, file=sys.stderr)"
    )
    judge.write({"sol.py": source, "test/a.in": "1", "test/a.out": "1", "test/b.in": "2", "test/b.out": "2"})
    shown = judge("run", "sol.py", "-v").stdout
    assert "\n  AC  a " in shown and "\n  WA  b " in shown and "whole stderr:\n  e 0\n" in shown
    assert "(the first 128 KiB of 228,890 bytes)" in shown and "o 15000\n" in shown and "o 29999" not in shown


@needs_gcc
def test_an_abort_is_placed_in_a_line_that_an_editor_can_jump_to(judge):
    done = judge.one("#include <stdlib.h>\nint main(void) {\n    abort();\n}", name="sol.c")
    assert "\nsol.c:3: aborted\n" in done.stdout and "no fault found" not in done.stdout


def test_a_python_crash_gets_that_line_too(judge):
    done = judge.write({"lib.py": "def half(n):\n    return n / 0"}).one("import lib\nlib.half(1)")
    assert "\nlib.py:2: ZeroDivisionError: division by zero\n" in done.stdout


@needs_gcc
def test_a_debug_build_runs_the_code_that_is_judged_at_the_same_cost(judge):
    source = """
        #include <algorithm>
        #include <cstdio>
        int row[99], asked;
        int main() {
        #if !defined(ONLINE_JUDGE) || defined(LOCAL)
            freopen("output.txt", "w", stdout);
        #endif
            bool found = std::binary_search(row, row + 99, 1, [](int a, int b) { return asked++, a < b; });
            printf("%d", found || asked > 9 ? 0 : 3);
        }
    """
    assert judge.one(source, "--debug", name="sol.cpp").verdict == "AC"
