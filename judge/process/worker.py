"""The judge's side of running a program: a worker has a private folder and a supervisor."""

from __future__ import annotations

import _socket
import os
import re
import threading
from collections.abc import Callable, Mapping, Sequence
from contextlib import suppress
from pathlib import Path
from typing import TYPE_CHECKING, Any, NamedTuple

from judge.files import make_empty_folder
from judge.model import JudgeError
from judge.model.rules import Limits
from judge.process.supervisor import channel, linux
from judge.process.supervisor import start as supervisor_start

if TYPE_CHECKING:
    from judge.process.forked import WarmSupervisors

OVERRUN = 2.0  # a program may run this many times its CPU limit, which tells a near miss from a hopeless one
# Python, Java and Rust report a thread's uncaught error, and exit with 0.
_DEAD_THREAD = rb"(?m)Exception in thread (.*:\nTraceback |\".*\" [\w.$]+)|^thread '(?!main').*'[ (\d)]* panicked at "


class Cancelled(Exception):
    """Nobody wants this worker's result any more."""


class SourceChanged(JudgeError):
    """A script was saved while it was being judged, so its results would be those of two programs."""


class Confinement(NamedTuple):
    readable: tuple[str, ...]
    may_fork: bool = False


class Program(NamedTuple):
    """A program that is ready to run."""

    argv: tuple[str, ...]
    folder: Path | None = None  # None: an empty scratch folder
    environment: Mapping[str, str] = {}
    files: Path | None = None  # copied into its working folder for each run
    allowance: int = 0  # bytes that its runtime needs on top of the memory limit
    confinement: Confinement | None = None
    language: str = ""  # empty for an executable or a ready command
    warnings: str = ""  # what its compiler said, escaped for display
    inputs: tuple[Path, ...] = ()  # the user's files that it was built from, the main one first
    aliases: tuple[tuple[str, str], ...] = ()  # names of the judge's making in its stderr, and the user's for each
    main_class: str = ""  # for Java
    snapshot: Callable[[], None] | None = None  # for a script: raises SourceChanged once a file of it has been saved
    warm: int = 0  # for a Python script that is forked, and not started: where it is in argv; see warm.py
    is_compiler: bool = False  # it is only held to its limits, which costs less, and the start of its stderr is kept


class Facts(NamedTuple):
    exit_code: int  # minus the signal, if one ended it
    cpu: float
    wall: float
    idle: float  # the part of the wall time in which it neither ran nor waited for a core
    peak: int
    written: int
    stopped_by: str  # cpu, idle, wall, memory, output, disk, threads, cancel, or empty
    stderr: bytes
    launch_error: str
    thread_died: bool = False  # of an uncaught error; the exit code is then 1, as from the main thread

    @property
    def clean(self) -> bool:
        return not (self.exit_code or self.stopped_by or self.launch_error)

    def ending(self) -> str:
        """How the program ended, in a few words."""
        if self.launch_error:
            return self.launch_error
        if self.stopped_by:
            limit = {"cpu": "time", "idle": "time", "wall": "time", "threads": "thread"}
            return f"stopped at its {limit.get(self.stopped_by, self.stopped_by)} limit"
        from judge.process.crash_reports import error_line

        how = "a thread crashed" if self.thread_died else f"exit status {self.exit_code}"
        if self.exit_code < 0:
            import signal

            names = {number.value: number.name for number in signal.Signals}
            how = f"killed by {names.get(-self.exit_code, f'signal {-self.exit_code}')}"
        return f"{how}: {said}" if (said := error_line(self.stderr)) else how


