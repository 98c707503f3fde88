"""Failures that may come from how the program is judged: it has another right answer, or wants a file."""

from __future__ import annotations

import re
from collections.abc import Iterator
from functools import partial

from judge.diagnosis.failed_run import FailedRun
from judge.grading import io_files
from judge.grading.excerpts import END_OF_FILE
from judge.model.rules import IoFiles
from judge.results import Finding

# Where one of these differs, the programs disagree on whether there is an answer at all.
_YES_OR_NO = re.compile(r"(?i)yes|no|-1|(im)?possible|true|false")
_NUMBER = re.compile(r"[-+.\deE]+")
_QUOTED_NAME = re.compile(rb"""(?i)["'](\w[\w.-]*\.(?:in|inp|txt))["']""")


def may_be_right(failed: FailedRun) -> bool:
    """The answer looks like something built (a row, a grid, a string), and the output is another such thing."""
    evidence, rules = failed.result.evidence, failed.case.comparison or failed.grader.problem.judging.comparison
    if failed.result.cause != "mismatch" or rules.official or rules.tolerant or failed.solution.expected:
        return False
    if not (evidence and (expected := evidence.expected) and (got := evidence.got)) or evidence.near_miss:
        return False
    if any(one.token == END_OF_FILE or _YES_OR_NO.fullmatch(one.token) for one in (expected, got)):
        return False
    lines = (expected.head + expected.token + expected.tail, *expected.after)
    has_row = any(len(line.split()) > 1 for line in lines)
    like_strings = len(expected.token) == len(got.token) > 1 and not _NUMBER.fullmatch(expected.token)
    return has_row or like_strings


def unread_file(failed: FailedRun) -> Iterator[Finding]:
    """A file's name in the source proves nothing, since it is often behind `#ifdef LOCAL`. Passing with it does."""
    problem = failed.grader.problem
    if problem.judging.io_files or problem.judging.interactor or not failed.case.answered:
        return
    if failed.result.verdict not in ("WA", "RE") or not failed.worth_a_rerun:
        return
    text = b"\n".join(path.read_bytes() for path in failed.own_files().values())
    names = (name.decode() for name in _QUOTED_NAME.findall(text))
    given = next((name for name in names if io_files.partner(name, 0)), None)
    if given is None:
        return
    for files in (IoFiles(given, ""), IoFiles(given, io_files.partner(given, 0))):
        again = partial(failed.again, program=failed.program, problem=problem.with_judging(io_files=files))
        if failed.session.pool.call(again).verdict == "AC":
            yield Finding("files", f"this case passes with {io_files.flag(files)}")
            return
