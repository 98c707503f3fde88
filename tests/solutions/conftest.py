import io
import runpy
import subprocess
import sys
from pathlib import Path

import pytest
from test_lessons import explained

ROOT = Path(__file__).parents[2]
SOLUTIONS = ROOT / "solutions"


@pytest.fixture
def script():
    """Runs a solution as a user would, with redirected input."""

    def run(name, data):
        data = data.encode() if isinstance(data, str) else data
        done = subprocess.run([sys.executable, SOLUTIONS / f"{name}.py"], input=data, capture_output=True)
        return subprocess.CompletedProcess(done.args, done.returncode, done.stdout.decode(), done.stderr.decode())

    return run


@pytest.fixture
def refusal(script):
    """The one line with which a solution turns bad input down."""

    def run(name, data):
        done = script(name, data)
        assert (done.returncode, done.stdout) == (2, ""), done.stderr
        (line,) = done.stderr.splitlines()
        return line

    return run


@pytest.fixture
def explain():
    """What `judge explain` shows for a problem's name and an input."""
    return explained


@pytest.fixture
def oracle(monkeypatch, capsys):
    """What a problem's oracle prints. It runs in this process, so hundreds of inputs are cheap."""

    def run(name, text):
        monkeypatch.setattr(sys, "stdin", io.StringIO(text))
        runpy.run_path(str(ROOT / "testdata" / name / "oracle.py"))
        return capsys.readouterr().out

    return run
