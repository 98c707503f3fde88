"""The solution talks with an interactor, which decides. Any checker then reads what the interactor wrote."""

from __future__ import annotations

import shutil

from judge.grading.grader import Grader
from judge.grading.limits import broken_limit
from judge.grading.modes import Run
from judge.grading.modes.conversation import Conversation
from judge.grading.modes.relay import interact
from judge.grading.protocols import Call
from judge.model.cases import Case
from judge.process.worker import Program, Worker
from judge.results import WHOLE_BYTES


def run_case(grader: Grader, worker: Worker, program: Program, case: Case, later_pass: bool = False) -> Run:
    interactor, limits, partner = grader.interactor, grader.problem.limits, worker.partner
    assert interactor is not None
    partner.output.write_bytes(b"")
    # A copy: one protocol passes the answer where the other passes a file to write.
    answer = shutil.copyfile(case.answer, partner.folder / "answer")
    call = Call(case.input, partner.output, answer, case.checker_args, partner.folder, later_pass)
    whole: list[str] = []
    conversation = grader.conversation or (
        Conversation(whole.append, WHOLE_BYTES) if grader.session.options.verbose else None
    )
    talk = interact(worker, program, limits, case, interactor, call, conversation)

    decision, broken = talk.decision, broken_limit(talk.solution, limits, program.allowance)
    excused = interactor.protocol.crashes_on_early_end and talk.solution.stopped_by != "idle"
    interactor_at_fault = decision.verdict == "JE" and not excused
    if broken and not talk.rejected_first and not interactor_at_fault:
        decision = broken
        if talk.solution.stopped_by == "idle" and broken.verdict == "TLE":
            decision = broken._replace(message=f"{broken.message}; does it flush its output, and read every reply?")
    elif decision.verdict == "AC" and not decision.credit and grader.problem.judging.checkers:
        decision = grader.assess(worker, case, partner.output)
    return Run(talk.solution, decision, talk.doubtful, tuple(whole) or talk.transcript)
