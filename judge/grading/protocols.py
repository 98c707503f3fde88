"""The ways to call a checker or an interactor, and to read its verdict."""

from __future__ import annotations

import re
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import NamedTuple

from judge.files import remove_tree
from judge.model import Verdict
from judge.model.cases import PointsUnit
from judge.process.worker import Facts
from judge.results import Credit
from judge.text import clip, escape


class Call(NamedTuple):
    """What a checker or an interactor is asked about."""

    input: Path
    output: Path
    answer: Path
    args: Sequence[str]
    folder: Path  # the protocol may keep files of its own here
    later_pass: bool = False  # those files are from earlier passes of the same case


class Reply(NamedTuple):
    verdict: Verdict | None  # None: it gave no verdict that the protocol knows
    said: bytes
    refusal: str = ""  # why the judge cannot use a reply that the protocol does know
    credit: Credit | None = None  # only with AC; credit.py decides whether it stays AC
    next_input: Path | None = None


class Convention(NamedTuple):
    """One protocol."""

    arguments: Callable[[Call], list[str]]  # also prepares the files that they name
    reply: Callable[[Call, Facts, bytes], Reply]  # given how it ended, and the start of its stdout
    # Its interactors are known to crash on the early end of input that a failed solution leaves them.
    crashes_on_early_end: bool = False


def number_in(text: bytes) -> float | None:
    """None unless it is one finite decimal number."""
    found = re.fullmatch(rb"\s*[-+]?(\d{1,99}(\.\d*)?|\.\d+)([eE][-+]?0?\d\d?)?\s*", text)
    return float(text) if found else None


def start_of(path: Path) -> bytes:
    """Empty for a missing file."""
    try:
        with open(path, "rb") as file:
            return file.read(1 << 16)
    except FileNotFoundError:
        return b""


# testlib: `checker input output answer`. The exit status is the verdict, and the message is on stderr.

_TESTLIB_VERDICTS: dict[int, Verdict] = {0: "AC", 1: "WA", 2: "WA", 4: "WA", 8: "WA"}  # 4: extra output, 8: early end
_POINTS = 7
# _pc(n) exits with n, or 50 + n, which may be any other verdict's status. Only its message tells.
_PARTIAL = re.compile(rb"partially correct(?: \((\d{1,9})\))?")
_POINTS_GIVEN = re.compile(rb"^(?:\x1b\[[\d;]*m)*points (?:\x1b\[[\d;]*m)*([-+.\w]+)", re.MULTILINE)
# Runtimes that exit with 1 or 2 on an uncaught error, which would read as a wrong answer.
_CRASH = re.compile(
    rb"^(Traceback \(most recent call last\):|Exception in thread |goroutine \d+ \[|Node\.js v\d"
    rb"|(Syntax|Indentation|Tab)Error: |Error: Could not find or load|/[^:\n]*: (line )?\d+: [Ss]yntax error)",
    re.MULTILINE,
)
# Checkers written for CMS and other judges always exit with 0, and print the verdict or a score from 0 to 1.
_REJECTION = re.compile(rb"\s*(WA\b|(?i:wrong[ _-]?answer\b|wrong\W*\Z|incorrect\W*\Z|translate:(wrong|partial)))")
_LOST_SCORE = re.compile(rb"\s*(0(\.\d*)?|False)\s*")


def _three_files(call: Call) -> list[str]:
    return [str(path.absolute()) for path in (call.input, call.output, call.answer)]


def _after_own_verdict(said: bytes, found: re.Match[bytes]) -> bool:
    """What follows a verdict is no word of the checker's own: it may quote the solution's output."""
    return bool(re.search(rb"(?m)^(ok|wrong) ", said[: found.start()]))


def _crashed(facts: Facts) -> bool:
    found = _CRASH.search(facts.stderr)
    return facts.exit_code < 0 or bool(facts.exit_code and found and not _after_own_verdict(facts.stderr, found))


def _testlib_reply(call: Call, facts: Facts, stdout: bytes) -> Reply:
    verdict, said = _TESTLIB_VERDICTS.get(facts.exit_code), facts.stderr or stdout
    if (partial := _PARTIAL.search(said)) and not _after_own_verdict(said, partial):
        share = int(partial[1] or 0)
        if facts.exit_code in (share % 256, (share + 50) % 256):
            return Reply("AC", said, credit=Credit(share, passes="never"))
    if facts.exit_code == _POINTS:
        given = _POINTS_GIVEN.search(said)
        if not given or (points := number_in(given[1])) is None:
            return Reply(None, said, "exited with 7, but its message does not start with `points` and a number")
        return Reply("AC", said, credit=Credit(points, passes="if full"))
    if _crashed(facts):
        return Reply(None, said)
    if verdict == "AC" and (words := _rejection_in(stdout, facts.stderr)):
        advice = "in the testlib protocol only the exit status counts, and 1 rejects"
        return Reply(None, said, f"exited with 0, yet said '{clip(escape(words), 40)}'; {advice}")
    return Reply(verdict, said)


def _rejection_in(stdout: bytes, stderr: bytes) -> bytes:
    if _LOST_SCORE.fullmatch(stdout) and not stderr.startswith(b"ok "):
        return stdout.strip()
    return next((said.strip().splitlines()[0] for said in (stdout, stderr) if _REJECTION.match(said)), b"")


# Kattis: `validator input answer feedback/ [args] < output`. 42 accepts, and 43 rejects.

_KATTIS_VERDICTS: dict[int, Verdict] = {42: "AC", 43: "WA"}
_SCORE_FILES: dict[str, PointsUnit] = {"score.txt": "absolute", "score_multiplier.txt": "fraction"}


def _kattis_arguments(call: Call) -> list[str]:
    feedback = call.folder / "feedback"
    if not call.later_pass:
        remove_tree(feedback)
        feedback.mkdir()
    return [str(call.input.absolute()), str(call.answer.absolute()), f"{feedback}/", *call.args]


def _kattis_reply(call: Call, facts: Facts, stdout: bytes) -> Reply:
    feedback = call.folder / "feedback"
    written = start_of(feedback / "judgemessage.txt") or start_of(feedback / "teammessage.txt")
    reply = Reply(_KATTIS_VERDICTS.get(facts.exit_code), written or facts.stderr or stdout)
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


def _cph_reply(call: Call, facts: Facts, stdout: bytes) -> Reply:
    """`checker input output`, as the editor extension calls it: exit status 0 accepts."""
    if _crashed(facts):
        return Reply(None, facts.stderr)
    return Reply("WA" if facts.exit_code else "AC", stdout or facts.stderr)


def _function_reply(call: Call, facts: Facts, stdout: bytes) -> Reply:
    """check_launcher.py gives only these statuses, so nothing is read into a reason's words."""
    return Reply(_TESTLIB_VERDICTS.get(facts.exit_code), facts.stderr or stdout)


CONVENTIONS = {
    "testlib": Convention(_three_files, _testlib_reply, crashes_on_early_end=True),
    "polygon": Convention(lambda call: [*_three_files(call), *call.args], _testlib_reply),
    "kattis": Convention(_kattis_arguments, _kattis_reply),
    "cph": Convention(lambda call: _three_files(call)[:2], _cph_reply),
    "function": Convention(_three_files, _function_reply),
    "both": Convention(_three_files, _testlib_reply),
}
