"""What a build by GCC or Clang depends on. Their own preprocessor is asked, so no search is imitated."""

from __future__ import annotations

import os
import re
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import NamedTuple

from judge.files import signature
from judge.languages.build_cache import digest
from judge.languages.steps import run_compiler
from judge.model import MIB
from judge.process.worker import Program, Worker

# Flags that make it read files which the preprocessor never sees.
_OPAQUE_FLAG = re.compile(
    r"@|-[LTB]|-l(?!(m|pthread|stdc\+\+|c\+\+)$)|-W[la],.*[./]|-Wl,-l|-X|--?specs|-f(plugin|profile|module)|-include-pch"
)
_READ_FILE = re.compile(rb'\n#(?: \d+| ?pragma GCC pch_preprocess) "(.*)"')
_SYSTEM_FOLDERS = ("/usr/", "/Library/", "/Applications/")
HEADER_CODE = "code"  # the file beside a precompiled header that holds its text
_LARGEST_TEXT = 64 * MIB


class Preprocessed(NamedTuple):
    digest: str  # empty if the build depends on more than can be known
    files: tuple[Path, ...] = ()  # the user's own, without the system's headers


def without_outputs(argv: Sequence[str]) -> list[str]:
    before = ["", *argv]
    return [
        word
        for previous, word in zip(before, argv)
        if previous not in ("-o", "-MF") and not word.startswith(("-o", "-MF", "-MD", "-MMD"))
    ]


def named_files(argv: Sequence[str], folder: Path) -> list[Path]:
    """The sources, objects and libraries on a command line."""
    return [folder / word for word in without_outputs(argv)[1:] if os.path.isfile(folder / word)]


def code_of(preprocessed: bytes) -> bytes:
    """Without the marks of where each line came from."""
    return re.sub(rb"\n(?:# \d.*| *(?=\n))", b"", b"\n" + preprocessed).rstrip()


def preprocess(worker: Worker, compiler: Program, folder: Path, header: Path | None) -> Preprocessed:
    """A header precompiled by the judge counts as its code, so that a build made without it is still found."""
    argv = (*without_outputs(compiler.argv), "-E", "-fpch-preprocess")
    facts = run_compiler(worker, compiler._replace(argv=argv))
    if facts.written > _LARGEST_TEXT:
        return Preprocessed("")
    text = worker.output.read_bytes()
    names = sorted(os.fsdecode(re.sub(rb"\\(.)", rb"\1", name)) for name in set(_READ_FILE.findall(text)))
    code, precompiled = code_of(text), [name for name in names if name.endswith(".gch")]
    if header and len(precompiled) == 1 and Path(precompiled[0]).is_relative_to(header):
        before, after = re.split(rb"\n#pragma GCC pch_preprocess .*", code, maxsplit=1)
        code, precompiled = before + (header / HEADER_CODE).read_bytes() + after, []
    headers = [folder / name for name in names if not name.startswith(_SYSTEM_FOLDERS) and not name.endswith(".gch")]
    files = tuple(dict.fromkeys([*named_files(compiler.argv, folder), *filter(os.path.isfile, headers)]))
    assembler_reads = b".incbin" in text or re.search(rb'\.include\s*\\"', text)
    known = not (facts.exit_code or assembler_reads or any(map(_OPAQUE_FLAG.match, argv)))
    return Preprocessed(digest(code, [signature(folder / name) for name in precompiled]) if known else "", files)


def for_version(argv: Sequence[str], version: str) -> tuple[str, ...]:
    """GCC knows C++23 from version 11, and Clang from 13 under its draft name."""
    major = re.search(r"(\d+)\.\d+\.\d+", re.sub(r"\(.*?\)", "", version))
    first_with_23 = 13 if "clang" in version else 11
    standard = "-std=gnu++20" if major and int(major[1]) < first_with_23 else "-std=gnu++2b"
    return tuple(standard if word == "-std=gnu++23" else word for word in argv)


def missing_headers(message: str, folder: Path, variables: Mapping[str, str]) -> list[Path]:
    """Where a header that the compiler did not find might be written."""
    found = re.search(r"(?m)^(.*?):\d+:\d+: fatal error: '?(.+?)(: No such file|' file not found)", message)
    if not found:
        return []
    places = [os.path.dirname(found[1]), *variables.get("CPATH", "").split(os.pathsep)]
    return [folder / place / found[2] for place in places]
