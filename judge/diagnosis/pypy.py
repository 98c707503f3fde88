"""Whether PyPy is fast enough where CPython is not."""

from __future__ import annotations

import time
from collections.abc import Iterator
from contextlib import closing

from judge.diagnosis.failed_run import FailedRun
from judge.languages.build import CompileError
from judge.languages.toolchain import Unavailable
from judge.model.cases import Case
from judge.process.worker import Program, Worker
from judge.results import Finding, Result
from judge.text import escape

_SECONDS = 10.0  # after this long, no more cases are started


def findings(failed: FailedRun) -> Iterator[Finding]:
    if failed.result.cause != "cpu" or not failed.on_cpython or not failed.worth_a_rerun or not failed.case.answered:
        return
    session, limits = failed.session, failed.grader.problem.limits
    source = failed.solution.source._replace(language="pypy")
    session.progress("trying PyPy")
    try:
        program = session.pool.call(
            lambda worker: session.builder.build(worker, source, limits, session.options.sandbox)
        )
    except Unavailable:
        return
    except CompileError:
        yield Finding("with PyPy", "it does not compile")
        return
    cases = failed.grader.problem.cases
    others = [case for case in cases if case.name != failed.case.name] if failed.case in cases else []
    yield Finding("with PyPy", escape(_verdict(failed, program, [failed.case, *others])))


def _verdict(failed: FailedRun, program: Program, cases: list[Case]) -> str:
    """To pass the one case would prove little, so the others follow."""
    session, deadline = failed.session, time.monotonic() + _SECONDS

    def grade(worker: Worker, case: Case) -> Result:
        return failed.grader.attempt(worker, failed.solution.name, program, case)[0]

    slowest, passed = 0.0, 0
    with closing(session.pool.map(grade, cases)) as results:
        for result in results:
            if result.verdict != "AC":
                return f"it fails too: {result.verdict} on {result.case}: {result.message}"
            slowest, passed = max(slowest, result.cpu_seconds), passed + 1
            if time.monotonic() > deadline:
                break
    which = f"the {passed:,} of {len(cases):,} cases tried" if passed < len(cases) else "every case"
    tool = session.toolchain.languages["pypy"].tool
    return f"it passes {which if len(cases) > 1 else 'this case'}, in at most {slowest:.2f} s; --python {tool} uses it"
