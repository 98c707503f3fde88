import json
import os
import pty
import shlex
import subprocess

import pytest

ADD = "print(sum(map(int, input().split())))"


def test_a_pass_is_one_line_and_the_json_has_the_promised_fields(judge):
    done = judge.one(ADD)
    assert len(done.text.splitlines()) == 1
    assert "of 2 s" in done.stdout and "of 512 MiB" in done.stdout
    assert json.loads((judge.folder.parent / "results.json").read_text())["format"] == 1
    assert " ".join(done.result) == "problem solution case verdict cpu_seconds wall_seconds peak_bytes message"


@pytest.mark.parametrize(
    ("output", "answer", "flags", "said"),
    [
        ("3\\n4", "3 4\n", [], "only the spacing differs (--compare tokens"),
        ("yes", "YES\n", [], "only the case of letters differs (--ignore-case"),
        ("3 4 ", "3 4\n", ["--compare", "exact"], "trailing spaces differ (--compare lines"),
        ("0.50", "0.5\n", [], "--tolerance"),
        ("1 2 4", "1 2 3\n", [], "line 1, token 3: expected '3', got '4'"),
        ("1 25", "1 23\n", ["--compare", "tokens"], "line 1, token 2: expected '23', got '25'"),
        ("1", "1\n2\n", [], "expected '2', got <end of file>"),
    ],
)
def test_a_wrong_answer_says_what_differs(judge, output, answer, flags, said):
    done = judge.one(f"print('{output}')", *flags, answer=answer)
    assert done.verdict == "WA"
    assert said in done.message and done.message in done.stdout


@pytest.mark.parametrize("flags", [["--ignore-case", "--compare", "tokens"], ["--tolerance", "1e-3", "--ignore-case"]])
def test_comparison_flags_are_honoured(judge, flags):
    assert judge.one("print('yes\\n0.5')", *flags, answer="YES 0.5\n").verdict == "AC"


def test_bytes_that_are_invisible_or_not_utf8_are_escaped(judge):
    done = judge.one(r"import os; os.write(1, b'\xff\x1b[2J\xc2\xa0'); os.write(2, b'\x1b]0;x\x07')")
    assert done.verdict == "WA"
    assert r"\xff\x1b[2J\xa0" in done.stdout and r"\x1b]0;x\x07" in done.stdout
    assert "\x1b" not in done.text


def test_a_deep_difference_is_shown_with_a_little_context(judge):
    source = "for n in range(1, 100001): print(n if n != 70000 else 'wrong')"
    done = judge.one(source, "-t", 20, answer="".join(f"{n}\n" for n in range(1, 100001)))
    assert "line 70,000" in done.message
    assert "69999 | 69999" in done.stdout and "70000 | wrong" in done.stdout
    assert len(done.stdout.splitlines()) < 25


def test_the_screen_stays_small_whatever_is_printed(judge):
    source = "import sys; print('x' * 10**6); sys.stderr.write(('e' * 999 + '\\n') * 999)"
    done = judge.one(source, given="9 " * 10**5 + "\n", answer="y " * 10**5)
    assert len(done.stdout.splitlines()) < 30
    assert max(map(len, done.stdout.splitlines())) < 250
    assert "test/1.in" in done.stdout


def test_the_smallest_failure_is_shown_and_its_rerun_command_works(judge):
    judge.write(
        {"a b.py": "print(0)", "t t/1.in": "1 2 3 4\n", "t t/1.out": "10", "t t/x y.in": "7\t8\n", "t t/x y.out": "15"}
    )
    done = judge("run", "a b.py", "--tests", "t t", "-t", "1.5", "--compare", "tokens")
    assert "input:\n7\t8\n" in done.stdout
    rerun = done.stdout.rpartition("rerun: ")[2]
    assert "-t 1.5 --compare tokens" in rerun
    again = subprocess.run(shlex.split(rerun), cwd=judge.folder, env=judge.environment, capture_output=True, text=True)
    assert again.returncode == 1 and " 0/1 " in again.stdout and "on x y:" in again.stdout


@pytest.mark.parametrize(("no_colour", "coloured"), [("", True), ("1", False)])
def test_a_terminal_gets_progress_and_colour(judge, no_colour, coloured):
    judge.write({"sol.py": ADD, "1.in": "1 2", "1.out": "3"})
    ours, theirs = pty.openpty()
    assert (
        judge.start("run", "sol.py", env={"TERM": "xterm", "NO_COLOR": no_colour}, stdout=theirs, stderr=theirs).wait()
        == 0
    )
    shown = os.read(ours, 10000)
    os.close(ours), os.close(theirs)
    assert b"\rbuilding" in shown
    assert (b"\x1b[" in shown) == coloured


def test_a_report_never_replaces_other_work(judge):
    judge.write({"sol.py": ADD, "1.in": "1 2", "1.out": "3"})
    for flag in ("--json", "--html"):
        assert "is not a report" in judge.refusal("run", "sol.py", flag, "sol.py")
        assert "no folder" in judge.refusal("run", "sol.py", flag, "nowhere/report")
        assert [judge("run", "sol.py", flag, "report" + flag).returncode for _ in range(2)] == [0, 0]
    assert judge.read("sol.py") == ADD


@pytest.mark.parametrize(
    ("args", "said"),
    [
        (["rnu"], "did you mean run?"),
        (["run", "-t", "nan"], "expected a number"),
        (["run", "-j", "0"], "expected a whole number"),
        (["run", "sol.py", "--tolerance", "1", "--compare", "exact"], "cannot go with"),
        (["run", "sol.py", "--python", "python0"], "no program named python0"),
        (["run", "sol.py", "--checker", "gone.py"], "gone.py"),
        (["run", "sol.py", "--case", "2"], "no case named 2"),
        (["run", "-c", "no-such-program"], "no executable named"),
        (["run", "-c", "'open"], "No closing quotation"),
        (["run", "1.in"], "no language is set up for .in"),
    ],
)
def test_a_bad_call_is_explained(judge, args, said):
    judge.write({"sol.py": ADD, "1.in": "1 2", "1.out": "3"})
    assert said in judge.refusal(*args)


def test_a_report_never_takes_another_files_place(judge):
    judge.write({"config.json": '{"format": "mine"}'}).one("print(3)")
    assert "is not a report" in judge.refusal("run", "sol.py", "--json", "config.json")
    assert "the same file" in judge.refusal("run", "sol.py", "--json", "r", "--html", "./r")
    assert "/dev/stdout" in judge.refusal("run", "sol.py", "--json", "-")
