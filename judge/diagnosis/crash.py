"""Where a program crashed: from its own report, or from a second run with sanitizers."""

from __future__ import annotations

from collections.abc import Iterator

from judge.diagnosis.failed_run import FailedRun, source_line
from judge.languages.build import CompileError
from judge.process.worker import Worker
from judge.results import CrashReport, Finding, Result
from judge.session import debug_limits
from judge.text import escape

_CALLERS = 3


def findings(failed: FailedRun) -> Iterator[Finding]:
    if failed.result.cause != "crash":
        return
    session, report = failed.session, _report(failed.result)
    language = session.toolchain.languages.get(failed.program.language)
    sanitized = session.options.debug or (language and "-fsanitize" in language.compile)
    if language and "-fsanitize" in language.debug and not sanitized and failed.worth_a_rerun:
        session.progress("running it again with sanitizers")
        yield session.pool.call(lambda worker: _with_sanitizers(worker, failed))
    elif report and (located := _located(failed, report)):
        yield Finding("crashed at", *located)


def _report(result: Result) -> CrashReport | None:
    return result.evidence.report if result.evidence else None


def _with_sanitizers(worker: Worker, failed: FailedRun) -> Finding:
    title, session, problem = "with sanitizers", failed.session, failed.grader.problem
    limits, source = debug_limits(problem.limits), failed.solution.source
    try:
        program = session.builder.build(worker, source, limits, session.options.sandbox, debug=True, local=False)
    except CompileError as error:
        return Finding(title, "it does not compile", tuple(str(error).split("\n")[:3]))
    grader = failed.grader.under(problem._replace(limits=limits))
    result, _ = grader.attempt(worker, failed.solution.name, program, failed.case)
    report = _report(result)
    if report is None:
        how = escape(f"{result.verdict}: {result.message}") if result.cause in ("crash", "cpu", "memory") else ""
        return Finding(title, f"no fault found; {how or 'that build does not crash'}")
    if located := _located(failed, report):
        return Finding(title, f"{report.cause} at {located[0]}", located[1])
    return Finding(title, report.cause, report.lines)


def _located(failed: FailedRun, report: CrashReport) -> tuple[str, tuple[str, ...]] | None:
    """The innermost place in the solution's own files; then its source line, and who called it."""
    files = {name.rpartition(" ")[2]: path for name, path in failed.own_files().items()}  # as a frame has them
    own = [(files[name], line) for name, line in report.frames if name in files]
    if not own:
        return None
    (path, line), *callers = own
    calls = (f"called from {failed.place(*call)}: {source_line(*call)}" for call in callers[:_CALLERS])
    return failed.place(path, line), (f"{line} | {source_line(path, line)}", *calls)
