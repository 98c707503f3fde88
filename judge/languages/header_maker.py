"""The process that makes a precompiled header. Killed at any point, it leaves only a draft."""

from __future__ import annotations

import ast
import fcntl
import marshal
import os
import re
import subprocess
from contextlib import suppress
from pathlib import Path

from judge.files import Signature, remove_tree, signature
from judge.languages import gcc
from judge.languages.build_cache import MOST_BYTES, digest, trim
from judge.languages.header import HEADER, MACROS, MANIFEST, PRELUDE, Header
from judge.process.disk import free_bytes

_MOST_SECONDS = 900
# Found in place of the real header when GCC declines the precompiled one, as for a second #include.
_FORWARDER = f"#pragma GCC system_header\n#include_next <{HEADER}>\n"


def main(job: str, niceness: str = "") -> None:
    os.closerange(3, 4096)
    if niceness:  # in the background, where it must outlive the judge's terminal
        os.setsid()
        os.nice(int(niceness))
        with suppress(OSError):
            Path("/proc/self/autogroup").write_text(niceness)  # Linux weighs sessions first, and this is one
    entry, argv, environment, folder, pragmas = ast.literal_eval(job)
    cache = Path(entry).parent
    header = Header(Path(entry), argv, environment, Path(folder) if os.path.isdir(folder) else cache, pragmas)
    with open(cache / "header.lock", "w") as lock:
        fcntl.flock(lock, fcntl.LOCK_EX | fcntl.LOCK_NB)  # one at a time; a later run asks again
        draft = cache / ".0.draft"
        remove_tree(draft)
        if header.is_ready() or free_bytes(cache) < MOST_BYTES:
            return
        try:
            _make(header, draft, lock.fileno())
        finally:
            remove_tree(draft)
        trim(cache)


def _make(header: Header, draft: Path, lock: int) -> None:
    (draft / HEADER).parent.mkdir(parents=True)
    source, precompiled = draft / "source.h", f"{PRELUDE if header.pragmas else HEADER}.gch"

    def compiler(*flags: str, language: str = "c++-header") -> subprocess.CompletedProcess[bytes]:
        return subprocess.run(
            [*header.argv, "-x", language, str(source), *flags],
            cwd=header.folder,
            env={**header.environment, "TMPDIR": str(draft)},
            pass_fds=[lock],  # so that a compiler which outlives this process still guards the draft
            capture_output=True,
            check=True,
            timeout=_MOST_SECONDS,
        )

    text = f"#include <{HEADER}>\n"
    if header.pragmas:  # they end with the header, and the source then gives them again
        before, after = f"#pragma GCC push_options\n{header.pragmas}\n", "#pragma GCC pop_options\n"
        text = before + text + after
        (draft / PRELUDE).touch()  # read in place of the precompiled one when GCC declines that
        loaded = "-include", str(draft / PRELUDE), "-fpch-preprocess"
        source.write_text(before + "void f() {}\n" + after)  # with no header, they show which macros they leave
        compiler("-c", "-o", str(draft / precompiled))
        source.write_text("")
        (draft / MACROS).write_bytes(_restoring(compiler("-E", "-dM").stdout, compiler("-E", "-dM", *loaded).stdout))
    source.write_text(text)

    preprocessed = compiler("-E", "-v")
    files = _dependencies(header.folder, preprocessed, source)
    (draft / gcc.HEADER_CODE).write_bytes(gcc.code_of(preprocessed.stdout))
    compiler("-c", "-o", str(draft / precompiled))
    if compiler("-E").stdout != preprocessed.stdout:  # a file was saved before its signature was taken
        return
    with open(draft / precompiled, "rb") as file:
        os.fsync(file.fileno())
    (draft / HEADER).write_text(_FORWARDER)
    if header.pragmas:
        compiler(*loaded, "-fsyntax-only", language="c++")  # the header must bear being included twice
    for path in filter(Path.is_file, draft.rglob("*")):
        files[str(header.entry / path.relative_to(draft))] = signature(path)
    manifest = marshal.dumps(files)
    (draft / MANIFEST).write_bytes(digest(manifest).encode() + manifest)
    remove_tree(header.entry)
    draft.rename(header.entry)


def _restoring(wanted: bytes, found: bytes) -> bytes:
    """Directives that turn one list of macros into another. Precompiled, "Ofast" leaves __FAST_MATH__ defined."""
    plain, precompiled = (set(re.findall(rb"(?m)^#define .*", listing)) for listing in (wanted, found))
    undefined = (b"#undef " + re.split(rb"[ (]", line)[1] for line in precompiled - plain)
    return b"\n".join([b"#pragma GCC system_header", *sorted(undefined), *sorted(plain - precompiled), b""])


def _dependencies(folder: Path, done: subprocess.CompletedProcess[bytes], source: Path) -> dict[str, Signature]:
    """Each file that the header reads, and each place where a new file would be read instead."""
    report = os.fsdecode(done.stderr)
    searched = report.partition("search starts here:")[2].partition("End of search list")[0]
    places = re.findall(r"^ (.+)", searched, re.MULTILINE) + re.findall(r'nonexistent directory "(.*)"', report)
    marked = set(re.findall(r'\n# \d+ "(.*)" 1', os.fsdecode(done.stdout)))
    read = {re.sub(r"\\(.)", r"\1", name) for name in marked} - {str(source)}
    files = {name: signature(folder / name) for name in read}
    asked = r'(?:#\s*include(?:_next)?|__has_include(?:_next)?\s*\()\s*([<"])([^>"\n]+)'
    wanted = {(place, HEADER) for place in places}
    for name in read:
        for bracket, included in re.findall(asked, (folder / name).read_text("utf-8", "replace")):
            wanted |= {(place, included) for place in places}
            if bracket == '"':
                wanted.add((os.path.dirname(name), included))
    for place, included in wanted:
        path = Path(place, included)
        while path != path.parent and not (folder / path.parent).exists():  # one absent folder stands for many
            path = path.parent
        files.setdefault(str(path), signature(folder / path))
    return files
