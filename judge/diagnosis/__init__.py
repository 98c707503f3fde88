"""Why did it fail? Each way of finding out may run the case again.

That takes time, so it is done only for a failure that is shown. The verdict never changes.
"""

from __future__ import annotations

from collections.abc import Iterator

from judge.diagnosis import crash, hints, slow_python
from judge.diagnosis.failed_run import FailedRun
from judge.model import JudgeError
from judge.results import Finding


def diagnose(failed: FailedRun) -> Iterator[Finding]:
    if failed.program.warnings:
        yield Finding("compiler warnings", "", tuple(failed.program.warnings.split("\n")))
    for findings in (crash.findings, hints.unread_file, slow_python.hottest_lines, slow_python.with_pypy):
        try:
            yield from findings(failed)
        except (JudgeError, OSError) as error:  # the verdict and the exit status stand
            failed.session.note(f"could not look further into the failure: {error}")
