"""`checker input output`, as the cph editor extension calls it: exit status 0 accepts."""

from __future__ import annotations

from judge.grading.protocols import Call, Protocol, Reply
from judge.grading.protocols.testlib import CRASH
from judge.process.worker import Facts


def _arguments(call: Call) -> list[str]:
    return [str(call.input.absolute()), str(call.output.absolute())]


def _reply(call: Call, facts: Facts, stdout: bytes) -> Reply:
    if facts.exit_code < 0 or (facts.exit_code and CRASH.search(facts.stderr)):
        return Reply(None, facts.stderr)
    return Reply("WA" if facts.exit_code else "AC", stdout or facts.stderr)


PROTOCOL = Protocol(_arguments, _reply)
