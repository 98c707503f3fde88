"""Python scripts that are forked from a warm interpreter, for searches that run one script thousands of times."""

from __future__ import annotations

import _socket
import os
import re
from contextlib import suppress

from judge.process.supervisor import linux
from judge.process.supervisor import start as supervisor_start
from judge.process.worker import Program

_MOST_KEPT = 6  # by one worker
_SECONDS_TO_START = 20.0
_INTERPRETER = re.compile(r"(python|pypy)[\d.]*")
_PLAIN_FLAGS = ("-B", "-P", "-O", "-OO", "-s", "-S", "-E", "-I")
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


def warmed(program: Program) -> Program:
    """The same program, to be forked if it is a Python script. A confined one is always started afresh."""
    return program._replace(warm=linux.available() and not program.confinement and script_index(program) > 0)


def script_index(program: Program) -> int:
    """Where the script is among its words, or 0."""
    if _INTERPRETER.fullmatch(os.path.basename(program.argv[0])):
        for index, word in enumerate(program.argv[1:], 1):
            if word not in _PLAIN_FLAGS:
                return index if os.path.isabs(word) and os.path.isfile(word) else 0
    return 0


class WarmSupervisors:
    """One worker's, each for one script."""

    def __init__(self) -> None:
        self._started: dict[object, tuple[int, _socket.socket] | None] = {}  # the last one used comes last

    def socket_for(self, program: Program, environment: dict[str, str], memory: int) -> _socket.socket | None:
        """None if the script's interpreter cannot serve."""
        key = (program.argv, tuple(environment.items()), memory)
        found = self._started.pop(key) if key in self._started else _start(program, environment, memory)
        self._started[key] = found
        if len(self._started) > _MOST_KEPT and (oldest := self._started.pop(next(iter(self._started)))):
            _end(*oldest)
        return found[1] if found else None

    def close(self) -> None:
        while self._started:
            if found := self._started.popitem()[1]:
                _end(*found)


def _start(program: Program, environment: dict[str, str], memory: int) -> tuple[int, _socket.socket] | None:
    index = script_index(program)
    serve = [*program.argv[:index], "-c", _SERVE, supervisor_start.PACKAGE_PARENT, *program.argv[index:]]
    pid, socket = supervisor_start.spawn(_RAISE_STACK, [str(memory), *serve], environment, quiet=True)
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
