"""judge try"""

import re
import shutil
import time

import pytest
from terminal import InTerminal

SUM = "import sys; numbers = input().split(); print('seen', file=sys.stderr); print(sum(map(int, numbers)))"
USED = r"\d+\.\d\d s, \d+ MiB"
GUESSER = """
    import sys
    for guess in (1, 2):
        print("trying", guess, file=sys.stderr)
        print(guess, flush=True)
        if input() == "yes": break
"""
INTERACTOR = """
    import sys
    secret = open(sys.argv[1]).read().strip()
    while input() != secret: print("no", flush=True)
    print("yes")
"""


def test_each_stream_comes_whole_and_on_its_own(judge):
    judge.write({"sol.py": "import sys; sys.stdout.write(sys.stdin.read()); sys.stderr.write('e' * 300000)"})
    given = "1 2\n" * 100000
    done = judge("try", "sol.py", stdin=given)
    assert (done.returncode, done.stdout) == (0, given)
    assert re.fullmatch(f"e{{300000}}\n{USED}\n", done.stderr)


def test_the_input_is_a_file_as_people_save_it_or_a_test(judge):
    judge.write({"sol.py": SUM, "my.txt": b"\xef\xbb\xbf1 2\r\n", "test/big.in": "5 6", "test/big.out": "0"})
    assert judge("try", "sol.py", "my.txt").stdout == "3\n"
    assert judge("try", "sol.py", "big").stdout == "11\n"
    assert "did you mean big?" in judge.refusal("try", "sol.py", "bug")


@pytest.mark.parametrize(
    ("source", "said"), [("while True: print('y' * 9999)", "OLE"), ("exit(3)", "RE: exit status 3"), ("(", "CE")]
)
def test_a_failure_is_named(judge, source, said):
    judge.write({"sol.py": source, "test/1.in": "", "test/1.out": "", "test/problem.toml": "[limits]\noutput = 1"})
    done = judge("try", "sol.py")
    assert done.returncode == 1 and said in done.stderr


def test_save_makes_a_test_and_overwrites_none(judge):
    judge.write({"sol.py": SUM})
    assert "saved: test/mine.in" in judge("try", "sol.py", "--save", "mine", stdin="1 2\nunread\n").stderr
    assert (judge.read("test/mine.in"), judge.read("test/mine.out")) == ("1 2\nunread\n", "3\n")
    assert "exists already" in judge.refusal("try", "sol.py", "--save", "mine")
    assert "a test's name" in judge.refusal("try", "sol.py", "--save", "../mine")
    judge.write({"sol.py": SUM.replace("numbers)))", "numbers)) if numbers[1:] else exit(1))")})
    assert judge("try", "sol.py", "--save", "bad", stdin="7\n").returncode == 1
    assert judge.read("test/bad.typed") == "7\n" and judge.results("sol.py").verdicts == ["AC"]


def test_the_output_file_is_shown(judge):
    judge.write({"sol.py": "open('b', 'w').write(open('a').read() * 2)"})
    assert judge("try", "sol.py", "--files", "a", "b", stdin="x\n").stdout == "x\nx\n"
    assert "did not write c" in judge("try", "sol.py", "--files", "a", "c").stderr


def test_the_conversation_has_stderr_in_its_place(judge):
    judge.write({"sol.py": GUESSER, "talk.py": INTERACTOR})
    done = judge("try", "sol.py", "--interactor", "talk.py", stdin="2")
    turns = "stderr: trying 1|solution: 1|interactor: no|stderr: trying 2|solution: 2|interactor: yes"
    assert [line.strip() for line in done.stdout.splitlines()] == turns.split("|")
    assert re.fullmatch(f"{USED}; AC\n", done.stderr)


@pytest.mark.skipif(not shutil.which("gcc"), reason="gcc is not installed")
def test_a_person_plays_the_interactor_and_takes_their_time(judge):
    judge.write(
        {"sol.c": '#include <stdio.h>\nint main() { int n; puts("? 1"); scanf("%d", &n); printf("! %d", 8 / n); }'}
    )
    with InTerminal(judge, "try", "sol.c", "-t", 0.1) as terminal:
        terminal.until("? 1\n")
        time.sleep(1.5)  # longer than a run may be idle
        terminal.type("4\n")
        assert re.fullmatch(f"4\n! 2\n{USED}\n", terminal.until("MiB\n"))
        assert terminal.process.wait() == 0


def test_ctrl_d_ends_the_input_and_ctrl_c_the_run(judge):
    judge.write({"sol.py": "import sys, time; print('go'); print(len(sys.stdin.read())); time.sleep(999)"})
    with InTerminal(judge, "try", "sol.py") as terminal:
        terminal.until("go\n")
        terminal.type("abc\n\x04")
        terminal.until("4\n")
        terminal.type("\x03")
        assert terminal.process.wait() == 130


def test_a_piped_input_is_a_file(judge):
    judge.write({"sol.py": "import os; print(os.fstat(0).st_size)"})
    assert judge("try", "sol.py", stdin="4 5\n").stdout == "4\n"


def test_a_saved_test_has_the_answer_given_and_is_for_that_solution_alone(judge):
    judge.write({"a.py": SUM, "b.py": "print(3)", "test/1.in": "1 2", "test/1.out": "3"})
    judge("try", "a.py", "--save", "fives", "--answer", "25", stdin="5 5\n")
    assert judge.results("a.py").verdicts == ["AC", "WA"] and judge.results("b.py").verdicts == ["AC"]


def test_a_test_saved_in_a_package_is_in_the_next_run(judge):
    judge.write({"problem.yaml": "limits: {time_limit: 5}", "data/secret/1.in": "1 2", "data/secret/1.ans": "3"})
    judge.write({"submissions/accepted/s.py": SUM})("try", "submissions/accepted/s.py", "--save", "x", stdin="5 5\n")
    assert judge.results("submissions/accepted/s.py").verdicts == ["AC", "AC"]
