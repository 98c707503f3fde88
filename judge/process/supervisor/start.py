"""Starting supervisors. This imports almost nothing, so that it can run before the rest of the judge is loaded."""

import _signal  # type: ignore[import-not-found]
import _socket
import os
import sys

from judge.process.supervisor import linux

# Nothing else is passed on: an inherited PYTHONUNBUFFERED would hide a missing flush, and a token would leak.
_PASSED_ON = (
    *("PATH", "HOME", "LD_LIBRARY_PATH", "SDKROOT", "JAVA_HOME", "GOROOT"),
    *("PYENV_ROOT", "PYENV_VERSION", "CARGO_HOME", "RUSTUP_HOME", "RUSTUP_TOOLCHAIN", "CONDA_PREFIX"),
)
# One locale for everyone, or a decimal comma would fail a right program.
_LOCALE = "en_US.UTF-8" if sys.platform == "darwin" else "C.UTF-8"
_CODE = "import sys; sys.path.append(sys.argv[1]); from judge.process.supervisor.serve import main; main()"
_FROM_THE_TERMINAL = (_signal.SIGINT, _signal.SIGHUP, _signal.SIGQUIT)
# A session of its own puts a supervisor out of reach of Ctrl-C, and of a kill aimed at the judge's group. Not every
# Python's posix_spawn can start one, so the child does, and drops the signals that were held back until then.
_LEAVE_SESSION = f"""
import _signal, posix
posix.setsid()
for number in {_FROM_THE_TERMINAL}:
    _signal.signal(number, _signal.SIG_IGN)
    _signal.signal(number, _signal.SIG_DFL)
_signal.pthread_sigmask(_signal.SIG_SETMASK, ())
"""
PACKAGE_PARENT = os.path.abspath(os.path.join(__file__, "..", "..", "..", ".."))

started_early: list[tuple[int, _socket.socket]] = []


def allowed_environment() -> dict[str, str]:
    return {name: os.environ[name] for name in _PASSED_ON if name in os.environ} | {"LANG": _LOCALE}


def start_early(count: int) -> None:
    started_early.extend(_start() for _ in range(count))


def take() -> tuple[int, _socket.socket]:
    """A supervisor's pid and its socket."""
    return started_early.pop() if started_early else _start()


def _start() -> tuple[int, _socket.socket]:
    return spawn(_CODE, [], allowed_environment() | ({} if linux.available() else {"JUDGE_PORTABLE": "1"}))


def spawn(code: str, args: list[str], environment: dict[str, str], quiet: bool = False) -> tuple[int, _socket.socket]:
    """Run Python code with a socket as its stdin. Its first argument is the folder that holds the judge."""
    ours, theirs = _socket.socketpair()
    silenced = [(os.POSIX_SPAWN_OPEN, stream, os.devnull, os.O_WRONLY, 0) for stream in ((1, 2) if quiet else (1,))]
    pid = os.posix_spawn(
        sys.executable,
        [sys.executable, "-S", "-I", "-c", _LEAVE_SESSION + code, PACKAGE_PARENT, *args],
        environment,
        file_actions=[(os.POSIX_SPAWN_DUP2, theirs.fileno(), 0), *silenced],
        setsigmask=_FROM_THE_TERMINAL,
    )
    theirs.close()
    return pid, ours
