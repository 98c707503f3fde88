"""One run with nothing to compare, whose streams pass through the judge as they come.

They pass through, and are not handed over, so that the judge can keep a copy and hold the output limit.
"""

from __future__ import annotations

import os
import select
import termios
from collections.abc import Callable
from contextlib import ExitStack, suppress
from typing import BinaryIO, NamedTuple

from judge.grading import io_files
from judge.grading.jury import Jury, Ruling
from judge.grading.modes.batch import ended
from judge.model import MIB, JudgeError
from judge.model.cases import Case
from judge.model.rules import IoFiles
from judge.process.worker import OVERRUN, Facts, Program, Worker
from judge.results import WHOLE_BYTES

_CHUNK = 1 << 16
_MOST_INPUT = 256 * MIB


def record_input(file: BinaryIO, data: bytes) -> None:
    """A stream is kept, to be saved or to run again, and an endless one must not fill the disk."""
    file.write(data)
    if file.tell() > _MOST_INPUT:
        raise JudgeError(f"stdin holds more than {_MOST_INPUT // MIB} MiB; name a file as INPUT")


class Outlet(NamedTuple):
    """Where one of the program's streams goes."""

    write: Callable[[bytes], None]
    terminal: bool  # the program then gets a terminal too, so that it prints line by line


class Live(NamedTuple):
    """Its `run_case` is a mode, which leaves the output in the worker's file, as the others do."""

    stdout: Outlet
    stderr: Outlet | None  # None: with stdout, which keeps their order exactly
    keyboard: int | None  # a terminal or a pipe to read while it runs, into the case's input

    def run_case(self, jury: Jury, worker: Worker, program: Program, case: Case) -> Ruling:
        limits, files = jury.problem.limits, jury.problem.judging.io_files or IoFiles("", "")
        program = program._replace(snapshot=None)  # a save while the user types spoils no verdict
        program = io_files.in_scratch(program, files) if any(files) else program
        copies = {files.input: case.input} if files.input else {}
        with ExitStack() as stack:
            carrier = _Carrier(worker, limits.output, stack)
            with ExitStack() as handed_over:
                if self.keyboard is None:
                    stdin = os.open(os.devnull if files.input else case.input, os.O_RDONLY)
                else:
                    stdin = carrier.feed(self.keyboard, stack.enter_context(open(case.input, "wb")))
                stdout = carrier.carry(self.stdout, is_stdout=True, is_stderr=self.stderr is None)
                stderr = carrier.carry(self.stderr, is_stderr=True) if self.stderr else os.dup(stdout)
                for end in (streams := (stdin, stdout, stderr)):
                    handed_over.callback(os.close, end)
                # As an interactive run it may wait for ever, since a person may be typing or reading.
                worker.start(
                    program,
                    limits,
                    streams,
                    case.args,
                    files=case.files,
                    copies=copies,
                    overrun=OVERRUN,
                    interactive=True,
                )
            facts = carrier.run()
        run = ended(jury.problem, worker, program, case, facts)
        advice = "" if any(files) else io_files.advice(worker, facts)
        message = "; ".join(filter(None, (run.decision.message, advice)))
        return run._replace(decision=run.decision._replace(message=message))


class _Carrier:
    """Moves bytes between the user and one program, until that ends."""

    def __init__(self, worker: Worker, output_limit: int, stack: ExitStack) -> None:
        self._worker, self._output_limit, self._stack = worker, output_limit, stack
        self._output = stack.enter_context(open(worker.output, "wb"))  # noqa: SIM115
        self._stderr = bytearray()
        self._readers: dict[int, Callable[[bytes], None]] = {}  # each is called with b"" at its end
        self._keyboard: int | None = None
        self._stdin: BinaryIO | None = None
        self._typed = b""  # not yet passed on

    def feed(self, keyboard: int, record: BinaryIO) -> int:
        """Returns the program's end of its stdin."""
        theirs, ours = os.pipe()
        os.set_blocking(ours, False)
        self._stdin = stdin = self._stack.enter_context(open(ours, "wb", buffering=0))  # noqa: SIM115

        def heard(data: bytes) -> None:
            record_input(record, data)
            self._typed = data
            if not data:
                stdin.close()

        self._keyboard, self._readers[keyboard] = keyboard, heard
        return theirs

    def carry(self, outlet: Outlet, *, is_stdout: bool = False, is_stderr: bool = False) -> int:
        """Returns the program's end of one of its outputs."""
        ours, theirs = os.openpty() if outlet.terminal else os.pipe()
        self._stack.callback(os.close, ours)
        if outlet.terminal:
            settings = termios.tcgetattr(theirs)
            settings[1] &= ~termios.OPOST  # or each LF becomes CRLF
            termios.tcsetattr(theirs, termios.TCSANOW, settings)

        def heard(data: bytes) -> None:
            outlet.write(data)
            if is_stderr:
                self._stderr += data
                del self._stderr[:-WHOLE_BYTES]
            if is_stdout:
                self._output.write(data)
                if self._output.tell() > self._output_limit:
                    self._worker.stop_program()

        self._readers[ours] = heard
        return theirs

    def run(self) -> Facts:
        supervisor = self._worker.socket.fileno()
        while True:
            # The next input is read only when the last has gone in, so an endless pipe takes no memory.
            sources = [source for source in self._readers if not (self._typed and source == self._keyboard)]
            sinks = [self._stdin] if self._typed and self._stdin else []
            readable, writable, _ = select.select([*sources, supervisor], sinks, [])
            if supervisor in readable:
                break
            for source in reversed(readable):  # stderr first: it mostly leads up to what is printed
                self._read(source)
            for stdin in writable:
                try:
                    self._typed = self._typed[stdin.write(self._typed) or 0 :]
                except BrokenPipeError:  # it has closed its stdin
                    self._typed = b""
                    self._readers = {end: heard for end, heard in self._readers.items() if end != self._keyboard}
        facts = self._worker.finish()
        for source in [source for source in reversed(self._readers) if source != self._keyboard]:
            while source in self._readers and select.select([source], [], [], 1)[0]:
                self._read(source)
        return self._worker.with_stderr(facts._replace(written=self._output.tell()), self._stderr)

    def _read(self, source: int) -> None:
        data = b""
        with suppress(OSError):  # a terminal's way to end
            data = os.read(source, _CHUNK)
        self._readers[source](data)
        if not data:
            del self._readers[source]
