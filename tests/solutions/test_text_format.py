import ast
import subprocess
import sys
from pathlib import Path
from random import Random
from runpy import run_path

import pytest

ROOT = Path(__file__).parents[2]
FOLDER = ROOT / "testdata/text_format"
TEXT = "5\na b\n\n0\n"


def test_keeps_to_python_3_5_syntax():
    tree = ast.parse((ROOT / "solutions/text_format.py").read_text(), feature_version=(3, 5))
    for node in ast.walk(tree):
        # feature_version lets some of these through.
        assert not isinstance(node, ast.JoinedStr | ast.AnnAssign)
        assert not (isinstance(node, ast.ImportFrom) and node.module == "__future__")
        for annotation in getattr(node, "annotation", None), getattr(node, "returns", None):
            assert annotation is None or isinstance(annotation, ast.Name | ast.Constant)


def test_pruning_and_ties_agree_with_the_textbook(script):
    data = run_path(FOLDER / "generate.py")["short_paragraphs"](Random(709), 3000)
    textbook = subprocess.run([sys.executable, FOLDER / "textbook.py"], input=data, capture_output=True, text=True)
    assert script("text_format", data).stdout == textbook.stdout != ""


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        ("", "empty"),
        ("5\n", "cut short"),
        ("5\na b\n\n7\n\n", "cut short"),
        ("5\na b\n\nc d\n\n0\n", "width"),
        ("-5\na b\n\n0\n", "width"),
        ("語" * 30 + "\n\n0\n", "only a width"),
        (TEXT.encode("utf-16"), "not UTF-8"),
        ("9\ncafé\n\n0\n".encode("latin-1"), "UTF-8"),
        (f"{10**9}\na b\n\n0\n", "too large"),
    ],
)
def test_bad_input(refusal, data, cause):
    assert cause in refusal("text_format", data)


@pytest.mark.parametrize(
    ("data", "output"),
    [
        pytest.param("5\na b\n\n", "a   b\n\n", id="no last 0"),
        pytest.param("5\na b", "a   b\n\n", id="no last 0 and no blank line"),
        pytest.param("5\na b\n0\n\n", "a   b\n\n", id="no blank line before the 0"),
        pytest.param("5\na b\n0\n\n0\n", "a b 0\n\n", id="a 0 that is a word"),
        pytest.param("10\n\n5\na b\n\n7\n\n0\n", "\na   b\n\n\n", id="empty paragraphs"),
        pytest.param("4\na b toolong c d\n\n0\n", "a  b\ntoolong\nc  d\n\n", id="an overlong word"),
        pytest.param("0\n", "", id="no paragraph"),
    ],
)
def test_untidy_input_is_answered(script, data, output):
    done = script("text_format", data)
    assert (done.returncode, done.stdout, done.stderr) == (0, output, "")


def test_overlong_words_agree_with_the_oracle(script):
    rng = Random(1)
    paragraphs = [" ".join("x" * rng.randint(1, 7) for _ in range(rng.randint(1, 9))) for _ in range(300)]
    data = "".join(f"{rng.randint(1, 7)}\n{words}\n\n" for words in paragraphs) + "0\n"
    oracle = subprocess.run([sys.executable, FOLDER / "oracle.py"], input=data, capture_output=True, text=True)
    assert script("text_format", data).stdout == oracle.stdout != ""


def test_left_over_data(script):
    done = script("text_format", TEXT + "more\n")
    assert (done.returncode, done.stdout) == (0, "a   b\n\n")
    assert "warning" in done.stderr


def test_extra_blank_lines_around_a_width(script):
    assert script("text_format", "\n5\n\na b\n \n\n0").stdout == "a   b\n\n"


def test_beyond_the_bounds(script):
    assert script("text_format", "5\né 語\n\n0\n").stdout == "é   語\n\n"
    assert script("text_format", "399\n" + "a " * 20_000 + "\n\n0\n").stdout == ("a " * 199 + "a\n") * 100 + "\n"
