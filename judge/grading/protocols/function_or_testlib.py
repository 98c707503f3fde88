"""A Python checker that defines `check` and also calls it. check_launcher.py finds out which kind it is."""

from __future__ import annotations

from judge.grading.protocols import function, testlib
from judge.model.programs import Source
from judge.process.worker import Program


def _launcher(source: Source) -> Program:
    return function.launched(source, "either")


PROTOCOL = testlib.PROTOCOL._replace(launcher=_launcher)
