"""A small, lasting process that starts programs, holds them to their limits and reports facts.

It is small because a child's peak memory starts at its parent's size. It is a separate process so that it
outlives a killed judge: the end of its socket tells it to kill everything and remove the scratch folder.
"""

from __future__ import annotations

import _signal  # type: ignore[import-not-found]  # the signal module imports enum, which is slow and large
import _socket
import os
import resource
import select
import sys
import time

from judge.files import remove_tree
from judge.process.supervisor import channel, launch, linux
from judge.process.supervisor.process_tree import ProcessTree, memory_in_use

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any, NoReturn

SAMPLE_SECONDS = 0.01
_SUSPENDED_SECONDS = 2  # a longer gap between samples means that this process was not running either
STDERR_KEPT = 128 << 10  # holds the whole of Java's report of a stack overflow
_MAXRSS_UNIT = 1 if sys.platform == "darwin" else 1024


def _quietly_kill(target: int) -> None:
    try:  # noqa: SIM105  contextlib would double this process's start-up
        os.kill(target, _signal.SIGKILL)
    except OSError:
        pass


class Supervisor:
    def __init__(self) -> None:
        os.closerange(3, 4096)
        self.socket = _socket.socket(fileno=0)
        self.child_exited, wakeup = os.pipe()
        os.set_blocking(wakeup, False)
        _signal.set_wakeup_fd(wakeup, warn_on_full_buffer=False)
        _signal.signal(_signal.SIGCHLD, lambda *_: None)
        _signal.signal(_signal.SIGTERM, lambda *_: self.socket.shutdown(_socket.SHUT_RDWR))
        launch.set_limit(resource.RLIMIT_CORE, 0)
        self.tree = ProcessTree() if linux.available() else None
        self.lifeline = launch.Lifeline() if self.tree else None
        if self.tree:
            linux.function("prctl")(linux.SET_CHILD_SUBREAPER, 1, 0, 0, 0)

    def serve(self) -> None:
        while True:
            job, descriptors = channel.receive(self.socket)
            if job:  # None is a cancellation, here one that came too late
                channel.send(self.socket, Run(self, job).complete(*descriptors))


