"""The rules that all the scripts share, tried on each one's first sample."""

import ast
import codecs
import os
import subprocess
import sys
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[2]
NAMES = sorted(path.name for path in (ROOT / "testdata").iterdir())


def footer(name):
    return (ROOT / "solutions" / f"{name}.py").read_text().partition("\ndef main(")[2]


def sample(name):
    return min((ROOT / "testdata" / name / "sample").glob("*.in")).read_bytes()


@pytest.mark.parametrize("name", NAMES)
def test_how_a_file_was_saved_changes_nothing(script, name):
    data = sample(name)
    variants = [codecs.BOM_UTF8 + data, data.replace(b"\n", b"\r\n"), data.replace(b"\n", b" \n"), data.rstrip()]
    variants += [b"\n" + data + b"\n\n"]
    if name != "text_format":  # there a blank line ends a paragraph
        variants.append(data.replace(b"\n", b"\n\n"))
    if name.startswith("blackjack"):
        variants.append(data.lower())
    expected = script(name, data).stdout
    for variant in variants:
        done = script(name, variant)
        assert (done.returncode, done.stdout, done.stderr) == (0, expected, ""), variant


@pytest.mark.parametrize("name", NAMES)
def test_nonsense_gets_one_line_and_status_2(refusal, name):
    for data in (b"", b"what?\n", b"\xff\x00\x1b[2J", sample(name).decode().encode("utf-16")):
        assert refusal(name, data).isprintable()


@pytest.mark.parametrize("name", NAMES)
def test_it_keeps_to_python_3_8_syntax_and_has_the_full_folder(name):
    assert ast.parse((ROOT / "solutions" / f"{name}.py").read_bytes(), feature_version=(3, 8)).body
    for part in (
        "README.md",
        "problem.toml",
        "generate.py",
        "oracle.py",
        "explain.py",
        "textbook.py",
        "edge",
        "wrong_answer",
    ):
        assert (ROOT / "testdata" / name / part).exists()
    assert any((ROOT / "testdata" / name / part).exists() for part in ("validate.py", "input.format"))


@pytest.mark.parametrize("name", NAMES)
def test_the_footer_is_the_same_everywhere(name):
    assert footer(name) == footer("gcd")


def test_a_new_problem_gets_the_same_footer():
    assert (ROOT / "judge/templates/solution.py.tmpl").read_text().endswith(footer("gcd"))


@pytest.mark.parametrize("name", NAMES)
def test_a_reader_that_has_gone_gets_no_traceback(name):
    reader, writer = os.pipe()
    os.close(reader)
    command = [sys.executable, "-E", ROOT / "solutions" / f"{name}.py"]
    done = subprocess.run(command, input=sample(name), stdout=writer, stderr=subprocess.PIPE)
    os.close(writer)
    assert done.stderr == b""


@pytest.mark.parametrize(
    ("data", "said"),
    [
        ("4 2.0", "not an integer: '2.0'"),
        ("4", "the input is empty or ends early"),
        (b"4 \xe9", "the input is not UTF-8"),
    ],
)
def test_the_footer_names_the_cause_in_plain_words(refusal, data, said):
    assert refusal("gcd", data) == f"error: {said}"
