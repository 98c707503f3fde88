"""`validator input answer feedback/ [args] < output`: 42 accepts, and 43 rejects."""

from __future__ import annotations

from judge.files import remove_tree
from judge.grading.protocols import Call, Protocol, Reply, number_in, start_of
from judge.model import Verdict
from judge.model.cases import PointsUnit
from judge.process.worker import Facts
from judge.results import Credit
from judge.text import clip, escape

_VERDICTS: dict[int, Verdict] = {42: "AC", 43: "WA"}
_SCORE_FILES: dict[str, PointsUnit] = {"score.txt": "absolute", "score_multiplier.txt": "fraction"}


def _arguments(call: Call) -> list[str]:
    feedback = call.folder / "feedback"
    if not call.later_pass:
        remove_tree(feedback)
        feedback.mkdir()
    return [str(call.input.absolute()), str(call.answer.absolute()), f"{feedback}/", *call.args]


def _reply(call: Call, facts: Facts, stdout: bytes) -> Reply:
    feedback = call.folder / "feedback"
    written = start_of(feedback / "judgemessage.txt") or start_of(feedback / "teammessage.txt")
    reply = Reply(_VERDICTS.get(facts.exit_code), written or facts.stderr or stdout)
    if (next_input := feedback / "nextpass.in").is_file():
        if reply.verdict == "WA":
            return reply._replace(refusal="wrote nextpass.in for an output that it rejects")
        return reply._replace(next_input=next_input)
    names = [name for name in _SCORE_FILES if (feedback / name).is_file()]
    if not names or reply.verdict is None:
        return reply
    if len(names) > 1:
        return reply._replace(refusal=f"wrote both {' and '.join(names)}")
    (name,) = names
    if reply.verdict != "AC":
        return reply._replace(refusal=f"wrote {name} for an output that it rejects")
    text = start_of(feedback / name)
    if (value := number_in(text)) is None:
        return reply._replace(refusal=f"wrote {name}, which must hold one number, not '{clip(escape(text), 40)}'")
    return reply._replace(credit=Credit(value, _SCORE_FILES[name]))


PROTOCOL = Protocol(_arguments, _reply)
