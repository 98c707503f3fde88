"""Confirming golden answers by something other than the solution."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator

from judge.layouts.manifest import Manifest
from judge.model import Case, Finding, JudgeError
from judge.programs.worker import Worker
from judge.workflows.grading import Grader
from judge.workflows.references import references

PUBLISHED = "a published figure"


def confirm_answers(grader: Grader, manifest: Manifest) -> Iterator[Finding]:
    session, problem = grader.session, grader.problem
    if problem.interactor:
        yield Finding(problem.name, "answers", True, "the interactor decides, so there are none to confirm")
        return
    faults = []
    own = [solution.source.path.read_bytes() for solution in problem.solutions]
    witnesses = []
    for reference in session.pool.call(lambda worker: list(references(session, worker, problem, manifest))):
        if reference.path.is_file() and reference.path.read_bytes() in own:
            faults.append(f"{reference.path.name} is the solution itself, so it confirms nothing")
        else:
            witnesses.append(reference)
    names = {case.name for case in problem.cases}
    faults += [
        f"a figure is cited for {one.case}, which is no case" for one in manifest.published if one.case not in names
    ]

    def confirm(worker: Worker, original: Case) -> tuple[str, str]:
        """Who vouches for the answer, and what is wrong."""
        case, output, voucher = session.clean(original), worker.folder / "second-opinion", ""

        def disagreement(who: str) -> str:
            decision, _ = grader.assess(worker, case, output)
            return "" if decision.verdict == "AC" else f"{case.name} disagrees with {who}: {decision.message}"

        for figure in manifest.published:
            if figure.case == case.name:
                output.write_bytes(figure.answer.rstrip("\n").encode() + b"\n")
                if fault := disagreement(figure.source):
                    return "", fault
                voucher = PUBLISHED
        for witness in witnesses:
            if voucher and witness.path.stem != "oracle":
                break
            try:
                if witness.answer(worker, case.input, output, case.name):
                    return witness.path.name, disagreement(witness.path.name)
            except JudgeError as error:
                return "", str(error)
        unconfirmed = f"nothing confirms {case.name}: no oracle finishes it; cite a program or a figure under [confirm]"
        return voucher, "" if voucher else unconfirmed

    confirmations = list(session.pool.map(confirm, problem.cases))
    faults += [fault for _, fault in confirmations if fault]
    for fault in faults:
        yield Finding(problem.name, "answers", False, fault)
    if not faults:
        counts = Counter(voucher for voucher, _ in confirmations)
        yield Finding(problem.name, "answers", True, ", ".join(f"{count} by {who}" for who, count in counts.items()))
