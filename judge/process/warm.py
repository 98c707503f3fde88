"""Python scripts that are forked from a warm interpreter, for searches that run one script thousands of times."""

from __future__ import annotations

import os
import re

from judge.process.supervisor import linux
from judge.process.worker import Program

_INTERPRETER = re.compile(r"(python|pypy)[\d.]*")
_PLAIN_FLAGS = ("-B", "-P", "-O", "-OO", "-s", "-S", "-E", "-I")


def warmed(program: Program) -> Program:
    """The same program, to be forked if it is a Python script. A confined one is always started afresh."""
    if program.confinement or not linux.available():
        return program
    return program._replace(warm=script_index(program))


def script_index(program: Program) -> int:
    """Where the script is among its words, or 0."""
    if _INTERPRETER.fullmatch(os.path.basename(program.argv[0])):
        for index, word in enumerate(program.argv[1:], 1):
            if word not in _PLAIN_FLAGS:
                return index if os.path.isabs(word) and os.path.isfile(word) else 0
    return 0
