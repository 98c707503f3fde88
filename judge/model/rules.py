"""What a run may use, and how two outputs are compared."""

from __future__ import annotations

from typing import NamedTuple

from judge.model import MIB

COMPARISONS = ("lines", "tokens", "exact", "unordered")  # those that a user may name


class Limits(NamedTuple):
    seconds: float = 2.0
    memory: int = 512 * MIB
    output: int = 64 * MIB
    counts_stderr: bool = False  # towards the output limit
    jvm_stack: int = 256 * MIB  # other programs' stacks may grow to the memory limit


class Comparison(NamedTuple):
    mode: str = "lines"  # one of COMPARISONS, "spaced" (tokens and the spaces between them) or "trimmed" (lines)
    ignore_case: bool = False
    absolute: float | None = None
    relative: float | None = None
    tolerant_of_integers: bool = False
    official: bool = False  # the contest's own rules, so numbers are doubles, and no looser flag is suggested

    @property
    def tolerant(self) -> bool:
        return self.absolute is not None or self.relative is not None


class IoFiles(NamedTuple):
    """The files that a solution uses in place of stdin and stdout. An empty name keeps the stream."""

    input: str
    output: str

    def fault(self) -> str:
        """Why these names cannot be used; empty when they can."""
        for name in self:
            if name in (".", "..") or "/" in name or not name.isprintable() or len(name.encode()) > 255:
                return f"must name files with no folder, not {name!r}"
        same = self.input and self.input.lower() == self.output.lower()
        return "must name two different files" if same else ""
