"""One C or C++ file with the user's headers in it.

No condition is evaluated, so the file means the same whatever macros the site's compiler has.
"""

from __future__ import annotations

import re
from codecs import BOM_UTF8
from collections.abc import Sequence
from pathlib import Path

from judge.bundling import Bundle
from judge.model import MIB, JudgeError
from judge.text import shown_path

_MOST_BYTES = 4 * MIB
_MOST_DEPTH = 100

# Comments and literals are matched so that nothing inside one is taken for a directive.
_PIECE = re.compile(
    rb"""^[ \t]* \# [ \t]* (?P<word>\w+) [ \t]* (?: (?P<header>"[^"\n]+" | <[^>\n]+>) | (?P<rest>[\w \t()]*) )
       | (?P<comment> // (?:\\\n|.)* | /\* (?s:.*?) (?:\*/|\Z) )
       | R" (?P<edge>[^\s()\\]{0,16}) \( (?s:.*?) \) (?P=edge) "
       | " (?:\\(?s:.)|[^"\\\n])* " | ' (?:\\.|[^'\\\n]) '
    """,
    re.MULTILINE | re.VERBOSE,
)
_INDENT = re.compile(_PIECE.pattern + rb"| (?P<indent> (?<!\\) \n \s+ )", _PIECE.flags)
_GUARD = b"#ifndef BUNDLED_%d\n#define BUNDLED_%d\n%s\n#endif"
_GUARDED = re.compile(rb"\s*#\s*ifndef\s+(\w+)\s*#\s*define\s+\1\b(.*)#\s*endif\s*", re.DOTALL)
_PRAGMA_ONCE = re.compile(rb"^[ \t]*#[ \t]*pragma[ \t]+once\b", re.MULTILINE)
_ONLY_LOCAL = re.compile(rb"\s*#\s*if(?:def\s+|\s+defined[ (]+)LOCAL[ )]*(?:/[/*].*)?$", re.MULTILINE)
_OPENING = (b"if", b"ifdef", b"ifndef")


def bundle(source: Path, folders: Sequence[Path], provided: Sequence[str] = (), *, brief: bool = False) -> Bundle:
    """Headers are sought beside their includer and in the folders. A `provided` one, such as atcoder, is the site's.

    A brief bundle has none of the headers' comments and indentation.
    """
    inliner = _Inliner([*folders, source.parent], ("bits", *provided), brief)
    text = inliner.expanded(source, depth=0)
    return Bundle(text if len(inliner.numbers) > 1 else source.read_bytes(), tuple(sorted(inliner.missing)))


class _Inliner:
    def __init__(self, folders: Sequence[Path], provided: Sequence[str], brief: bool) -> None:
        self._folders, self._provided, self._brief = folders, provided, brief
        self.numbers: dict[Path, int] = {}  # of the files that were read
        self.missing: set[str] = set()
        self._defines_local = False
        self._size = 0
        # For each open #if: whether it is for LOCAL alone, and the guarded files that this branch has read.
        self._branches: list[tuple[bool, set[Path]]] = [(False, set())]

    def expanded(self, path: Path, depth: int) -> bytes:
        real = path.resolve()
        if any(real in read for _, read in self._branches):
            return b""
        text = path.read_bytes().removeprefix(BOM_UTF8).replace(b"\r\n", b"\n")
        self._size += len(text)
        if depth and (self._size > _MOST_BYTES or depth > _MOST_DEPTH):
            raise JudgeError(f"cannot bundle {shown_path(path)}: too much is included; does it lack an include guard?")
        if depth and self._brief:
            text = _INDENT.sub(lambda piece: b"\n" if piece["indent"] else piece[0], _without_comments(text))
        number = self.numbers.setdefault(real, len(self.numbers))
        if _PRAGMA_ONCE.search(_without_comments(text)):  # it would mean nothing in a main file
            text = _GUARD % (number, number, _PRAGMA_ONCE.sub(b"", text).strip())
        guarded = _has_guard(text)
        if guarded:
            self._branches[-1][1].add(real)
        outside = len(self._branches)

        def rewritten(piece: re.Match[bytes]) -> bytes:
            word, inside = piece["word"], len(self._branches) - outside
            if word in _OPENING:
                is_guard = guarded and not inside
                only_local = bool(_ONLY_LOCAL.match(text, piece.start()))
                self._branches.append(self._branches[-1] if is_guard else (only_local, set()))
            elif inside and word in (b"else", b"elif", b"elifdef", b"elifndef"):
                self._branches[-1] = (False, set())
            elif inside and word == b"endif":
                self._branches.pop()
            elif word == b"define":
                self._defines_local |= bool(re.match(rb"LOCAL\b", piece["rest"] or b""))
            elif word == b"include" and (header := self._found(piece, path)):
                return self.expanded(header, depth + 1) + b"\n"
            return piece[0]

        return _PIECE.sub(rewritten, text)

    def _found(self, directive: re.Match[bytes], includer: Path) -> Path | None:
        """None for a header that stays an #include."""
        if not self._defines_local and any(only_local for only_local, _ in self._branches):
            return None
        if not directive["header"]:
            raise JudgeError(f"cannot bundle {shown_path(includer)}: a macro names one of the files that it includes")
        name = directive["header"][1:-1].decode(errors="surrogateescape")
        library = name.partition("/")[0]
        if library in self._provided:
            return None
        folders = [includer.parent, *self._folders] if directive["header"].startswith(b'"') else self._folders
        for folder in folders:
            if _is_text(folder / name):
                return folder / name
        if library in ("atcoder", "boost"):  # they may be installed among the compiler's own headers
            self.missing.add(library)
        return None


def _without_comments(text: bytes) -> bytes:
    return _PIECE.sub(lambda piece: b" " if piece["comment"] else piece[0], text)


def _has_guard(text: bytes) -> bool:
    """Whether all of it lies in one #ifndef X, which defines X."""
    guard = _GUARDED.fullmatch(_without_comments(text))
    if not guard:
        return False
    depth = 0
    for piece in _PIECE.finditer(guard[2]):
        word = piece["word"] or b""
        if depth == 0 and word.startswith((b"el", b"endif")):
            return False
        depth += (word in _OPENING) - (word == b"endif")
    return True


def _is_text(path: Path) -> bool:
    """queue.cpp is often built as `queue`, which is not what <queue> means."""
    return path.is_file() and b"\0" not in path.read_bytes()
