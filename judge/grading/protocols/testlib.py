"""`checker input output answer`: the exit status is the verdict, and the message is on stderr."""

from __future__ import annotations

import re

from judge.grading.protocols import Call, Protocol, Reply
from judge.model import Verdict
from judge.process.worker import Facts

_VERDICTS: dict[int, Verdict] = {0: "AC", 1: "WA", 2: "WA", 4: "WA", 8: "WA"}  # 4: extra output, 8: early end
_POINTS = 7
# Runtimes that exit with 1 or 2 on an uncaught error, which would read as a wrong answer.
_CRASH = re.compile(
    rb"^Traceback \(most recent call last\):|^Exception in thread |^goroutine \d+ \[|^Node\.js v\d"
    rb"|^(?:Syntax|Indentation|Tab)Error: |^Error: Could not find or load|: \d+: Syntax error|: syntax error near",
    re.MULTILINE,
)


def arguments(call: Call) -> list[str]:
    return [str(path.absolute()) for path in (call.input, call.output, call.answer)]


def _reply(call: Call, facts: Facts, stdout: bytes) -> Reply:
    verdict, said = _VERDICTS.get(facts.exit_code), facts.stderr or stdout
    if facts.exit_code == _POINTS:
        return Reply(None, said, "gave points; scoring is not supported")
    if verdict == "WA" and _CRASH.search(facts.stderr):
        return Reply(None, said)
    return Reply(verdict, said)


PROTOCOL = Protocol(arguments, _reply, crashes_on_early_end=True)
