"""`validator input answer feedback/ [args] < output`: 42 accepts, and 43 rejects."""

from __future__ import annotations

from judge.files import remove_tree
from judge.grading.protocols import Call, Protocol, Reply, start_of
from judge.model import Verdict
from judge.process.worker import Facts

_VERDICTS: dict[int, Verdict] = {42: "AC", 43: "WA"}


def _arguments(call: Call) -> list[str]:
    feedback = call.folder / "feedback"
    remove_tree(feedback)
    feedback.mkdir()
    return [str(call.input.absolute()), str(call.answer.absolute()), f"{feedback}/", *call.args]


def _reply(call: Call, facts: Facts, stdout: bytes) -> Reply:
    feedback = call.folder / "feedback"
    written = start_of(feedback / "judgemessage.txt") or start_of(feedback / "teammessage.txt")
    return Reply(_VERDICTS.get(facts.exit_code), written or facts.stderr or stdout)


PROTOCOL = Protocol(_arguments, _reply)
