"""`checker input output answer`: the exit status is the verdict, and the message is on stderr."""

from __future__ import annotations

import re

from judge.grading.protocols import Call, Protocol, Reply, number_in
from judge.model import Verdict
from judge.process.worker import Facts
from judge.results import Credit
from judge.text import clip, escape

_VERDICTS: dict[int, Verdict] = {0: "AC", 1: "WA", 2: "WA", 4: "WA", 8: "WA"}  # 4: extra output, 8: early end
_POINTS = 7
# _pc(n) exits with n, or 50 + n, which may be any other verdict's status. Only its message tells.
_PARTIAL = re.compile(rb"partially correct(?: \((\d{1,9})\))?")
_POINTS_GIVEN = re.compile(rb"^(?:\x1b\[[\d;]*m)*points (?:\x1b\[[\d;]*m)*([-+.\w]+)", re.MULTILINE)
# Runtimes that exit with 1 or 2 on an uncaught error, which would read as a wrong answer.
CRASH = re.compile(
    rb"^Traceback \(most recent call last\):|^Exception in thread |^goroutine \d+ \[|^Node\.js v\d"
    rb"|^(?:Syntax|Indentation|Tab)Error: |^Error: Could not find or load|: \d+: Syntax error|: syntax error near",
    re.MULTILINE,
)
# Checkers written for CMS and other judges always exit with 0, and print the verdict or a score from 0 to 1.
_REJECTION = re.compile(rb"\s*(WA\b|(?i:wrong[ _-]?answer\b|wrong\W*\Z|incorrect\W*\Z|translate:(wrong|partial)))")
_LOST_SCORE = re.compile(rb"\s*(0(\.\d*)?|False)\s*")


def arguments(call: Call) -> list[str]:
    return [str(path.absolute()) for path in (call.input, call.output, call.answer)]


def _reply(call: Call, facts: Facts, stdout: bytes) -> Reply:
    verdict, said = _VERDICTS.get(facts.exit_code), facts.stderr or stdout
    # Not after a verdict of its own: a checker may quote the solution's output.
    if (partial := _PARTIAL.search(said)) and not re.search(rb"(?m)^(ok|wrong) ", said[: partial.start()]):
        share = int(partial[1] or 0)
        if facts.exit_code in (share % 256, (share + 50) % 256):
            return Reply("AC", said, credit=Credit(share, passes="never"))
    if facts.exit_code == _POINTS:
        given = _POINTS_GIVEN.search(said)
        if not given or (points := number_in(given[1])) is None:
            return Reply(None, said, "exited with 7, but its message does not start with `points` and a number")
        return Reply("AC", said, credit=Credit(points, passes="if full"))
    if verdict == "WA" and CRASH.search(facts.stderr):
        return Reply(None, said)
    if verdict == "AC" and (words := _rejection_in(stdout, facts.stderr)):
        advice = "in the testlib protocol only the exit status counts, and 1 rejects"
        return Reply(None, said, f"exited with 0, yet said '{clip(escape(words), 40)}'; {advice}")
    return Reply(verdict, said)


def _rejection_in(stdout: bytes, stderr: bytes) -> bytes:
    if _LOST_SCORE.fullmatch(stdout) and not stderr.startswith(b"ok "):
        return stdout.strip()
    return next((said.strip().splitlines()[0] for said in (stdout, stderr) if _REJECTION.match(said)), b"")


PROTOCOL = Protocol(arguments, _reply, crashes_on_early_end=True)
