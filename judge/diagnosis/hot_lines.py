"""The lines where a slow Python program spends its time."""

from __future__ import annotations

import re
import sys
from collections import Counter
from collections.abc import Iterator

from judge.diagnosis.failed_run import FailedRun, source_line
from judge.grading.io_files import written
from judge.languages.table import BUILT_IN
from judge.languages.toolchain import installation
from judge.process.worker import OVERRUN, Worker
from judge.results import Finding

_MOST_SECONDS = 3.0
_LINES = 3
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


def findings(failed: FailedRun) -> Iterator[Finding]:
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
    grader = failed.grader.under(problem._replace(limits=limits))
    result, _ = grader.attempt(worker, failed.solution.name, program, failed.case)
    samples = written(worker, _SAMPLES)
    return worker.with_own_names(samples.read_bytes()) if samples else b"", result.cpu_seconds
