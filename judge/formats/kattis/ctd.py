"""Validators in the language of DOMjudge's checktestdata."""
# mypy: disable-error-code=import-untyped

from __future__ import annotations

from collections.abc import Mapping
from pathlib import Path

from checktestdata.parser import parse
from checktestdata.tokenizer import tokenize

from judge.languages.staging import with_constants
from judge.model.programs import Source
from judge.text import shown_path

_PRELUDE = """\
import sys
del sys.argv[1:]  # they are meant for other validators
def print(said, file=None):  # its first line has the reason, and the rest only points at the input
    sys.stderr.write(str(said).partition("\\n")[0] + "\\n")
    sys.stderr.flush()
"""


def as_python(script: Path, constants: Mapping[str, str], folder: Path) -> Source:
    """A program in a new folder, under the script's name. It exits with 42 for a valid input."""
    try:
        code = parse(tokenize(with_constants(script.read_bytes(), constants))).python_code(standalone=True)
    except Exception as error:
        # Only the commands that need this validator should fail.
        code = f"raise SyntaxError({f'{shown_path(script)} cannot be read: {error}'!r})"
    folder.mkdir()
    (folder / script.name).write_text(_PRELUDE + code, "utf-8")
    return Source(folder / script.name, language="python")
