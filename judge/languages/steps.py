"""Running a compiler, and telling the program's faults from the machine's."""

from __future__ import annotations

import os
import re
import sys
import warnings
from codecs import BOM_UTF16_BE, BOM_UTF16_LE
from pathlib import Path

from judge.languages.staging import Files
from judge.languages.table import BUILT_IN, Language
from judge.languages.toolchain import BUILD_LIMITS, CompileError, Values, command
from judge.model import JudgeError
from judge.process import disk
from judge.process.worker import Confinement, Facts, Program, Worker
from judge.text import escape, shown_lines

_MESSAGE_LINES = 20
# By what the compiler says: errors that a setting would mend.
_ADVICE = {
    r"bits/stdc\+\+\.h(: No such file|' file not found)": (
        "This compiler has no bits/stdc++.h, which comes with GCC (on macOS, g++ is Clang). Include the standard\n"
        "headers, or install GCC and name it as `tool` under [languages.cpp] in config.toml."
    ),
    r"reference to .\w+. is ambiguous(?s:.*)std::": (
        "A newer C++ may have taken that name. `standard = 17` under [languages.cpp] in config.toml chooses another."
    ),
    r"Rust 20\d\d|20\d\d edition|edition 20\d\d": (
        "`edition = 2024` under [languages.rust] in config.toml chooses the edition."
    ),
}


def run_compiler(worker: Worker, program: Program, files: Path | None = None) -> Facts:
    """Raises unless it ended by itself."""
    facts = worker.run(program._replace(is_compiler=True), BUILD_LIMITS, files=files)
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
    if len(lines) > _MESSAGE_LINES:
        lines = [*lines[:_MESSAGE_LINES], "..."]
    return "\n".join(lines)


def advice(message: str) -> str:
    return "".join(f"\n{words}" for sign, words in _ADVICE.items() if re.search(sign, message))


def require_readable_encoding(files: Files) -> None:
    """After a compile error: a judge is sent a source's text, so how an editor saved it is no fault of the program."""
    assert files.language is not None
    only_utf8 = files.language.family in ("java", "kotlin", "rust", "go")
    for path in files.originals:
        text = path.read_bytes() if files.language.is_source(path.name) else b""
        if text.startswith((BOM_UTF16_LE, BOM_UTF16_BE)):
            raise JudgeError(f"{path.name} is saved as UTF-16, which cannot be built; save it as UTF-8")
        if only_utf8 and text.decode(errors="ignore").encode() != text:
            raise JudgeError(f"{path.name} is saved in an encoding other than UTF-8; save it as UTF-8")


def check_syntax(
    worker: Worker, language: Language, files: Files, values: Values, confinement: Confinement | None
) -> None:
    is_our_python = os.path.samefile(str(values["tool"]), sys.executable)
    if is_our_python and language.check == BUILT_IN["python"].check and not confinement:
        _check_python_here(files.folder / files.names[0], files.originals[0].name)
    else:
        check = command(language.check, values)
        build_step(worker, Program(check, files.folder, confinement=confinement, aliases=files.aliases))


def _check_python_here(path: Path, name: str) -> None:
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

        said = "".join(traceback.format_exception_only(error)).replace("<solution>", name)
        raise CompileError("\n".join(shown_lines(said.encode(errors="backslashreplace")))) from None
