"""Each lesson's textbook.py, and each step from it to the script, gives the golden answers."""

import io
import runpy
import sys
from pathlib import Path

import pytest

TESTDATA = Path(__file__).parents[2] / "testdata"
PROGRAMS = sorted([*TESTDATA.glob("*/textbook.py"), *TESTDATA.glob("*/step_*.py")])
SMALL_CASES = {"blackjack_shoe": "edge/european_small_shoe.in"}  # Its sample takes the plain method too long.


def output_of(program, data, monkeypatch, capsys):
    monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(io.BytesIO(data)))
    monkeypatch.setattr(sys, "setrecursionlimit", lambda limit: None)
    runpy.run_path(str(program), run_name="__main__")
    return capsys.readouterr().out


@pytest.mark.parametrize("program", PROGRAMS, ids=lambda path: str(path.relative_to(TESTDATA)))
def test_it_answers_the_samples(program, monkeypatch, capsys):
    folder = TESTDATA / program.relative_to(TESTDATA).parts[0]
    cases = sorted(folder.glob(SMALL_CASES.get(folder.name, "sample/*.in")))
    assert cases
    for case in cases:
        output, answer = (
            output_of(program, case.read_bytes(), monkeypatch, capsys),
            case.with_suffix(".out").read_text(),
        )
        if (folder / "check.py").exists():
            assert runpy.run_path(str(folder / "check.py"))["check"](case.read_text(), output, answer) is None
        else:
            assert output.split() == answer.split()
