"""A program that opens an input file which is not there, and goes on without a word."""

from __future__ import annotations

import re
from collections.abc import Iterator

from judge.diagnosis.failed_run import FailedRun
from judge.grading import io_files
from judge.model.rules import IoFiles
from judge.results import Finding

_QUOTED_NAME = re.compile(rb"""(?i)["'](\w[\w.-]*\.(?:in|inp|txt))["']""")


def findings(failed: FailedRun) -> Iterator[Finding]:
    """The name alone proves nothing, since it is often behind `#ifdef LOCAL`. Passing with that file does."""
    problem, result = failed.grader.problem, failed.result
    if (
        problem.judging.io_files
        or problem.judging.interactor
        or result.verdict not in ("WA", "RE")
        or not failed.worth_a_rerun
    ):
        return
    if not failed.case.answered:
        return
    text = b"\n".join(path.read_bytes() for path in failed.own_files().values())
    names = (name.decode() for name in _QUOTED_NAME.findall(text))
    given = next((name for name in names if io_files.partner(name, 0)), None)
    if given is None:
        return
    for files in (IoFiles(given, ""), IoFiles(given, io_files.partner(given, 0))):
        if _passes_with(failed, files):
            yield Finding("files", f"this case passes with {io_files.flag(files)}")
            return


def _passes_with(failed: FailedRun, files: IoFiles) -> bool:
    grader = failed.grader.under(failed.grader.problem.with_judging(io_files=files))
    name, program, case = failed.solution.name, failed.program, failed.case
    return failed.session.pool.call(lambda worker: grader.attempt(worker, name, program, case))[0].verdict == "AC"
