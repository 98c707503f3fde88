"""The supervisors that each keep one Python script warm, and fork it for every run."""

from __future__ import annotations

import _socket
import os
from collections.abc import Mapping
from contextlib import suppress
from typing import Any

from judge.process.supervisor import start as supervisor_start

_MOST_KEPT = 6  # by one worker
_SECONDS_TO_START = 20.0
# The room for a process's stack is set aside when it starts, so the limit is raised before the interpreter is.
_RAISE_STACK = """
import os, sys
sys.path.append(sys.argv[1])
from judge.process.supervisor.launch import make_room_for_stack
make_room_for_stack(int(sys.argv[2]))
os.execv(sys.argv[3], sys.argv[3:])
"""
_SERVE = """
import sys
loaded, path = set(sys.modules), [folder for folder in sys.path if folder]
sys.path[:] = [*path, sys.argv[1]]
from judge.process.supervisor.forking import main
sys.path[:] = path
main(loaded)
"""


class WarmSupervisors:
    """One worker's, each for one script."""

    def __init__(self) -> None:
        self._started: dict[object, tuple[int, _socket.socket] | None] = {}  # the last one used comes last

    def socket_for(self, argv: tuple[str, ...], script: int, job: Mapping[str, Any]) -> _socket.socket | None:
        """None if the script's interpreter cannot serve. `script` is its place in `argv`."""
        key = (argv, tuple(job["environment"].items()), job["memory"])
        found = self._started.pop(key) if key in self._started else _start(argv, script, job)
        self._started[key] = found
        if len(self._started) > _MOST_KEPT and (oldest := self._started.pop(next(iter(self._started)))):
            _end(*oldest)
        return found[1] if found else None

    def close(self) -> None:
        while self._started:
            if found := self._started.popitem()[1]:
                _end(*found)


def _start(argv: tuple[str, ...], script: int, job: Mapping[str, Any]) -> tuple[int, _socket.socket] | None:
    serve = [*argv[:script], "-c", _SERVE, supervisor_start.PACKAGE_PARENT, *argv[script:]]
    pid, socket = supervisor_start.spawn(_RAISE_STACK, [str(job["memory"]), *serve], job["environment"], quiet=True)
    socket.settimeout(_SECONDS_TO_START)
    with suppress(OSError):
        if socket.recv(1):
            socket.settimeout(None)
            return pid, socket
    os.kill(pid, 9)
    _end(pid, socket)
    return None


def _end(pid: int, socket: _socket.socket) -> None:
    with suppress(OSError):
        socket.shutdown(_socket.SHUT_RDWR)
    socket.close()
    with suppress(ChildProcessError):
        os.waitpid(pid, 0)
