"""Problems whose own program answers back: an interactor as the solution runs, or a checker between its passes."""

from __future__ import annotations

import shutil

from judge.grading.excerpts import input_evidence, opening
from judge.grading.jury import Jury, Ruling
from judge.grading.limits import broken_limit
from judge.grading.modes.batch import run_unchecked
from judge.grading.modes.conversation import Conversation
from judge.grading.modes.relay import interact
from judge.grading.protocols import Call
from judge.model.cases import Case
from judge.process.worker import Program, Worker
from judge.results import WHOLE_BYTES, Decision


def run_case(jury: Jury, worker: Worker, program: Program, case: Case, later_pass: bool = False) -> Ruling:
    """The interactor decides. Any checker then reads what the interactor wrote."""
    interactor, limits, partner = jury.interactor, jury.problem.limits, worker.partner
    assert interactor is not None
    partner.output.write_bytes(b"")
    # A copy: one protocol passes the answer where the other passes a file to write.
    answer = shutil.copyfile(case.answer, partner.folder / "answer")
    call = Call(case.input, partner.output, answer, case.checker_args, partner.folder, later_pass)
    whole: list[str] = []
    conversation = jury.conversation
    if not conversation and jury.session.options.verbose:
        conversation = Conversation(whole.append, WHOLE_BYTES)
    talk = interact(worker, program, limits, case, interactor, call, conversation)

    decision, broken = talk.decision, broken_limit(talk.solution, limits, program.allowance)
    excused = interactor.protocol.crashes_on_early_end and talk.solution.stopped_by not in ("idle", "wall")
    interactor_at_fault = decision.verdict == "JE" and not excused
    if broken and not talk.rejected_first and not interactor_at_fault:
        decision = broken
        if broken.cause == "idle":
            decision = broken._replace(message=f"{broken.message}; does it flush its output, and read every reply?")
    elif decision.verdict == "AC" and not decision.credit and jury.checkers:
        decision = jury.assess(worker, case, partner.output)
    return Ruling(talk.solution, decision, tuple(whole) or talk.transcript)


def run_passes(jury: Jury, worker: Worker, program: Program, case: Case) -> Ruling:
    """Each pass has the whole of the limits, and the largest figures of any pass are reported."""
    most = jury.problem.judging.passes
    one_pass = run_case if jury.interactor else _checked_pass
    runs = [one_pass(jury, worker, program, case, False)]
    while (next_input := runs[-1].decision.next_input) and len(runs) < most:
        case = case._replace(input=next_input.replace(worker.folder / "next-input"))
        runs.append(one_pass(jury, worker, program, case, True))

    facts, decision, transcript = runs[-1]
    if decision.next_input:
        decision = Decision("JE", "referee", f"the validator asks for another pass; the limit is {most}")
    if decision.verdict != "AC":
        decision = decision._replace(message=f"in pass {len(runs)}: {decision.message}")
        if len(runs) > 1 and not transcript:
            lines = input_evidence(case.input, "").input_lines
            transcript = tuple(f"input of pass {len(runs)}: {line}" for line in lines)
    largest = {name: max(getattr(run.facts, name) for run in runs) for name in ("cpu", "wall", "peak")}
    return Ruling(facts._replace(**largest), decision, transcript)


def _checked_pass(jury: Jury, worker: Worker, program: Program, case: Case, later_pass: bool = False) -> Ruling:
    run = run_unchecked(jury.problem, worker, program, case)
    if run.decision.verdict != "AC":
        return run
    decision = jury.checkers[0].check(worker, case, worker.output, program.files, later_pass)
    return Ruling(run.facts, decision._replace(expected=opening(case.answer), got=opening(worker.output)))
