"""A checker accepts the golden answers, and rejects spoilt copies of them."""

from __future__ import annotations

import re
from collections.abc import Iterator

from judge.authoring.checks import Conclusion, Subject, conclusions
from judge.model import Verdict
from judge.model.cases import Case
from judge.process.worker import Worker
from judge.text import plural

# A changed number can be another right answer, so these need only fail on some case.
_NUMBER_CHANGES = ("its first number changed", "its last number changed", "its last number huge")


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
        yield _NUMBER_CHANGES[0], answer[: first.start()] + b"%d" % (int(first[0]) + 1) + answer[first.end() :]
    if last:
        for change, value in zip(_NUMBER_CHANGES[1:], (int(last[0]) + 1, 10**30)):
            yield change, answer[:-200] + last.string[: last.start()] + b"%d" % value + last.string[last.end() :]


def check(subject: Subject) -> Iterator[Conclusion]:
    session, problem = subject.session, subject.problem
    if not problem.toolkit.golden_answers or not problem.judging.checkers or problem.judging.interactor:
        return
    grader = subject.grader

    def trials(worker: Worker, original: Case) -> list[tuple[str, str, Verdict, str]]:
        case, output = session.clean(original), worker.folder / "spoilt"
        golden = case.answer.read_bytes()
        results = []
        for what, data in (("", golden), *spoilt(golden)):
            output.write_bytes(data)
            decision = grader.assess(worker, case, output)
            results.append((case.name, what, decision.verdict, decision.message))
        return results

    results = [result for results in session.pool.map(trials, problem.cases) for result in results]
    faults: dict[str, str] = {}
    for case, what, verdict, message in results:
        if not what and verdict != "AC":
            faults.setdefault(what, f"it does not accept the golden answer of {case}: {message}")
        elif what and verdict == "JE":
            shown = f"an answer with {what}" if what in _NUMBER_CHANGES else what
            faults.setdefault(what, f"on {case}, given {shown}, {message}")
        elif what and verdict == "AC" and what not in _NUMBER_CHANGES:
            faults.setdefault(what, f"it accepts {what} on {case}")
    changed = [verdict for _, what, verdict, _ in results if what in _NUMBER_CHANGES]
    if changed and "WA" not in changed:
        faults["numbers"] = "it rejects no answer with a number changed"
    rejected = sum(verdict == "WA" for _, _, verdict, _ in results)
    summary = f"accepts {plural(len(problem.cases), 'golden answer')} and rejects {rejected} spoilt ones"
    yield from conclusions(list(faults.values()), summary)
