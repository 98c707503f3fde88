"""The solution is run several times, each time on an input that the checker or interactor has made."""

from __future__ import annotations

from judge.grading.excerpts import input_evidence, opening
from judge.grading.grader import Grader
from judge.grading.limits import broken_limit
from judge.grading.modes import Run
from judge.model.cases import Case
from judge.process.worker import OVERRUN, Program, Worker
from judge.results import Decision


def run_case(grader: Grader, worker: Worker, program: Program, case: Case) -> Run:
    """Each pass has the whole of the limits, and the largest figures of any pass are reported."""
    most = grader.problem.judging.passes
    runs: list[Run] = []
    while True:
        run = _one_pass(grader, worker, program, case, later=bool(runs))
        runs.append(run)
        if run.decision.next_input is None or len(runs) == most:
            break
        case = case._replace(input=run.decision.next_input.replace(worker.folder / "next-input"))

    decision, transcript = run.decision, run.transcript
    if decision.next_input:
        decision = Decision("JE", "referee", f"the validator asks for another pass; the limit is {most}")
    if decision.verdict != "AC":
        decision = decision._replace(message=f"in pass {len(runs)}: {decision.message}")
        if len(runs) > 1 and not transcript:
            transcript = tuple(
                f"input of pass {len(runs)}: {line}" for line in input_evidence(case.input, "").input_lines
            )
    largest = {name: max(getattr(one.facts, name) for one in runs) for name in ("cpu", "wall", "peak")}
    return run._replace(facts=run.facts._replace(**largest), decision=decision, transcript=transcript)


def _one_pass(grader: Grader, worker: Worker, program: Program, case: Case, later: bool) -> Run:
    if grader.interactor:
        from judge.grading.modes import interactive

        return interactive.run_case(grader, worker, program, case, later_pass=later)
    limits = grader.problem.limits
    facts = worker.run(program, limits, case.input, case.args, files=case.files, overrun=OVERRUN)
    if broken := broken_limit(facts, limits, program.allowance):
        return Run(facts, broken)
    decision = grader.checkers[0].check(worker, case, worker.output, program.files, later_pass=later)
    return Run(facts, decision._replace(expected=opening(case.answer), got=opening(worker.output)))
