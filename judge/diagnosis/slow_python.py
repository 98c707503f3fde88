"""A slow Python program: the lines where it spends its time, and whether PyPy is fast enough."""

from __future__ import annotations

import re
import sys
import time
from collections import Counter
from collections.abc import Iterator
from contextlib import closing

from judge.diagnosis.failed_run import FailedRun, source_line
from judge.grading.io_files import written
from judge.languages.table import BUILT_IN
from judge.languages.toolchain import CompileError, Unavailable, installation
from judge.model.cases import Case
from judge.process.worker import OVERRUN, Program, Worker
from judge.results import Finding, Result
from judge.text import escape

_MOST_SECONDS = 3.0
_LINES = 3
_PYPY_SECONDS = 10.0  # after this long, no more cases are started
_SAMPLES = "judge-samples"
# Python imports this as it starts. faulthandler writes the stack from inside the signal, so it sees the
# true line even in a long call such as `x in list`; a handler written in Python would run a line later.
_SITECUSTOMIZE = f"""\
import atexit, faulthandler, os, signal
samples = os.open({_SAMPLES!r}, os.O_WRONLY | os.O_CREAT | os.O_APPEND)
faulthandler.register(signal.SIGPROF, samples, all_threads=False)
signal.setitimer(signal.ITIMER_PROF, 0.004, 0.004)
atexit.register(signal.setitimer, signal.ITIMER_PROF, 0)
"""


def hottest_lines(failed: FailedRun) -> Iterator[Finding]:
    if failed.result.cause != "cpu" or failed.program.language not in ("python", "pypy") or not failed.worth_a_rerun:
        return
    failed.session.progress("looking for the hottest lines")
    samples, seconds = failed.session.pool.call(lambda worker: _sample(worker, failed))
    files, stacks = failed.own_files(), samples.split(b"Stack (most recent call first):")[1:]
    counts: Counter[tuple[str, int]] = Counter()
    # faulthandler escapes all that is not ASCII.
    names = {name.encode("ascii", "backslashreplace"): name for name in files}
    for stack in stacks:  # time in a library counts for the line that called it
        frames = re.finditer(rb'File "(?:.*/)?(.*)", line (\d+)', stack)
        if frame := next((frame for frame in frames if frame[1] in names), None):
            counts[names[frame[1]], int(frame[2])] += 1
    lines = tuple(
        f"{count / len(stacks):4.0%}  {failed.place(files[name], line)}  {source_line(files[name], line)}"
        for (name, line), count in counts.most_common(_LINES)
        if count >= len(stacks) / 20
    )
    if lines:
        where = "" if failed.on_cpython else " under CPython"
        yield Finding(f"hottest lines in the first {seconds:.1f} s{where}", "", lines)


def _sample(worker: Worker, failed: FailedRun) -> tuple[bytes, float]:
    """The stacks of one more run, and how long that was."""
    problem, program, folder = failed.grader.problem, failed.program, failed.session.pool.new_path()
    folder.mkdir()
    (folder / "sitecustomize.py").write_text(_SITECUSTOMIZE)
    path = ":".join(filter(None, (str(folder), program.environment.get("PYTHONPATH"))))
    program = program._replace(environment={**program.environment, "PYTHONPATH": path})
    needed = [str(folder)]
    if not failed.on_cpython:  # PyPy's compiled loops do not know their line
        program = program._replace(argv=(sys.executable, *program.argv[1:]))
        needed += installation(sys.executable, BUILT_IN["python"])
    if confinement := program.confinement:
        program = program._replace(confinement=confinement._replace(readable=(*confinement.readable, *needed)))
    limits = problem.limits._replace(seconds=min(problem.limits.seconds, _MOST_SECONDS) / OVERRUN)
    result = failed.again(worker, program, problem._replace(limits=limits))
    samples = written(worker, _SAMPLES)
    stacks = samples.read_bytes() if samples else b""
    return worker.with_own_names(stacks), result.cpu_seconds


def with_pypy(failed: FailedRun) -> Iterator[Finding]:
    if failed.result.cause != "cpu" or not failed.on_cpython or not failed.worth_a_rerun or not failed.case.answered:
        return
    session, limits = failed.session, failed.grader.problem.limits
    source = failed.solution.source._replace(language="pypy")
    session.progress("trying PyPy")
    try:
        program = session.pool.call(lambda worker: failed.rebuilt(worker, source, limits))
    except Unavailable:
        return
    except CompileError:
        yield Finding("with PyPy", "it does not compile")
        return
    cases = failed.grader.problem.cases
    others = [case for case in cases if case.name != failed.case.name] if failed.case in cases else []
    yield Finding("with PyPy", escape(_pypy_verdict(failed, program, [failed.case, *others])))


def _pypy_verdict(failed: FailedRun, program: Program, cases: list[Case]) -> str:
    """To pass the one case would prove little, so the others follow."""
    session, deadline = failed.session, time.monotonic() + _PYPY_SECONDS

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
    which = "every case" if len(cases) > 1 else "this case"
    if passed < len(cases):
        which = f"the {passed:,} of {len(cases):,} cases tried"
    tool = session.toolchain.languages["pypy"].tool
    return f"it passes {which}, in at most {slowest:.2f} s; --python {tool} uses it"
