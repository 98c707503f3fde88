"""A check.py with a function `check`, which check_launcher.py calls in a process of its own."""

from __future__ import annotations

import re
import sys

from judge.grading.protocols import Call, Protocol, Reply, check_launcher, testlib
from judge.model import JudgeError, Verdict
from judge.model.programs import Source
from judge.process.worker import Facts, Program
from judge.text import shown_path

_VERDICTS: dict[int, Verdict] = {check_launcher.ACCEPTED: "AC", check_launcher.REJECTED: "WA"}
_NAMES_CHECK = re.compile(rb"\b(def|import)\b.*(\bcheck\b|\*|\($)|\bcheck\s*[:=]", re.MULTILINE)


def _launcher(source: Source) -> Program:
    path = source.path
    if not _NAMES_CHECK.search(path.read_bytes()):
        raise JudgeError(f"{shown_path(path)} has no function check; if it is a program, name it with --checker")
    return launched(source, "function")


def launched(source: Source, kind: str) -> Program:
    return Program((sys.executable, "-B", "-P", check_launcher.__file__, kind, str(source.path.absolute())))


def _reply(call: Call, facts: Facts, stdout: bytes) -> Reply:
    return Reply(_VERDICTS.get(facts.exit_code), facts.stderr or stdout)


PROTOCOL = Protocol(testlib.arguments, _reply, _launcher)
