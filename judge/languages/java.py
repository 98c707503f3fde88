"""Java ties file names to class names; online judges do not."""

from __future__ import annotations

import re
from pathlib import Path

_COMMENT_OR_STRING = re.compile(rb'//[^\n]*|/\*.*?\*/|"(?:\\.|[^"\\\n])*"|\'(?:\\.|[^\'\\\n])*\'', re.DOTALL)
_MAIN_METHOD = (b"\x00\x04main", b"([Ljava/lang/String;)V")  # as a class file's constants spell it


def required_name(source: Path) -> str:
    """The file name that javac demands: that of the top-level public class, if there is one."""
    code = _COMMENT_OR_STRING.sub(b" ", source.read_bytes())
    for match in re.finditer(rb"\bpublic\s+(?:(?:final|abstract)\s+)*class\s+(\w+)", code):
        if code.count(b"{", 0, match.start()) == code.count(b"}", 0, match.start()):
            return match[1].decode() + ".java"
    return source.name


def main_class(build: Path, preferred: str) -> str | None:
    classes = sorted(
        ".".join(file.relative_to(build).with_suffix("").parts)
        for file in build.rglob("*.class")
        if all(mark in file.read_bytes() for mark in _MAIN_METHOD)
    )
    return next((name for name in (preferred, "Main", *classes) if name in classes), None)
