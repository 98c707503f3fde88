"""Telling a wrong answer that may be another right one."""

from __future__ import annotations

import re

from judge.diagnosis.failed_run import FailedRun
from judge.grading.excerpts import END_OF_FILE

# Where one of these differs, the programs disagree on whether there is an answer at all.
_YES_OR_NO = re.compile(r"(?i)yes|no|-1|(im)?possible|true|false")
_NUMBER = re.compile(r"[-+.\deE]+")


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
