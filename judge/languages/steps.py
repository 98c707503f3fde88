"""Running a compiler, and telling the program's faults from the machine's."""

from __future__ import annotations

import os
import re
import warnings
from pathlib import Path

from judge.languages.toolchain import BUILD_LIMITS
from judge.model import JudgeError
from judge.process import disk
from judge.process.worker import Facts, Program, Worker
from judge.text import escape, shown_lines, shown_path

_MESSAGE_LINES = 20


class CompileError(Exception):
    """Holds the first lines of the compiler's message."""

    inputs: tuple[Path, ...] = ()  # the user's files that the build is known to have read


def run_compiler(worker: Worker, program: Program, files: Path | None = None) -> Facts:
    """Raises unless it ended by itself."""
    facts = worker.run(program._replace(measured=False), BUILD_LIMITS, files=files, stderr_head=True)
    if facts.launch_error or facts.stopped_by == "wall":
        raise JudgeError(f"the compiler failed: {facts.ending()}")
    if facts.stopped_by:
        raise CompileError(f"the compiler was {facts.ending()}")
    return facts


def build_step(worker: Worker, program: Program, files: Path | None = None) -> str:
    """Returns the first lines of the warnings."""
    facts = run_compiler(worker, program, files)
    with open(worker.output, "rb") as output:
        lines = shown_lines(facts.stderr + output.read(4096))
    if not facts.exit_code:
        return _first(lines)
    reasons = [os.strerror(number).lower() for number in disk.NO_ROOM]
    if disk.is_full(worker.folder):
        raise JudgeError(disk.complaint(worker.folder.parent))
    for line in facts.stderr.decode(errors="replace").splitlines():
        if any(line.lower().endswith((reason, f"{reason})")) for reason in reasons):  # and it has cleaned up since
            raise JudgeError(f"a disk is full, that of {worker.folder.parents[1]} or of the cache: {escape(line)}")
    # Warnings must not push the first error off the screen.
    first_error = next((number for number, line in enumerate(lines) if "error:" in line), 0)
    if any("warning:" in line for line in lines[:first_error]):
        lines = lines[first_error:]
    raise CompileError(_first(lines) or facts.ending())


def _first(lines: list[str]) -> str:
    return "\n".join(lines[:_MESSAGE_LINES] + ["..."] * (len(lines) > _MESSAGE_LINES))


def check_python_here(path: Path) -> None:
    """The judge's own interpreter can check syntax without a launch."""
    # The solution's warnings are for its own run to print. A lasting filter, since catch_warnings is not thread-safe.
    warnings.filterwarnings("ignore", module="<solution>")
    try:
        text = path.read_bytes()
        compile(text, "<solution>", "exec", dont_inherit=True)
        if not re.match(rb"(.*\n)?[ \t]*#.*coding[:=]", text):
            text.decode()  # unlike the interpreter, compile() lets a comment in another encoding pass
    except (SyntaxError, ValueError, RecursionError, MemoryError) as error:
        import traceback

        said = "".join(traceback.format_exception_only(error)).replace("<solution>", shown_path(path))
        raise CompileError("\n".join(shown_lines(said.encode(errors="backslashreplace")))) from None
