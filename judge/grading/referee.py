"""A checker or an interactor that is built, in whichever protocol."""

from __future__ import annotations

import re
import sys
from pathlib import Path
from typing import NamedTuple

from judge.grading import check_launcher
from judge.grading.protocols import CONVENTIONS, Call, Convention, start_of
from judge.languages.build import Builder
from judge.languages.roles import require_code
from judge.model import JudgeError
from judge.model.cases import Case
from judge.model.judging import Judging
from judge.model.programs import Checker
from judge.model.rules import Limits
from judge.process.warm import warmed
from judge.process.worker import Facts, Program, Worker
from judge.results import Decision
from judge.text import clip, shown_lines, shown_path

_VERDICT_IN_SOME_PROTOCOL = (0, 42, 43)
_NAMES_CHECK = rb"\b(def|import)\b.*(\bcheck\b|\*|\(\r?\n)|\bcheck\s*[:=]"


class Referee(NamedTuple):
    program: Program
    protocol_name: str
    role: str  # checker or interactor
    limits: Limits
    multi_pass: bool

    @classmethod
    def build(cls, builder: Builder, worker: Worker, checker: Checker, role: str, judging: Judging) -> Referee:
        path, protocol = checker.source.path, checker.protocol
        if protocol in ("function", "both"):
            if not re.search(_NAMES_CHECK, path.read_bytes()):
                raise JudgeError(
                    f"{shown_path(path)} has no function check; if it is a program, name it with --checker"
                )
            program = Program((sys.executable, "-B", "-P", check_launcher.__file__, protocol, str(path.absolute())))
        else:
            require_code(path, role)
            program = builder.build_helper(worker, checker.source, role, judging.helper_limits)
        return cls(program, protocol, role, judging.helper_limits, judging.passes > 1)

    @property
    def protocol(self) -> Convention:
        return CONVENTIONS[self.protocol_name]

    def warmed(self) -> Referee:
        return self._replace(program=warmed(self.program))

    def check(
        self, worker: Worker, case: Case, output: Path, files: Path | None = None, later_pass: bool = False
    ) -> Decision:
        call = Call(case.input, output, case.answer, case.checker_args, worker.folder, later_pass)
        stdout = worker.folder / "checker-output"
        facts = worker.run(self.program, self.limits, output, self.protocol.arguments(call), output=stdout, files=files)
        return self.decide(call, facts, start_of(stdout))

    def decide(self, call: Call, facts: Facts, stdout: bytes = b"") -> Decision:
        reply = self.protocol.reply(call, facts, stdout)
        if reply.refusal:
            return Decision("JE", "referee", f"the {self.role} {reply.refusal}")
        if reply.verdict is None or facts.stopped_by or facts.launch_error:
            message = f"the {self.role} failed: {facts.ending()}"
            if facts.exit_code in _VERDICT_IN_SOME_PROTOCOL and not facts.stopped_by:
                message += f" (it was called in the {self.protocol_name} protocol; see --protocol)"
            return Decision("JE", "referee", message)
        feedback = reply.said.decode(errors="replace")
        if reply.next_input and not self.multi_pass:
            return Decision("JE", "referee", f"the {self.role} asks for another pass, but the problem has only one")
        if reply.verdict == "AC" and reply.credit is None:
            return Decision("AC", feedback=feedback, next_input=reply.next_input)
        message = clip(" / ".join(shown_lines(reply.said)[-3:]), 300)
        if reply.credit:
            message = message or f"the {self.role} gave {reply.credit.value:g}"
            return Decision("AC", "", message, feedback, credit=reply.credit)
        return Decision(reply.verdict, "rejected", message or f"the {self.role} rejected it", feedback)
