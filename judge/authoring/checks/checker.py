"""A checker accepts the right outputs, rejects wrong ones and junk, and survives all of them."""

from __future__ import annotations

import re
from collections.abc import Callable, Iterable, Iterator
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from judge.authoring.checks import JUNK, Conclusion, Subject, conclusions
from judge.grading.submitted import copy_of
from judge.languages.toolchain import Unavailable
from judge.model.cases import UNBOUNDED, Case, Worth
from judge.process.worker import Worker
from judge.results import Decision
from judge.text import plural, shown_path, some

_FEW = 3  # cases are enough to show a checker's blind spots, which seldom depend on the case
# A changed number can be another right answer, so these need only fail on some case.
_FIRST, _LAST, _HUGE = _NUMBER_CHANGES = [
    f"an answer with its {change}" for change in ("first number changed", "last number changed", "last number huge")
]
# These may even be right, but they are what a checker that trusts the output dies of.
_ODD = (b"0", b"1", b"-1", b"2147483648", b"9223372036854775808", b"1.0", b"a", b"nan", b"2\n-1 1", b"1\na", b"\0")


class Attempt(NamedTuple):
    case: str
    what: str  # the output, in words; empty for the answer itself
    decision: Decision


def spoilt(answer: bytes) -> Iterator[tuple[str, bytes]]:
    body = answer.rstrip()
    yield "a padded answer", body + b"\n1 1\n"
    if not body:
        return
    yield "an empty output", b""
    without_last = body.removesuffix(body.rsplit(None, 1)[-1])
    yield "a cut answer", without_last + b"\n"
    yield "an answer with its first token garbled", re.sub(rb"\S+", b"?#!", answer, count=1)
    yield "an answer with its last token garbled", without_last + b"?#!\n"
    first, last = re.search(rb"\d{1,99}", answer), re.search(rb"\d{1,99}(?=\D*$)", answer[-200:])
    if first:
        yield _FIRST, answer[: first.start()] + b"%d" % (int(first[0]) + 1) + answer[first.end() :]
    if last:
        for change, value in ((_LAST, int(last[0]) + 1), (_HUGE, 10**30)):
            yield change, answer[:-200] + last.string[: last.start()] + b"%d" % value + last.string[last.end() :]


def check(subject: Subject) -> Iterator[Conclusion]:
    """Only our own format promises that an answer is a right output, so elsewhere a spoilt one proves less."""
    problem, golden = subject.problem, subject.problem.toolkit.golden_answers
    if not problem.judging.checkers or not _judges_one_output(subject):
        return
    cases = problem.cases
    few, odd = cases[:_FEW], [(f"the output {data!r}".replace("b'", "'"), data) for data in _ODD]
    answers = _attempts(subject, cases, lambda answer: [("", answer)])
    changed = _attempts(subject, cases if golden else few, spoilt)
    junk = _attempts(subject, few, lambda _: [*JUNK.items(), *odd])
    faults: dict[str, Conclusion] = {}
    for what, data in JUNK.items():
        if all(one.decision.verdict == "AC" for one in junk if one.what == what):
            rest = _attempts(subject, cases[_FEW:], lambda _: [(what, data)])  # noqa: B023
            if all(one.decision.verdict == "AC" for one in rest):
                faults[what] = Conclusion(False, f"it accepts {what} on every case", mild=problem.scored)
    for case, what, decision in answers + changed + junk:
        if golden and not what and decision.verdict != "AC":
            said = f"it does not accept the golden answer of {case}: {decision.message}"
            faults.setdefault(what, Conclusion(False, said))
        elif decision.verdict == "JE":
            faults.setdefault("JE", Conclusion(False, f"on {case}, given {what or 'the answer'}, {decision.message}"))
    for case, what, decision in changed:
        if decision.verdict == "AC" and what not in _NUMBER_CHANGES:
            faults.setdefault(what, Conclusion(False, f"it accepts {what} on {case}", mild=not golden))
    numbers = [one.decision.verdict for one in changed if one.what in _NUMBER_CHANGES]
    if numbers and "WA" not in numbers:
        faults["numbers"] = Conclusion(False, "it rejects no answer with a number changed", mild=not golden)
    accepted = sum(one.decision.verdict == "AC" for one in answers)
    rejected = sum(one.decision.verdict == "WA" for one in changed + junk)
    yield from faults.values() or [
        Conclusion(True, f"accepts {plural(accepted, 'answer')} and rejects {rejected} spoilt ones")
    ]


def check_examples(subject: Subject) -> Iterator[Conclusion]:
    """The outputs that an author has marked as right are accepted, and those marked as wrong are not."""
    examples = subject.problem.toolkit.audit.example_outputs
    if not examples:
        return
    if not _judges_one_output(subject):
        names = some([example.case.name for example in examples])
        yield Conclusion(None, f"{names} not checked: one output is not enough to judge this problem")
        return
    faults = []
    for case, output, right in examples:
        if missing := [path for path in (case.answer, output) if not path.is_file()]:
            faults.append(f"{shown_path(missing[0])} is missing")
            continue
        data = subject.session.clean_file(output).read_bytes()
        ((_, _, decision),) = _attempts(subject, [case], lambda _: [("", data)])  # noqa: B023
        if decision.verdict != ("AC" if right else "WA"):
            got = ": ".join(filter(None, (decision.verdict, decision.message)))
            faults.append(f"{shown_path(output)} must be {'accepted' if right else 'rejected'}, but gets {got}")
    rights = sum(example.right for example in examples)
    yield from conclusions(faults, f"{plural(rights, 'right one')} accepted, {len(examples) - rights} wrong rejected")


def _judges_one_output(subject: Subject) -> bool:
    return not subject.problem.judging.interactor and subject.problem.judging.passes == 1


def _attempts(
    subject: Subject, cases: Iterable[Case], outputs_for: Callable[[bytes], Iterable[tuple[str, bytes]]]
) -> list[Attempt]:
    """What is decided of some outputs for each case. They are made from its answer."""
    session, judging, grader = subject.session, subject.problem.judging, subject.grader.warmed()
    any_points = judging.worth and Worth(UNBOUNDED, checker_points="ignored")
    files = _some_source(subject) if judging.shows_source else None

    def attempt(worker: Worker, task: tuple[Case, str, bytes]) -> Attempt:
        case, what, data = task
        output = worker.folder / "attempt"
        output.write_bytes(data)
        return Attempt(case.name, what, grader.assess(worker, case._replace(worth=any_points), output, files))

    tasks = ((case, *output) for case in map(session.clean, cases) for output in outputs_for(case.answer.read_bytes()))
    return list(session.pool.map(attempt, tasks))


def _some_source(subject: Subject) -> Path | None:
    """A checker that reads the solution's files is shown those of a right one."""
    for solution in subject.problem.solutions:
        with suppress(Unavailable):
            if solution.must_pass:
                return copy_of(subject.session, solution.source)
    return None
