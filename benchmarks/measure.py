"""Timing commands in turn, so that a change in the machine's load meets them all."""

from __future__ import annotations

import json
import os
import re
import subprocess
import sys
import time
from collections.abc import Sequence
from pathlib import Path
from statistics import median
from typing import NamedTuple

from judge.results import Result

ROOT = Path(__file__).parents[1]
JUDGE = str(Path(sys.executable).with_name("judge"))
PROBLEMS = sorted(manifest.parent.name for manifest in ROOT.glob("testdata/*/problem.toml"))
# A user's modules are compiled once, and their output is buffered.
_ENVIRONMENT = {name: value for name, value in os.environ.items() if not name.startswith("PYTHON")}


class Bench(NamedTuple):
    folder: Path
    clean_python: str

    def judge(self, *args: str) -> list[Result]:
        """The results of a judge command, with the solutions under the clean interpreter."""
        report = self.folder / "results.json"
        run([JUDGE, *args, "--python", self.clean_python, "--json", str(report)])
        return [Result(**result) for result in json.loads(report.read_text())["results"]]

    def figures(self, pattern: re.Pattern[str], *args: str) -> tuple[str, ...]:
        """The pattern's groups in what a judge command prints, whatever its exit status."""
        command = [JUDGE, *args, "--python", self.clean_python]
        said = subprocess.run(command, cwd=ROOT, stdout=subprocess.PIPE, text=True).stdout
        if not (found := pattern.search(said)):
            raise SystemExit(said)
        return found.groups()


class Cost(NamedTuple):
    wall: float
    cpu: float
    peak_mib: float


def run(command: Sequence[str], folder: Path = ROOT, stdin: Path | str = os.devnull, status: int = 0) -> Cost:
    with open(stdin, "rb") as source:
        started = time.perf_counter()
        process = subprocess.Popen(command, cwd=folder, env=_ENVIRONMENT, stdin=source, stdout=subprocess.DEVNULL)
        _, ended, usage = os.wait4(process.pid, 0)
        wall = time.perf_counter() - started
    process.returncode = os.waitstatus_to_exitcode(ended)
    if process.returncode != status:
        raise SystemExit(f"{' '.join(command)} exited with {process.returncode}")
    return Cost(wall, usage.ru_utime + usage.ru_stime, usage.ru_maxrss / (2**20 if sys.platform == "darwin" else 1024))


def in_turn(
    commands: Sequence[Sequence[str]], runs: int, folder: Path = ROOT, stdin: Path | str = os.devnull
) -> list[Cost]:
    """Each command's medians, after one round that warms the caches."""
    _, *rounds = ([run(command, folder, stdin) for command in commands] for _ in range(runs + 1))
    return [Cost(*map(median, zip(*costs))) for costs in zip(*rounds)]


def row(*cells: str) -> str:
    return f"| {' | '.join(cells)} |"


def header(*cells: str) -> str:
    return row(*cells) + "\n" + "|---" * len(cells) + "|"
