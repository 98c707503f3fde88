"""A precompiled bits/stdc++.h, which is most of the work of building a contest solution.

It is made in the background once the judge has finished, and used only while every file that it read, or
looked for, is as it was. GCC itself refuses one that another compiler or other flags made.
"""

from __future__ import annotations

import marshal
import os
import re
import sys
from collections.abc import Mapping
from pathlib import Path
from typing import NamedTuple

from judge.files import signature
from judge.languages import gcc
from judge.languages.build_cache import digest
from judge.process.supervisor.start import allowed_environment
from judge.process.worker import Program

HEADER = "bits/stdc++.h"
MANIFEST = "manifest"
# For a source whose pragmas come first. GCC then takes a precompiled header only from the command line.
PRELUDE, MACROS = "prelude.h", "macros.h"

# Only these may come first, since a macro or any other pragma changes what the header means.
_BLANK = rb"\s|//(?:[^\r\n]*[^\\\s])?[ \t]*\r?\n|/\*(?:[^\\]|\\(?![ \t]*[\r\n]))*?\*/"
_PRAGMA = rb'#[ \t]*pragma[ \t]+GCC[ \t]+(?:optimize|target)\b[\w \t",()=.+-]*(?=//|\r?\n)'
_STARTS_WITH_HEADER = re.compile(
    rb'(?:\xef\xbb\xbf)?((?>%b|%b)*+)#[ \t]*include[ \t]*[<"]bits/stdc\+\+\.h[>"]' % (_BLANK, _PRAGMA)
)
_READS_FIRST = ("-include", "--include", "-imacros", "-Wp,", "-X", "-x", "@")
_CODE = "import sys; sys.path.append(sys.argv[1]); from judge.languages.header_maker import main; main(*sys.argv[2:])"
_NICENESS = "10"  # any lower, and a busy machine would never finish it


class Header(NamedTuple):
    """The precompiled header for one compiler with one set of flags. It may not exist yet."""

    entry: Path  # its folder in the cache
    argv: tuple[str, ...]  # the compiler and its flags
    environment: Mapping[str, str]
    folder: Path  # what relative include paths start from
    pragmas: str  # the lines above the include

    @property
    def flags(self) -> tuple[str, ...]:
        """Those that make the compiler use it."""
        if self.pragmas:
            return "-include", str(self.entry / PRELUDE), "-include", str(self.entry / MACROS)
        return (f"-I{self.entry}",)

    def is_ready(self) -> bool:
        try:
            manifest = (self.entry / MANIFEST).read_bytes()
            if manifest[:32] != digest(manifest[32:]).encode():
                return False
            os.utime(self.entry)  # marks it as used
        except OSError:
            return False
        folder, files = str(self.folder), marshal.loads(manifest[32:])
        return all(signature(os.path.join(folder, name)) == before for name, before in files.items())

    @property
    def maker(self) -> tuple[str, ...]:
        """The command that makes it."""
        job = repr((str(self.entry), self.argv, dict(self.environment), str(self.folder), self.pragmas))
        return sys.executable, "-S", "-I", "-c", _CODE, str(Path(__file__).parents[2]), job

    def make_in_background(self) -> None:
        os.posix_spawn(
            sys.executable,
            [*self.maker, _NICENESS],
            self.environment,
            file_actions=[(os.POSIX_SPAWN_OPEN, stream, os.devnull, os.O_RDWR, 0) for stream in range(3)],
        )


def pragmas_above_header(path: Path) -> str | None:
    """None unless the source starts with the header, after nothing but comments and pragmas that tune the code."""
    if path.suffix == ".c" or not path.is_file() or not (start := _STARTS_WITH_HEADER.match(path.read_bytes())):
        return None
    pragmas = b"\n".join(filter(None, re.findall(rb"%b|(%b)" % (_BLANK, _PRAGMA), start[1]))).decode()
    is_quoted = start[0].endswith(b'"')  # it may then be a file beside the source, which a prelude would not find
    return None if pragmas and is_quoted else pragmas


def header_for(compiler: Program, folder: Path, cache: Path, identity: object) -> Header | None:
    """None where a precompiled header could not be used, or might change the program."""
    if os.environ.get("JUDGE_PRECOMPILE") == "0" or any(word.startswith(_READS_FIRST) for word in compiler.argv):
        return None
    files = gcc.named_files(compiler.argv, folder)
    if len(files) != 1 or (pragmas := pragmas_above_header(files[0])) is None:
        return None
    argv = tuple(word for word in gcc.without_outputs(compiler.argv) if folder / word != files[0])
    entry = cache / f"{digest(argv, sorted(compiler.environment.items()), identity, pragmas)}.header"
    return Header(entry, argv, allowed_environment() | dict(compiler.environment), folder, pragmas)
