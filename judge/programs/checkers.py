"""Calling checkers in the testlib and Kattis protocols, and reading their decisions."""

from __future__ import annotations

import re
import sys
from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

from judge.files import remove_tree
from judge.model import Checker, JudgeError, Limits, Verdict
from judge.programs.build import Builder
from judge.programs.worker import Facts, Program, Worker
from judge.text import clip, shown_lines, shown_path

# Runtimes that exit with 1 or 2 on an uncaught error, which testlib reads as a wrong answer.
_CRASH = re.compile(
    rb"^Traceback \(most recent call last\):|^Exception in thread |^goroutine \d+ \[|^Node\.js v\d"
    rb"|^(?:Syntax|Indentation|Tab)Error: |^Error: Could not find or load|: \d+: Syntax error|: syntax error near",
    re.MULTILINE,
)
_NAMES_CHECK = re.compile(rb"\b(def|import)\b.*(\bcheck\b|\*|\($)|\bcheck\s*[:=]", re.MULTILINE)
_TESTLIB: dict[int, Verdict] = {0: "AC", 1: "WA", 2: "WA", 4: "WA", 8: "WA"}  # 4: extra output, 8: early end
_KATTIS: dict[int, Verdict] = {42: "AC", 43: "WA"}


class Decision(NamedTuple):
    verdict: Verdict
    message: str = ""
    feedback: str = ""


class Referee(NamedTuple):
    """A checker or an interactor, built."""

    program: Program
    protocol: str
    role: str
    limits: Limits

    @classmethod
    def build(cls, builder: Builder, worker: Worker, checker: Checker, role: str, limits: Limits) -> Referee:
        if checker.protocol != "function":
            return cls(builder.build_helper(worker, checker.source, role, limits), checker.protocol, role, limits)
        path = checker.source.path
        if not _NAMES_CHECK.search(path.read_bytes()):
            raise JudgeError(f"{shown_path(path)} has no function check; if it is a program, name it with --checker")
        launcher = str(Path(__file__).with_name("check_function.py"))
        program = Program((sys.executable, "-B", "-P", launcher, str(path.absolute())))
        return cls(program, "function", role, limits)

    def arguments(self, worker: Worker, given: Path, output: Path, answer: Path, extra: Sequence[str]) -> list[str]:
        if self.protocol != "kattis":
            return [str(path.absolute()) for path in (given, output, answer)]
        feedback = worker.folder / "feedback"
        remove_tree(feedback)
        feedback.mkdir()
        return [str(given.absolute()), str(answer.absolute()), f"{feedback}/", *extra]

    def check(self, worker: Worker, given: Path, output: Path, answer: Path, extra: Sequence[str] = ()) -> Decision:
        arguments = self.arguments(worker, given, output, answer, extra)
        said = worker.folder / "checker-output"
        facts = worker.run(self.program, self.limits, output, arguments, output=said)
        return self.decide(worker, facts, _start_of(said))

    def decide(self, worker: Worker, facts: Facts, stdout: bytes = b"") -> Decision:
        said = facts.stderr or stdout
        if self.protocol == "kattis":
            feedback = worker.folder / "feedback"
            said = _start_of(feedback / "judgemessage.txt") or _start_of(feedback / "teammessage.txt") or said
        verdict = (_KATTIS if self.protocol == "kattis" else _TESTLIB).get(facts.exit_code)
        if self.protocol == "testlib" and facts.exit_code == 7:
            return Decision("JE", f"the {self.role} gave points; scoring is not supported")
        crashed = self.protocol == "testlib" and verdict == "WA" and _CRASH.search(facts.stderr)
        if verdict is None or crashed or facts.stopped_by or facts.launch_error:
            mixed_up = facts.exit_code in (0, 42, 43) and not facts.stopped_by
            hint = f" (it was called in the {self.protocol} protocol; see --protocol)" if mixed_up else ""
            return Decision("JE", f"the {self.role} failed: {facts.ending()}{hint}")
        message = clip(" / ".join(shown_lines(said)[-3:]), 300) or f"the {self.role} rejected it"
        return Decision(verdict, message if verdict == "WA" else "", said.decode(errors="replace"))


def _start_of(path: Path) -> bytes:
    try:
        with open(path, "rb") as file:
            return file.read(1 << 16)
    except FileNotFoundError:
        return b""
