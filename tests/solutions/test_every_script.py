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
        "validate.py",
        "oracle.py",
        "textbook.py",
        "edge",
        "wrong_answer",
    ):
        assert (ROOT / "testdata" / name / part).exists()


@pytest.mark.parametrize(
    ("name", "data"),
    [
        ("blackjack_hdu5602", "50000\n" + "TTT9\n" * 50_000),
        ("blackjack_strategy", "dealer 6\n" * 1000),
        ("blackjack_shoe", "dealer 6\n" * 1000),
        ("queens_list", "10 724"),
        ("shortest_paths", "1 0 9000 0\n" + "0\n" * 9000 + "0 0 0 0\n"),
        ("text_format", "3\na b\n\n" * 5000 + "0\n"),
    ],
    ids=lambda value: value[:20],
)
def test_a_reader_that_has_gone_gets_no_traceback(name, data):
    reader, writer = os.pipe()
    os.close(reader)
    command = [sys.executable, "-E", ROOT / "solutions" / f"{name}.py"]
    done = subprocess.run(command, input=data.encode(), stdout=writer, stderr=subprocess.PIPE)
    os.close(writer)
    assert done.stderr == b""


@pytest.mark.parametrize(
    ("name", "data", "said"),
    [
        ("chips_many_rows", "2\n1 5\n2 2,4\n", "row 2: cannot read '2,4'"),
        ("chips_one_row", "2\n1 2,4\n", "cannot read '2,4' as an integer"),
        ("chips_two_rows", "1\n1\n1\nx\n", "cannot read 'x' as an integer"),
        ("fibonacci", "1e9", "cannot read '1e9' as an integer"),
        ("gcd", "4 2.0", "cannot read '2.0' as an integer"),
        ("queens_holey", "8 2\n1 2 3\n4 5 0\n0 0\n", "expected two numbers on a line, not '1 2 3'"),
    ],
)
def test_a_bad_number_is_named_in_plain_words(refusal, name, data, said):
    assert refusal(name, data) == f"error: {said}"
