"""A checker or an interactor that is built, in whichever protocol."""

from __future__ import annotations

from pathlib import Path
from typing import NamedTuple

from judge.grading.protocols import Call, Protocol, protocol_named, start_of
from judge.languages.build import Builder
from judge.languages.roles import require_code
from judge.model.cases import Case
from judge.model.programs import Checker
from judge.model.rules import Limits
from judge.process.worker import Facts, Program, Worker
from judge.results import Decision
from judge.text import clip, shown_lines

_VERDICT_IN_SOME_PROTOCOL = (0, 42, 43)


class Referee(NamedTuple):
    program: Program
    protocol: Protocol
    protocol_name: str
    role: str  # checker or interactor
    limits: Limits
    multi_pass: bool = False

    @classmethod
    def build(cls, builder: Builder, worker: Worker, checker: Checker, role: str, limits: Limits) -> Referee:
        protocol = protocol_named(checker.protocol)
        if protocol.launcher:
            program = protocol.launcher(checker.source)
        else:
            require_code(checker.source.path, role)
            program = builder.build_helper(worker, checker.source, role, limits)
        return cls(program, protocol, checker.protocol, role, limits)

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
