"""The records that every layer shares. They are NamedTuples because importing dataclasses slows every start."""

from typing import Literal

MIB = 1 << 20

Verdict = Literal["AC", "WA", "TLE", "MLE", "OLE", "RE", "CE", "JE"]
# What a program that builds can get through its own doing.
RUN_VERDICTS: frozenset[Verdict] = frozenset({"AC", "WA", "TLE", "MLE", "OLE", "RE"})


class JudgeError(Exception):
    """The call, the data or a helper program is at fault: exit status 2."""


class TestsNotMade(JudgeError):
    """A problem's generated tests could not be made as they should be."""

    def __init__(self, problem: str, reason: str) -> None:
        super().__init__(f"{problem}: {reason}")
        self.reason = reason
