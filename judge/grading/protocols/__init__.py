"""The ways to call a checker or an interactor. Each module has one PROTOCOL; model.PROTOCOLS lists them."""

from __future__ import annotations

import re
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import NamedTuple

from judge.model import Verdict
from judge.model.programs import Source
from judge.process.worker import Facts, Program
from judge.results import Credit


class Call(NamedTuple):
    """What a checker or an interactor is asked about."""

    input: Path
    output: Path
    answer: Path
    args: Sequence[str]
    folder: Path  # the protocol may keep files of its own here
    later_pass: bool = False  # those files are from earlier passes of the same case


class Reply(NamedTuple):
    verdict: Verdict | None  # None: it gave no verdict that the protocol knows
    said: bytes
    refusal: str = ""  # why the judge cannot use a reply that the protocol does know
    credit: Credit | None = None  # only with AC; grading/credit.py decides whether it stays AC
    next_input: Path | None = None


class Protocol(NamedTuple):
    arguments: Callable[[Call], list[str]]  # also prepares the files that they name
    reply: Callable[[Call, Facts, bytes], Reply]  # given how it ended, and the start of its stdout
    # Makes the program, for a protocol whose checkers are not built as other programs are.
    launcher: Callable[[Source], Program] | None = None
    # Its interactors are known to crash on the early end of input that a failed solution leaves them.
    crashes_on_early_end: bool = False


def protocol_named(name: str) -> Protocol:
    protocol: Protocol = __import__(f"{__name__}.{name}", fromlist=["PROTOCOL"]).PROTOCOL
    return protocol


def number_in(text: bytes) -> float | None:
    """None unless it is one finite decimal number."""
    found = re.fullmatch(rb"\s*[-+]?(\d{1,99}(\.\d*)?|\.\d+)([eE][-+]?0?\d\d?)?\s*", text)
    return float(text) if found else None


def start_of(path: Path) -> bytes:
    """Empty for a missing file."""
    try:
        with open(path, "rb") as file:
            return file.read(1 << 16)
    except FileNotFoundError:
        return b""
