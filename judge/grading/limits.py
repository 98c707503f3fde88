"""The verdicts that follow from how a program ended, whatever it printed."""

from __future__ import annotations

import re

from judge.model import MIB
from judge.model.rules import Limits
from judge.process.worker import Facts
from judge.results import Crash, Decision

_OUT_OF_MEMORY = re.compile(
    rb"^MemoryError\b|java\.lang\.OutOfMemoryError(?!: unable to create)|std::bad_alloc|heap out of memory"
    rb"|^memory allocation of \d+ bytes failed|^fatal error: (runtime: )?out of memory|PYPY_GC_MAX",
    re.MULTILINE,
)


def broken_limit(facts: Facts, limits: Limits, allowance: int = 0) -> Decision | None:
    """None for a program that ended well, within its limits."""
    if facts.launch_error:
        return Decision("JE", "launch", facts.launch_error)
    if facts.written > limits.output:
        counting = ", counting stderr" if limits.counts_stderr else ""
        return Decision("OLE", "output", f"printed more than {limits.output / MIB:g} MiB{counting}")
    if facts.stopped_by == "disk":
        message = f"its scratch folder grew past {limits.output / MIB:g} MiB or holds too many files"
        return Decision("OLE", "disk", message)
    if facts.peak > limits.memory + allowance:
        message = f"reached {facts.peak / MIB:.0f} MiB; the limit is {limits.memory / MIB:g} MiB"
        return Decision("MLE", "memory", message)
    if not facts.clean and _OUT_OF_MEMORY.search(facts.stderr):
        return Decision("MLE", "memory", f"its runtime ran out of memory; the limit is {limits.memory / MIB:g} MiB")
    if facts.cpu > limits.seconds or facts.stopped_by == "cpu":
        used = "stopped after" if facts.stopped_by else "took"
        return Decision("TLE", "cpu", f"{used} {facts.cpu:.3f} s of CPU time; the limit is {limits.seconds:g} s")
    if facts.stopped_by == "idle":
        return Decision("TLE", "idle", f"idle: it used {facts.cpu:.2f} s of CPU time in {facts.wall:.1f} s")
    if facts.stopped_by == "wall":
        message = f"it got only {facts.cpu:.2f} s of CPU time in {facts.wall:.0f} s: the machine is too busy"
        return Decision("JE", "starved", message)
    return None if facts.clean else Decision("RE", "crash", facts.ending() + _likely_cause(facts, limits))


def _likely_cause(facts: Facts, limits: Limits) -> str:
    """For a crash that may be this machine's doing, and not the program's."""
    import resource
    import signal

    if b"\nModuleNotFoundError: " in facts.stderr:
        return " (--python names the interpreter to use)"
    cap = resource.getrlimit(resource.RLIMIT_STACK)[1]
    if facts.exit_code == -signal.SIGSEGV and 0 <= cap < limits.memory:
        return f" (this system caps the stack at {cap / MIB:.0f} MiB, below the memory limit: see `ulimit -Hs`)"
    return ""


def sanitizer_fault(facts: Facts) -> Decision | None:
    """A report is a failure even where the program went on, or it came from a child."""
    from judge.process.crash_reports import sanitizer_cause

    cause = sanitizer_cause(facts.stderr)
    return Decision("RE", "crash", f"a sanitizer reported {cause}") if cause else None


def crash_of(facts: Facts) -> Crash:
    from judge.process.crash_reports import sanitizer_cause

    if cause := sanitizer_cause(facts.stderr):  # they all exit with 1
        return Crash(facts.exit_code, re.split(r"[-+]?\d", cause)[0])
    exceptions = re.findall(rb"\b\w+(?:Error|Exception)\b", facts.stderr)
    return Crash(facts.exit_code, exceptions[-1].decode() if exceptions else "")
