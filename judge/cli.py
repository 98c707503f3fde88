"""The command line. Only the chosen command is imported, because start-up is felt on every run."""

from __future__ import annotations

import argparse
import io
import os
import sys
from collections.abc import Sequence
from functools import partial
from importlib import import_module
from types import ModuleType

from judge import __version__
from judge.model import JudgeError
from judge.render.terminal import Terminal
from judge.signals import Stopped
from judge.text import suggestion

# By what a person is doing. Each is a module of commands/, with its arguments and its purpose.
COMMANDS = {
    "In a contest": {
        "import": ("", "receive problems from the Competitive Companion extension"),
        "run": ("[TARGET ...]", "judge solutions against their tests"),
        "try": ("SOLUTION [INPUT]", "run a solution once, and show all that it prints"),
        "checker": ("[TARGET]", "write a check.py to fill in, where several answers are right"),
        "bundle": ("SOLUTION", "print a solution and its own libraries as one file"),
        "submit": ("TARGET", "judge a solution, then send it to its online judge"),
    },
    "Hunting a bug, or a slow case": {
        "stress": ("TARGET", "look for a failing or slow input, and shrink it"),
        "shrink": ("TARGET", "make a failing test small"),
        "format": ("[TARGET]", "show, check or save the format of a problem's input"),
        "bench": ("TARGET ...", "time solutions side by side"),
    },
    "Writing a problem": {
        "new": ("NAME", "start a problem"),
        "generate": ("[PROBLEM ...]", "rebuild generated inputs from their seeds"),
        "verify": ("[PROBLEM ...]", "check that the tests themselves are right and strong"),
        "export": ("PROBLEM DEST", "write a problem as a package for Kattis or DOMjudge"),
    },
    "Learning": {
        "practice": ("[PROBLEM]", "work through the course, one problem at a time"),
        "explain": ("PROBLEM [INPUT]", "show a problem's answer to one input, step by step"),
    },
    "Setting up": {
        "completion": ("SHELL", "print a script that completes commands and flags"),
        "doctor": ("", "show which languages and protections work here"),
    },
}
COMMAND_NAMES = {name: entry for group in COMMANDS.values() for name, entry in group.items()}
_PACKAGES = {
    "yaml": "PyYAML",
    "jinja2": "Jinja2",
    "requests": "requests",
    "watchfiles": "watchfiles",
    "defusedxml": "defusedxml",
}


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
        if error.name not in _PACKAGES:
            raise
        terminal.complain(f"judge: this needs {_PACKAGES[error.name]}; `pip install .` in the project's folder adds it")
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
        hint = suggestion(name, COMMAND_NAMES) or f"; the commands are {', '.join(COMMAND_NAMES)}"
        raise JudgeError(f"no command named {name}{hint}")
    args = parser_of(name).parse_intermixed_args(argv[1:])
    status: int = _module_of(name).execute(args, terminal)
    return status


def _module_of(name: str) -> ModuleType:
    return import_module("judge.commands." + (f"{name}_" if name in ("import", "try") else name))


def parser_of(name: str) -> argparse.ArgumentParser:
    arguments, purpose = COMMAND_NAMES[name]
    vars(argparse)["_"] = lambda text: text  # it has no translations, and looking for them imports locale
    parser = argparse.ArgumentParser(
        f"judge {name}",
        # Given no usage, argparse lays one out on every run. Given no width, it imports shutil to ask for it.
        usage=" ".join(filter(None, ("judge", name, arguments, "[options]"))),
        formatter_class=partial(argparse.HelpFormatter, width=100),
        description=purpose,
        allow_abbrev=False,
    )
    _module_of(name).configure(parser)
    return parser
