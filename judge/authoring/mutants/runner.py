"""Runs other code in a script's place: `runner.py SCRIPT CODE PROBES BATCH [ARGUMENT ...]`.

This file is run by the solution's own interpreter, so it imports nothing of the judge. It is the same
script for every mutant, which lets them all be forked from one warm process.

PROBES, unless empty, is a file with a byte for each statement, which the code sets as it goes.
BATCH, unless empty, is a file of inputs. They all run in this one process, ten times as cheaply as by
forking. One run could affect the next, so a batch only says which inputs deserve a real run.
"""

from __future__ import annotations

import atexit
import builtins
import marshal
import mmap
import os
import signal
import sys
import time
import zlib
from types import CodeType, ModuleType

MOST_DIFFERENCES = 60


def compiled(path: str, script: str) -> CodeType:
    """Compiling takes longer than a small test does, so it is done once."""
    if not os.path.exists(path + "c"):
        with open(path, "rb") as source, open(f"{path}.{os.getpid()}", "wb") as draft:
            marshal.dump(compile(source.read(), script, "exec", dont_inherit=True), draft)
        os.replace(draft.name, path + "c")
    with open(path + "c", "rb") as file:
        code: CodeType = marshal.loads(file.read())
    return code


def execute(code: CodeType) -> None:
    """Run the code as the main module, up to where an interpreter would exit."""
    module = sys.modules["__main__"] = ModuleType("__main__")
    vars(module).update(__file__=code.co_filename, __builtins__=builtins)
    try:
        exec(code, vars(module))
    except SystemExit as ending:
        if ending.code:
            raise
    if threading := sys.modules.get("threading"):
        for thread in threading.enumerate():
            if not thread.daemon and thread is not threading.current_thread():
                thread.join()
    atexit._run_exitfuncs()
    vars(module).clear()  # closes the files that it left open


def output_of(code: CodeType, data: bytes, given: int, printed: int) -> int | None:
    """A checksum of what the code prints, or None if it fails."""
    for descriptor, content, number in (given, data, 0), (printed, b"", 1):
        os.ftruncate(descriptor, len(content))
        os.pwrite(descriptor, content, 0)
        os.lseek(descriptor, 0, os.SEEK_SET)
        os.dup2(descriptor, number)
    sys.stdin = open(0, encoding="utf-8", closefd=False)  # noqa: SIM115
    sys.stdout = stdout = open(1, "w", encoding="utf-8", closefd=False)  # noqa: SIM115
    try:
        execute(code)
        for stream in sys.stdout, stdout:
            if not stream.closed:
                stream.flush()
    except BaseException:
        return None
    return zlib.crc32(os.pread(printed, os.fstat(printed).st_size, 0))


def run_batch(code: CodeType, path: str, reached: bytearray) -> None:
    """For each input, print a line as it starts, and end it with a checksum, seconds and probes."""
    with open(path, "rb") as file:
        budget, jobs = marshal.loads(file.read())
    report = os.dup(1)
    given, printed = (os.open(name, os.O_RDWR | os.O_CREAT) for name in (".given", ".printed"))
    vars(os)["_exit"] = sys.exit
    differences = 0
    for data, expected, seconds in jobs:
        reached[:] = bytes(len(reached))
        os.write(report, b"\n")
        started = time.process_time()
        signal.setitimer(signal.ITIMER_PROF, seconds)  # its signal ends the process
        checksum = output_of(code, data, given, printed)
        signal.setitimer(signal.ITIMER_PROF, 0)
        took = time.process_time() - started
        os.write(report, f"{checksum} {took} {reached.hex()}".encode())
        budget -= took
        differences += expected not in (None, checksum)
        if budget < 0 or differences == MOST_DIFFERENCES:
            return


def main() -> None:
    _, script, path, probes, batch, *arguments = sys.argv
    sys.argv = [script, *arguments]
    if sys.path[0] == os.path.dirname(os.path.realpath(__file__)):
        sys.path[0] = os.path.dirname(os.path.realpath(script))
    code = compiled(path, script)
    if batch:
        reached = vars(builtins)["__reached__"] = bytearray(os.path.getsize(probes) if probes else 0)
        run_batch(code, batch, reached)
        return
    if probes:
        vars(builtins)["__reached__"] = mmap.mmap(os.open(probes, os.O_RDWR), 0)
    execute(code)


if __name__ == "__main__":
    main()