class Run:
    """One program, from its start to the last of its descendants."""

    unwatched = 0.0  # seconds at its start in which it is not sampled

    def __init__(self, supervisor: Supervisor, job: dict[str, Any]) -> None:
        self.supervisor, self.job = supervisor, job
        self.pid = self.peak = 0
        self.exit_code: int | None = None
        self.reaped_cpu = self.sampled_cpu = self.idle = 0.0
        self.stderr, self.stderr_size = bytearray(), 0
        self.output: int | None = None

    def complete(self, stdin: int, stdout: int, own_stderr: int | None = None) -> tuple[Any, ...]:
        if self.job["confinement"]:
            from judge.process.supervisor import sandbox

            self.sandbox = sandbox
        errors, stderr = os.pipe()
        if own_stderr is not None:
            os.close(stderr)
            stderr = own_stderr
        started = time.monotonic()
        try:
            self._launch((stdin, stdout, stderr))
        except launch.LaunchError as error:
            for descriptor in (stdin, stdout, stderr, errors):
                os.close(descriptor)
            path, reason = self.job["argv"][0], str(error)
            if error.file_missing and os.path.exists(path):
                reason = "its interpreter is missing, or its #! line ends in CRLF"
            return 127, 0.0, 0.0, 0.0, 0, 0, "", b"", f"cannot start {path}: {reason}"
        self.output = stdout if self.job["output_is_file"] else None
        os.close(stdin)
        os.close(stderr)
        if self.output is None:
            os.close(stdout)
        try:
            stopped_by = self._watch(errors, started)
            wall = time.monotonic() - started
            if not stopped_by and self._fills_disk():
                stopped_by = "disk"
        finally:
            self._end_everything()
        os.set_blocking(errors, False)
        try:
            while self._drain(errors):
                pass
        except BlockingIOError:  # without /proc, a runaway child may still hold the pipe
            pass
        written = self._written()
        os.close(errors)
        if self.output is not None:
            os.close(stdout)
        cpu = max(self.reaped_cpu, self.sampled_cpu)
        return self.exit_code, cpu, wall, self.idle, self.peak, written, stopped_by, bytes(self.stderr), ""

    def _launch(self, streams: tuple[int, int, int]) -> None:
        job, lifeline = self.job, self.supervisor.lifeline
        if lifeline and not job["confinement"]:
            self.pid = launch.spawn(job, streams)
        else:
            self.pid = launch.fork(job, streams, spare_seconds=2 if lifeline else 1)
        if lifeline:
            lifeline.tie(self.pid)

    def _watch(self, errors: int, started: float) -> str:
        """Wait for the program to end, or return the limit that it hit."""
        supervisor = self.supervisor
        watched = [0, supervisor.child_exited, errors]
        sampled, interval = started + self.unwatched, SAMPLE_SECONDS * (10 if self.job["is_compiler"] else 1)
        while True:
            ready = select.select(watched, [], [], max(0, sampled + interval - time.monotonic()))[0]
            if errors in ready and not self._drain(errors):
                watched.remove(errors)
            if supervisor.child_exited in ready:
                os.read(supervisor.child_exited, 4096)
                self._reap()
                if self.exit_code is not None:
                    return ""
            if 0 in ready:
                channel.receive(supervisor.socket)
                return "cancel"
            now = time.monotonic()
            if now >= sampled + interval:
                started += max(0, now - sampled - _SUSPENDED_SECONDS)
                if now - started > self.job["wall"]:
                    return "wall" if supervisor.tree else "idle"
                if limit := self._sample(now - sampled):
                    return limit
                sampled = time.monotonic()

    def _sample(self, elapsed: float) -> str:
        job, tree = self.job, self.supervisor.tree
        if self._written() > job["output"]:
            return "output"
        if not tree:
            return ""
        processes = tree.descendants()
        cpu = self.reaped_cpu + sum(process.cpu for process in processes)
        # Waiting for a core is not idling, so a busy machine cannot cause this verdict.
        if cpu <= self.sampled_cpu and not any(process.state in b"RD" for process in processes):
            self.idle += min(elapsed, 10 * SAMPLE_SECONDS)
        self.sampled_cpu = max(self.sampled_cpu, cpu)
        memory = sum(process.resident for process in processes)
        if len(processes) > 1 and memory > (job["memory"] if job["is_compiler"] else self.peak):
            memory = memory_in_use(processes)
            if memory > self.peak:  # twice, because a fork or an exit during the first pass skews it
                memory = min(memory, memory_in_use(tree.descendants()))
        self.peak = max(self.peak, memory)
        if self.peak > job["memory"]:
            return "memory"
        if cpu > job["cpu"]:
            return "cpu"
        if job["confinement"] and sum(process.threads for process in processes) > self.sandbox.MOST_THREADS:
            return "threads"
        if self._fills_disk():
            return "disk"
        return "idle" if self.idle > job["idle"] else ""

    def _fills_disk(self) -> bool:
        job = self.job
        return bool(job["confinement"]) and self.sandbox.fills_disk(job["scratch"], self.pid, job["disk"])

    def _written(self) -> int:
        stdout_size = 0 if self.output is None else os.fstat(self.output).st_size
        return stdout_size + (self.stderr_size if self.job["counts_stderr"] else 0)

    def _drain(self, errors: int) -> bool:
        data = os.read(errors, 1 << 16)
        self.stderr_size += len(data)
        self.stderr += data
        if self.job["is_compiler"]:
            del self.stderr[STDERR_KEPT:]
        else:
            del self.stderr[:-STDERR_KEPT]
        return bool(data)

    def _reap(self) -> bool:
        """Collect every child that has ended, and say whether any is left."""
        while True:
            try:
                pid, status, usage = os.wait4(-1, os.WNOHANG)
            except ChildProcessError:
                return False
            if not pid:
                return True
            self.reaped_cpu += usage.ru_utime + usage.ru_stime
            self.peak = max(self.peak, usage.ru_maxrss * _MAXRSS_UNIT)
            if pid == self.pid:
                self.exit_code = -os.WTERMSIG(status) if os.WIFSIGNALED(status) else os.WEXITSTATUS(status)

    def _end_everything(self) -> None:
        _quietly_kill(-self.pid)
        if self.exit_code is None:
            _quietly_kill(self.pid)
        tree = self.supervisor.tree
        while self._reap():
            for process in tree.descendants() if tree else ():
                _quietly_kill(process.pid)
                if process.group != os.getpid():
                    _quietly_kill(-process.group)
            time.sleep(0.0005)


def main() -> NoReturn:
    scratch = ""
    try:
        supervisor = Supervisor()
        scratch, _ = channel.receive(supervisor.socket)
        supervisor.serve()
    except (EOFError, ConnectionError):
        if scratch:
            remove_tree(scratch)
    os._exit(0)
