"""Something other than the solution confirms each golden answer."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from judge.authoring.checks import Conclusion, Subject, conclusions
from judge.grading.grader import Grader
from judge.grading.references import BuiltReference, build_references
from judge.model import JudgeError
from judge.model.cases import Case
from judge.process.worker import Worker


class Confirmation(NamedTuple):
    by: str = ""
    fault: str = ""


def check(subject: Subject) -> Iterator[Conclusion]:
    session, problem = subject.session, subject.problem
    if not problem.toolkit.golden_answers:
        return
    grader = subject.grader
    if problem.judging.interactor:
        yield Conclusion(True, "the interactor decides, so there are none to confirm")
        return
    faults, references = [], []
    own = [solution.source.path.read_bytes() for solution in problem.solutions]
    for reference in session.pool.call(lambda worker: list(build_references(session, worker, problem))):
        if reference.path.is_file() and reference.path.read_bytes() in own:
            faults.append(f"{reference.path.name} is the solution itself, so it confirms nothing")
        else:
            references.append(reference)
    names = {case.name for case in problem.cases}
    for figure in problem.toolkit.published:
        if figure.case not in names:
            faults.append(f"a figure is cited for {figure.case}, which is no case")

    done = list(session.pool.map(lambda worker, case: _confirm(grader, references, worker, case), problem.cases))
    faults += [confirmation.fault for confirmation in done if confirmation.fault]
    counts = Counter(confirmation.by for confirmation in done)
    yield from conclusions(faults, ", ".join(f"{count} by {who}" for who, count in counts.items()))


def _confirm(grader: Grader, references: Sequence[BuiltReference], worker: Worker, original: Case) -> Confirmation:
    case, output = grader.session.clean(original), worker.folder / "second-opinion"

    def disagreement(who: str) -> str:
        decision = grader.assess(worker, case, output)
        return "" if decision.verdict == "AC" else f"{case.name} disagrees with {who}: {decision.message}"

    figures = [figure for figure in grader.problem.toolkit.published if figure.case == case.name]
    for figure in figures:
        output.write_bytes(figure.answer.rstrip("\n").encode() + b"\n")
        if fault := disagreement(figure.source):
            return Confirmation(fault=fault)
    for built in references:
        if figures and not built.reference.is_oracle:
            break
        try:
            if built.answer(worker, case.input, output, case.name):
                return Confirmation(built.path.name, disagreement(built.path.name))
        except JudgeError as error:
            return Confirmation(fault=str(error))
    if figures:
        return Confirmation("a published figure")
    advice = "cite a program or a figure under [confirm]"
    return Confirmation(fault=f"nothing confirms {case.name}: no oracle finishes it; {advice}")
