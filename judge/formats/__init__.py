"""Each way of storing a problem, read into the one model. Nothing outside this folder tells them apart."""

from __future__ import annotations

from pathlib import Path
from typing import NamedTuple

from judge.formats.kattis import is_package
from judge.model.problem import Problem
from judge.session import Session


class ProblemFormat(NamedTuple):
    title: str
    marker: str  # the file that a folder in this format holds
    module: str  # offers load(folder, session), and is imported only when needed
    depth: int  # how many folders up from one of its solutions it may be

    def detect(self, folder: Path) -> bool:
        return is_package(folder) if self.marker == "problem.yaml" else (folder / self.marker).is_file()

    def load(self, folder: Path, session: Session) -> Problem:
        problem: Problem = __import__(self.module, fromlist=["load"]).load(folder, session)
        return problem


NATIVE = ProblemFormat("a problem of a set", "problem.toml", "judge.formats.native.problem", 2)

# The first that fits is used. A folder that none fits is read as bare tests, by flat.py.
FORMATS = (
    ProblemFormat("a Kattis package", "problem.yaml", "judge.formats.kattis.package", 3),
    NATIVE,
    ProblemFormat("a Polygon package", "problem.xml", "judge.formats.polygon.package", 2),
)


def format_of(folder: Path) -> ProblemFormat | None:
    return next((known for known in FORMATS if known.detect(folder)), None)
