import os
import pty

import pytest

EXPLAINER = "testdata/total/explain.py"


@pytest.fixture
def total(judge):
    assert judge("new", "total").returncode == 0
    return judge


def shown(judge, body, stdin=""):
    done = judge.write({EXPLAINER: f"def explain(text):\n    {body}\n"})("explain", "total", stdin=stdin)
    assert (done.returncode, done.stderr) == (0, "")
    return done.stdout.splitlines()


def test_a_new_problem_is_explained_from_a_file_or_stdin(judge):
    judge("new", "two-sum")
    judge.write({"in.txt": b"\xef\xbb\xbf3\r\n4 -1 20\r\n", "enum.py": "raise SystemExit('not a library')"})
    expected = "The answer is 23.\nplace  value\n    1      4\n    2     -1\n    3     20\n"
    safe_path = {"PYTHONSAFEPATH": "1"}  # as with the installed command
    assert judge("explain", "two-sum", "in.txt", env=safe_path).text == expected
    done = judge("explain", "solutions/two-sum.py", stdin="3 4 -1 20 7", env=safe_path)
    assert (done.returncode, done.stdout) == (0, expected)
    assert done.stderr == "warning: data is left over after the last case\n"
    assert not list(judge.folder.rglob("__pycache__"))


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (b"", "the input is empty or ends early"),
        (b"2 1 \x1b[2J", "not an integer: '\\x1b[2J'"),
        (b"3 1", "expected 3 values, found 1"),
        ("1 1".encode("utf-16"), "the input is not UTF-8"),
    ],
)
def test_bad_input_gets_one_line(total, data, cause):
    done = total.write({"in.txt": data})("explain", "total", "in.txt")
    assert (done.returncode, done.stdout, done.stderr) == (2, "", f"judge: in.txt: {cause}\n")


def test_what_is_missing_is_named(total):
    assert "did you mean total?" in total.refusal("explain", "totl")
    assert "absent.in: No such file" in total.refusal("explain", "total", "absent.in")
    with open(total.folder / "huge.in", "wb") as file:
        file.truncate(65 << 20)
    assert "over 64 MiB" in total.refusal("explain", "total", "huge.in")
    (total.folder / EXPLAINER).unlink()
    assert "testdata/total has no explain.py" in total.refusal("explain", "total")


@pytest.mark.parametrize(
    ("source", "said"),
    [
        ("", "has no function explain"),
        ("input()", "line 1: EOFError"),
        ("def explain(text):\n    yield 'half'\n    yield 1 / 0", "explain.py, line 3: ZeroDivisionError"),
        ("def explain(text): return 'a string'", "must yield"),
        ("def explain(text): yield [[(1, 'pink')]]", "'pink' is not a style"),
        ("def explain(text): yield next(iter(text))", "stdin: the input is empty"),
    ],
)
def test_a_failing_explainer_shows_nothing_and_says_why(total, source, said):
    done = total.write({EXPLAINER: source})("explain", "total")
    assert (done.returncode, done.stdout) == (2, "")
    assert said in done.stderr


def test_the_view_is_bounded(total):
    table = shown(total, "yield [[row] for row in range(1000)]")
    assert table[19:22] == [" 19", "… 970 more rows", "990"] and len(table) == 31
    endless = shown(total, "while True: yield 'x' * 9999; yield [['y' * 90] * 9999]")
    assert (len(endless), endless[-1]) == (301, "… the rest is not shown")
    assert all(len(line) <= 200 and line.endswith("…") for line in endless[:-1])


def test_text_is_escaped_and_aligned_by_its_width_on_the_screen(total):
    lines = shown(total, "yield text; yield [[text, 1], ['語語', (1, 2)]]", stdin="\x1b[2J\n")
    assert lines == ["\\x1b[2J\\n", "\\x1b[2J\\n       1", "語語       (1, 2)"]


@pytest.mark.parametrize(("env", "expected"), [({}, b"\x1b[31mQ\x1b[0m"), ({"NO_COLOR": "1"}, b"Q")])
def test_colour_is_for_a_terminal_only(total, env, expected):
    assert shown(total, "yield [[('Q', 'red')]]") == ["Q"]
    screen, terminal = pty.openpty()
    total.start("explain", "total", stdout=terminal, env={"TERM": "xterm"} | env).communicate("")
    assert os.read(screen, 100).strip() == expected
    os.close(screen)
    os.close(terminal)
