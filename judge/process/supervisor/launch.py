"""Starting a program from a supervisor, in its own process group and under its resource limits."""

from __future__ import annotations

import _signal  # type: ignore[import-not-found]  # the signal module imports enum, which is slow and large
import errno
import fcntl
import os
import resource

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any, NoReturn

_IGNORED_BY_PYTHON = (_signal.SIGPIPE, _signal.SIGXFSZ)
_STACK_MARGIN = 64 << 20  # past the memory limit, so that endless recursion is always MLE


class LaunchError(Exception):
    """The program never started."""

    def __init__(self, number: int, reason: str) -> None:
        super().__init__(reason)
        self.file_missing = number == errno.ENOENT


def _explained(error: BaseException) -> tuple[int, str]:
    """Its errno, or 0, and its message."""
    return getattr(error, "errno", None) or 0, getattr(error, "strerror", None) or str(error) or repr(error)


class Lifeline:
    """Has the kernel kill a process group if this process dies, however it dies. Linux only.

    Closing one end of a pipe signals the owner of the other end, and the signal can be SIGKILL.
    """

    def __init__(self) -> None:
        self._ends = os.pipe()
        for end in self._ends:  # both, since either may be closed first
            fcntl.fcntl(end, fcntl.F_SETSIG, _signal.SIGKILL)
            fcntl.fcntl(end, fcntl.F_SETFL, os.O_ASYNC)

    def tie(self, group: int) -> None:
        try:
            for end in self._ends:
                fcntl.fcntl(end, fcntl.F_SETOWN, -group)
        except ProcessLookupError:
            pass


def _capped(kind: int, value: int) -> tuple[int, int]:
    hard = resource.getrlimit(kind)[1]
    return value if hard == resource.RLIM_INFINITY else min(value, hard), hard


def set_limit(kind: int, value: int, *, final: bool = True) -> None:
    value, hard = _capped(kind, value)
    resource.setrlimit(kind, (value, value if final else hard))


def enter(job: dict[str, Any], *, final: bool) -> None:
    """Take on what the program is to inherit."""
    os.chdir(job["folder"])
    set_limit(resource.RLIMIT_FSIZE, job["output"] + 1, final=final)
    make_room_for_stack(job["memory"])


def make_room_for_stack(memory: int) -> None:
    try:  # noqa: SIM105  contextlib would double this process's start-up
        set_limit(resource.RLIMIT_STACK, memory + _STACK_MARGIN, final=False)
    except (OSError, ValueError):  # macOS may refuse
        pass


def spawn(job: dict[str, Any], streams: tuple[int, int, int]) -> int:
    """The quick way, for Linux: copying this process with fork() costs more than running a small program."""
    actions: list[tuple[int, ...]] = [(os.POSIX_SPAWN_DUP2, stream, number) for number, stream in enumerate(streams)]
    actions += [(os.POSIX_SPAWN_CLOSE, stream) for stream in streams]
    argv = job["argv"]
    try:
        enter(job, final=False)
        pid = os.posix_spawn(
            argv[0], argv, job["environment"], file_actions=actions, setpgroup=0, setsigdef=_IGNORED_BY_PYTHON
        )
    except (OSError, ValueError) as error:
        raise LaunchError(*_explained(error)) from None
    seconds, _ = _capped(resource.RLIMIT_CPU, int(job["cpu"]) + 2)
    try:  # noqa: SIM105
        resource.prlimit(pid, resource.RLIMIT_CPU, (seconds, seconds))  # only a backstop for the sampling
    except OSError:
        pass
    return pid


def fork(job: dict[str, Any], streams: tuple[int, int, int], spare_seconds: int) -> int:
    """The way that can run code before the exec, which confinement and macOS need."""
    failures, report = os.pipe()  # closed by a successful exec
    pid = os.fork()
    if not pid:
        _become_program(job, streams, spare_seconds, report)
    os.close(report)
    failure = os.read(failures, 1000)
    os.close(failures)
    if failure:
        os.waitpid(pid, 0)
        raise LaunchError(failure[0], failure[1:].decode(errors="replace"))
    return pid


def _become_program(job: dict[str, Any], streams: tuple[int, int, int], spare_seconds: int, report: int) -> NoReturn:
    try:
        os.setpgid(0, 0)
        for number, stream in enumerate(streams):
            os.dup2(stream, number)
            os.close(stream)
        for number in _IGNORED_BY_PYTHON:
            _signal.signal(number, _signal.SIG_DFL)
        enter(job, final=True)
        set_limit(resource.RLIMIT_CPU, int(job["cpu"]) + spare_seconds)
        if job["confinement"]:
            from judge.process.supervisor import sandbox

            sandbox.confine(*job["confinement"])
        os.execve(job["argv"][0], job["argv"], job["environment"])
    except BaseException as error:
        number, reason = _explained(error)
        os.write(report, bytes([number]) + reason.encode(errors="replace")[:999])
    finally:
        os._exit(127)
