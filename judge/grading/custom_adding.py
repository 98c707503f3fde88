"""A problem's own program for adding up a group. It reads `VERDICT points` lines, and prints one."""

from __future__ import annotations

from collections.abc import Sequence

from judge.grading.protocols import number_in, start_of
from judge.model import Verdict
from judge.model.cases import Scoring
from judge.model.rules import Limits
from judge.process.worker import Program, Worker
from judge.results import Decision, Score
from judge.text import clip, escape

# Such a program need know only four verdicts.
_SENT: dict[Verdict | None, str] = {"AC": "AC", "WA": "WA", "TLE": "TLE", "RE": "RTE", "MLE": "RTE", "OLE": "RTE"}
_READ: dict[bytes, Verdict] = {b"AC": "AC", b"WA": "WA", b"TLE": "TLE", b"RTE": "RE", b"MLE": "MLE", b"OLE": "OLE"}


def add_up(worker: Worker, program: Program, limits: Limits, scoring: Scoring, members: Sequence[Score]) -> Decision:
    lines = worker.folder / "scores"
    lines.write_text("".join(f"{_SENT.get(member.verdict, 'WA')} {member.points}\n" for member in members))
    facts = worker.run(program, limits, lines, scoring.program_args)
    if not facts.clean:
        return Decision("JE", "referee", f"the grader failed: {facts.ending()}")
    printed = start_of(worker.output)
    verdict, _, number = b" ".join(printed.split()).partition(b" ")
    if verdict not in _READ or (points := number_in(number)) is None:
        shown = clip(escape(printed.strip()), 60) or "nothing"
        return Decision("JE", "referee", f"the grader must print a verdict and a score, and printed {shown}")
    return Decision(_READ[verdict], points=points)
