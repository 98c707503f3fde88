"""A supervisor for one Python script, which it runs by forking itself and so without starting an interpreter.

It runs under the script's own interpreter, flags and environment. The script's code only ever runs in a child, so
nothing that one run does can reach the next.
"""

from __future__ import annotations

import _signal  # type: ignore[import-not-found]
import atexit
import builtins
import gc
import os
import resource
import sys
from types import CodeType, ModuleType

from judge.process.supervisor import channel, launch
from judge.process.supervisor.serve import Run, Supervisor

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import NoReturn

# Imported once for all runs, if the script names them. None keeps state, but for random, which reseeds at a fork.
_PRELOADABLE = """
    argparse array bisect collections copy dataclasses datetime decimal enum fractions functools heapq itertools json
    math operator pathlib queue random re statistics string threading typing
"""


def _compiled(path: str) -> CodeType:
    with open(path, "rb") as file:
        return compile(file.read(), path, "exec", dont_inherit=True)


def _names_in(code: CodeType) -> set[str]:
    inner = (_names_in(constant) for constant in code.co_consts if isinstance(constant, CodeType))
    return set(code.co_names).union(*inner)


class WarmScript:
    """A script, compiled and with its imports loaded. `words` is its command line from the script's path on."""

    def __init__(self, words: list[str], loaded_at_start: set[str]) -> None:
        self.path, self.code = words[0], _compiled(words[0])
        named = _names_in(self.code)
        for word in words[1:]:
            if word.endswith(".py"):  # a script that it loads in its turn
                named |= _names_in(_compiled(word))
        for name in named.intersection(_PRELOADABLE.split()):
            __import__(name)
        for name in [name for name in sys.modules if name.partition(".")[0] == "judge"]:
            del sys.modules[name]
        if not getattr(sys.flags, "safe_path", sys.flags.isolated):
            folder = os.path.dirname(os.path.realpath(self.path))
            neighbours = {name[:-3] if name.endswith(".py") else name for name in os.listdir(folder)}
            if (neighbours & set(sys.modules)) - loaded_at_start:
                raise ImportError("a file beside the script has the name of a module that is loaded already")
            sys.path.insert(0, folder)

    def run(self, argv: list[str]) -> int:
        """Do what the interpreter does with a script, and return the exit status."""
        module = sys.modules["__main__"] = ModuleType("__main__")
        vars(module).update(__file__=self.path, __builtins__=builtins, __cached__=None, __annotations__={})
        sys.argv = argv[argv.index(self.path) :]
        _reopen_streams()
        status = 0
        try:
            exec(self.code, vars(module))
        except SystemExit as ending:
            if isinstance(ending.code, int):
                status = ending.code & 255
            elif ending.code is not None:
                print(ending.code, file=sys.stderr)
                status = 1
        except BaseException as error:
            sys.excepthook(type(error), error, error.__traceback__)
            status = 1
        _shut_down(module)
        return status


def _reopen_streams() -> None:
    """The old objects remember what kind of file they were opened on."""
    for number, name in enumerate(("stdin", "stdout", "stderr")):
        old = getattr(sys, name)
        mode, buffering = "w" if number else "r", 1 if name == "stderr" else -1
        new = open(number, mode, buffering, old.encoding, old.errors, "\n", closefd=False)  # noqa: SIM115
        setattr(sys, name, new)
        setattr(sys, f"__{name}__", new)


def _shut_down(module: ModuleType) -> None:
    """The parts of an interpreter's exit that a script can see. The rest would take longer than most scripts do."""
    if "threading" in sys.modules:
        sys.modules["threading"]._shutdown()
    atexit._run_exitfuncs()
    _flush_streams()
    for name in [name for name in vars(module) if not name.startswith("__")]:
        setattr(module, name, None)  # closes the files that it left open
    gc.collect()
    _flush_streams()


def _flush_streams() -> None:
    for stream in (sys.stdout, sys.stderr, sys.__stdout__):
        if stream is not None and not getattr(stream, "closed", False):
            stream.flush()


class ForkedRun(Run):
    script: WarmScript
    unwatched = 0.04  # one sample costs as much as a short run, and the usage at its end says the same

    def _launch(self, streams: tuple[int, int, int]) -> None:
        self.pid = os.fork()
        if not self.pid:
            self._become_script(streams)
        try:  # noqa: SIM105  the child does it too, and either may come first
            os.setpgid(self.pid, self.pid)
        except OSError:
            pass
        if self.supervisor.lifeline:
            self.supervisor.lifeline.tie(self.pid)

    def _become_script(self, streams: tuple[int, int, int]) -> NoReturn:
        status = 120  # as from an interpreter that cannot flush its output
        try:
            os.setpgid(0, 0)
            _signal.set_wakeup_fd(-1)
            for number in (_signal.SIGCHLD, _signal.SIGTERM):
                _signal.signal(number, _signal.SIG_DFL)
            for number, stream in enumerate(streams):
                os.dup2(stream, number)
            os.closerange(3, max(streams) + 1)
            launch.enter(self.job, final=True)
            launch.set_limit(resource.RLIMIT_CPU, int(self.job["cpu"]) + 2)
            status = self.script.run(self.job["argv"])
        finally:
            os._exit(status)


def main(loaded_at_start: set[str]) -> NoReturn:
    """Says that it is ready with one byte. If it ends without that, the script is started in the ordinary way."""
    try:
        supervisor = Supervisor()
        ForkedRun.script = WarmScript(sys.argv[2:], loaded_at_start)
        if hasattr(gc, "freeze"):
            gc.freeze()  # or a child's first collection would copy every page
        supervisor.socket.sendall(b"!")
        while True:
            job, descriptors = channel.receive(supervisor.socket)
            if job:
                channel.send(supervisor.socket, ForkedRun(supervisor, job).complete(*descriptors))
    finally:
        os._exit(0)
