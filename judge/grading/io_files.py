"""Programs that read and write named files in place of stdin and stdout."""

from __future__ import annotations

import os
import re
import shlex
from pathlib import Path

from judge.model.rules import IoFiles
from judge.process.worker import Facts, Program, Worker
from judge.results import Decision
from judge.text import plural

_NOT_FOUND = rb"(?i)no such file|FileNotFound|NoSuchFile|ENOENT"
_INPUT_NAME = rb"(?i)(?<![\w/.-])(?:\./)?(\w[\w.-]*\.(?:in|inp|txt|dat))\b"
_PARTNERS = ((".in", ".out"), (".inp", ".out"), ("input.txt", "output.txt"), ("in.txt", "out.txt"))


def in_scratch(program: Program, files: IoFiles) -> Program:
    """A ready command runs in the user's folder, where the files would overwrite theirs. This moves it."""
    if (folder := program.folder) is None:
        return program
    words = (
        str(folder / word) if word and word not in files and os.path.isfile(folder / word) else word
        for word in program.argv
    )
    return program._replace(argv=tuple(words), folder=None)


def written(worker: Worker, name: str) -> Path | None:
    """The file that the last program left, if it is a real one: a link could point at the answer."""
    path = worker.scratch / name
    return path if name and os.path.isfile(path) and not path.is_symlink() else None


def collect_output(worker: Worker, name: str, printed: int) -> Decision | None:
    """Put the file in the place of stdout, since a checker's run would empty its folder. A WA if there is none."""
    if output := written(worker, name):
        worker.scratch.chmod(0o700)
        output.replace(worker.output).chmod(0o600)
        return None
    instead = f"; it printed {plural(printed, 'byte')} to stdout, which is not judged" if printed else ""
    return Decision("WA", "unwritten", f"it did not write {name}{instead}")


def advice(worker: Worker, facts: Facts) -> str:
    """For a program that printed nothing, and seems to want files."""
    if facts.written:
        return ""
    complaints = b"\n".join(line for line in facts.stderr.splitlines() if re.search(_NOT_FOUND, line))
    missed = [name.decode() for name in re.findall(_INPUT_NAME, complaints)]
    left = sorted(os.listdir(worker.scratch)) if os.access(worker.scratch, os.R_OK) else []
    wrote = [name for name in left if partner(name, 1) and written(worker, name)]
    if not missed and not wrote:
        return ""
    given = missed[0] if missed else partner(wrote[0], 1)
    files = IoFiles(given, wrote[0] if wrote else partner(given, 0))
    return f"it seems to use files in place of stdin and stdout: add {flag(files)}"


def partner(name: str, side: int) -> str:
    """The other file of the usual pair, for an input (side 0) or an output (side 1). Empty if there is none."""
    for pair in _PARTNERS:
        if name.lower().endswith(pair[side]):
            ending = pair[1 - side].upper() if name[-1].isupper() else pair[1 - side]
            return name[: -len(pair[side])] + ending
    return ""


def flag(files: IoFiles) -> str:
    return shlex.join(["--files", files.input or "-", files.output or "-"])
