"""The command line. Whatever goes wrong becomes a message and an exit status here."""

from __future__ import annotations

import io
import os
import shlex
import sys
from collections.abc import Sequence

from judge import __version__
from judge.commands import COMMAND_NAMES, COMMANDS, module_of, parser_of
from judge.model import JudgeError
from judge.render.terminal import Terminal
from judge.signals import Stopped
from judge.text import suggestion

_OTHER_TOOLS_WORDS = ("test", "t", "judge")  # for what is called run here
_PACKAGES = "yaml jinja2 requests watchfiles defusedxml shtab tomlkit checktestdata mistletoe pylatexenc"


def main(argv: Sequence[str] | None = None) -> int:
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="backslashreplace")
    terminal = Terminal()
    try:
        return _dispatch(list(sys.argv[1:] if argv is None else argv), terminal)
    except KeyboardInterrupt as interruption:
        if isinstance(interruption, Stopped):
            interruption.die()
        terminal.complain("judge: interrupted")
        return 130
    except BrokenPipeError:
        os.dup2(os.open(os.devnull, os.O_WRONLY), 1)  # or Python complains again as it exits
        return 141
    except JudgeError as error:
        terminal.complain(f"judge: {error}")
    except OSError as error:
        terminal.complain(f"judge: {_explained(error)}")
        os.dup2(os.open(os.devnull, os.O_WRONLY), 1)  # it may be stdout that is full
    except ModuleNotFoundError as error:
        if error.name not in _PACKAGES.split():
            raise
        package = {"yaml": "PyYAML", "jinja2": "Jinja2"}.get(error.name, error.name)
        terminal.complain(f"judge: this needs {package}; `pip install .` in the project's folder adds it")
    finally:
        terminal.clear_progress()
    return 2


def _explained(error: OSError) -> str:
    reason = error.strerror or str(error)
    return f"{error.filename}: {reason}" if error.filename else reason


def _dispatch(argv: list[str], terminal: Terminal) -> int:
    name = argv[0] if argv else ""
    if name == "--version":
        terminal.say(f"golden-judge {__version__}")
        return 0
    if name in ("", "-h", "--help", "help"):
        terminal.say("usage: judge COMMAND [options]")
        for activity, group in COMMANDS.items():
            terminal.say("", f"{activity}:", *(f"  {command:<12}{purpose}" for command, (_, purpose) in group.items()))
        terminal.say("", "`judge COMMAND --help` lists its options.")
        return 0 if name else 2
    if name not in COMMAND_NAMES:
        raise JudgeError(f"no command named {name}{_what_was_meant(argv)}")
    args = parser_of(name).parse_intermixed_args(argv[1:])
    status: int = module_of(name).execute(args, terminal)
    return status


def _what_was_meant(argv: list[str]) -> str:
    name, *rest = argv
    if name in _OTHER_TOOLS_WORDS or os.path.exists(name):
        words = rest if name in _OTHER_TOOLS_WORDS else argv
        return f"; did you mean `{shlex.join(['judge', 'run', *words])}`?"
    return suggestion(name, COMMAND_NAMES) or f"; the commands are {', '.join(COMMAND_NAMES)}"