class Worker:
    def __init__(self, folder: Path) -> None:
        folder.mkdir()
        self.folder = folder
        self.output = folder / "output"
        self.cancelled = self._running = False
        self._partner: Worker | None = None
        self._program = Program(())  # the last that was started
        self._sending = threading.Lock()
        self._scratch = str(folder / "scratch")
        self._environment = supervisor_start.allowed_environment()
        self._sampling = linux.available()
        self._pid, self._own_socket = supervisor_start.take()
        self.socket = self._own_socket  # of the supervisor that runs the current program
        self._warm: WarmSupervisors | None = None
        with suppress(ConnectionError):  # finish() reports it
            channel.send(self.socket, str(folder.parent))

    @property
    def partner(self) -> Worker:
        """A second worker, for the interactor or checker that goes with this one's program."""
        if self._partner is None:
            self._partner = Worker(self.folder.with_name(self.folder.name + "b"))
        return self._partner

    def run(
        self,
        program: Program,
        limits: Limits,
        stdin: Path | str = os.devnull,
        args: Sequence[str] = (),
        *,
        output: Path | None = None,
        **options: Any,
    ) -> Facts:
        """Run a program to its end, with its stdout in `output` or else in `self.output`. See `start` for options."""
        output = output or self.output
        with suppress(FileNotFoundError):
            os.unlink(output)  # truncating instead would make ext4 flush the file to disk
        with open(stdin, "rb", buffering=0) as source, open(output, "wb", buffering=0) as sink:
            self.start(program, limits, (source.fileno(), sink.fileno()), args, **options)
        return self.finish()

    def start(
        self,
        program: Program,
        limits: Limits,
        streams: Sequence[int],
        args: Sequence[str] = (),
        *,
        files: Path | None = None,
        copies: Mapping[str, Path] = {},
        overrun: float = 1.0,
        interactive: bool = False,
    ) -> None:
        """`streams` are its stdin, its stdout and, if the facts need not hold it, its stderr.

        Its scratch folder starts with what the folder `files` holds, and with `copies` under their new names.
        """
        self._program = program
        make_empty_folder(self._scratch)
        if files or copies or program.files:
            import shutil

            for copied in filter(None, (program.files, files)):
                shutil.copytree(copied, self._scratch, dirs_exist_ok=True)
            for name, original in copies.items():
                shutil.copyfile(original, self.scratch / name)
        cpu, confinement = limits.seconds * overrun, program.confinement
        # Where idling can be seen, the wall limit is only a backstop for a starved machine.
        wall = 10 * cpu + 10 if self._sampling else cpu + limits.seconds + 1
        if interactive:  # only the judge knows whether it was waiting for the other side, or for a suspended judge
            wall = float("inf")
        job = {
            "argv": [*program.argv, *args],
            "folder": str(program.folder or self._scratch),
            "scratch": self._scratch,
            "environment": {**self._environment, "TMPDIR": self._scratch, **program.environment},
            "cpu": cpu,
            "idle": wall if interactive else limits.seconds + 1,
            "wall": wall,
            "memory": limits.memory + program.allowance,
            "output": limits.output,
            "disk": limits.output + sum(original.stat().st_size for original in copies.values()),
            "counts_stderr": limits.counts_stderr,
            "output_is_file": not interactive,
            "is_compiler": program.is_compiler,
            "confinement": confinement and (list(confinement.readable), [self._scratch], confinement.may_fork),
        }
        socket = self._socket_for(program, job)
        with self._sending:
            if self.cancelled:
                raise Cancelled
            self.socket = socket
            self._running = True
            with suppress(ConnectionError):  # finish() reports it
                channel.send(self.socket, job, streams)

    def _socket_for(self, program: Program, job: Mapping[str, Any]) -> _socket.socket:
        if not program.warm:
            return self._own_socket
        if self._warm is None:
            from judge.process.forked import WarmSupervisors

            self._warm = WarmSupervisors()
        return self._warm.socket_for(program.argv, program.warm, job) or self._own_socket

    def finish(self) -> Facts:
        self._running = False
        try:
            facts = Facts(*channel.receive(self.socket)[0])
        except (EOFError, ConnectionError):
            if not self.cancelled:
                raise JudgeError("the process that supervises programs was killed") from None
        if self.cancelled:
            raise Cancelled
        if self._program.snapshot:
            self._program.snapshot()
        return self.with_stderr(facts, facts.stderr) if facts.stderr else facts

    def with_stderr(self, facts: Facts, stderr: bytes | bytearray) -> Facts:
        """The last program's facts, with what follows from its stderr."""
        facts = facts._replace(stderr=self.with_own_names(bytes(stderr)))
        if facts.clean and b"thread " in stderr and re.search(_DEAD_THREAD, stderr):
            return facts._replace(exit_code=1, thread_died=True)
        return facts

    def with_own_names(self, text: bytes) -> bytes:
        """What the last program wrote, with the user's names for files that the judge has renamed."""
        for ours, theirs in self._program.aliases:
            text = text.replace(os.fsencode(ours), os.fsencode(theirs))
        return text

    def settle(self) -> None:
        """End a program that was started and never finished, so that its facts are not taken for the next one's."""
        if self._running:
            self.stop_program()
            with suppress(Cancelled, SourceChanged):
                self.finish()

    @property
    def scratch(self) -> Path:
        """The folder that the last program ran in, as that program left it."""
        return Path(self._scratch)

    def stop_program(self) -> None:
        with self._sending, suppress(OSError):
            channel.send(self.socket, None)

    def cancel(self) -> None:
        """Stop the running program and refuse new ones, until `resume`."""
        self.cancelled = True
        self.stop_program()
        if self._partner:
            self._partner.cancel()

    def resume(self) -> None:
        self.cancelled = False
        if self._partner:
            self._partner.resume()

    def hang_up(self) -> list[int]:
        """Tell the supervisors to clean up and end, and return their pids to wait for."""
        self.cancelled = True
        if self._warm:
            self._warm.close()
        with suppress(OSError):
            self._own_socket.shutdown(_socket.SHUT_RDWR)
        self._own_socket.close()
        return [self._pid, *(self._partner.hang_up() if self._partner else [])]
