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
        yield from session.pool.call(lambda worker: _with_sanitizers(worker, failed))
    elif report:
        located = _located(failed, report, "crashed at", "")
        yield from located[1:] if language and language.family == "python" else located  # its traceback has the source


def _report(result: Result) -> CrashReport | None:
    return result.evidence.report if result.evidence else None


def _with_sanitizers(worker: Worker, failed: FailedRun) -> list[Finding]:
    title, problem = "with sanitizers", failed.grader.problem
    limits = debug_limits(problem.limits)
    try:
        program = failed.rebuilt(worker, failed.solution.source, limits, debug=True)
    except CompileError as error:
        return [Finding(title, "it does not compile", tuple(str(error).split("\n")[:3]))]
    result = failed.again(worker, program, problem._replace(limits=limits))
    if report := _report(result):
        return _located(failed, report, title, f"{report.cause} at ") or [Finding(title, report.cause, report.lines)]
    if result.cause in ("crash", "cpu", "memory"):
        return [Finding(title, escape(f"no fault found; {result.verdict}: {result.message}"))]
    return [Finding(title, "no fault found; that build does not crash")]


def _located(failed: FailedRun, report: CrashReport, title: str, lead: str) -> list[Finding]:
    """The innermost place in the solution's own files with its callers, and `file:line: message` for an editor."""
    files = {name.rpartition(" ")[2]: path for name, path in failed.own_files().items()}  # as a frame has them
    own = [(files[name], line) for name, line in report.frames if name in files]
    if not own:
        return []
    (path, line), *callers = own
    place = failed.place(path, line)
    calls = (f"called from {failed.place(*call)}: {source_line(*call)}" for call in callers[:_CALLERS])
    lines = (f"{line} | {source_line(path, line)}", *calls)
    return [Finding(title, lead + place, lines), Finding(place, report.cause)]
