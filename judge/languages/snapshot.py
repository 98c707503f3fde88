"""Which files a program is made of, and whether one has been saved since."""

from __future__ import annotations

import os
import re
from collections.abc import Callable, Iterable, Sequence
from pathlib import Path

from judge.files import signature
from judge.process.worker import SourceChanged
from judge.text import shown_path

_IMPORT = r"\b(?:import|from|require|source|use|mod|load|include|path)\b[^\n(]*(?:\([^)]*\))?"
_FOLDER_MODULES = ("__init__", "index", "mod")


class Snapshot:
    def __init__(self, paths: Iterable[Path]) -> None:
        self.signatures = {path: signature(path) for path in paths}

    def changed(self) -> Path | None:
        return next((path for path, before in self.signatures.items() if signature(path) != before), None)

    def require_unchanged(self) -> None:
        if saved := self.changed():
            raise SourceChanged(f"{shown_path(saved)} was saved while it was being judged")

    def contents(self) -> list[bytes]:
        return [path.read_bytes() for path in self.signatures]


def words_in(text: str) -> set[str]:
    """With the longer names that hyphens and dots make of them, since a file may have one."""
    return {word for joined in ("", "-", ".-") for word in re.findall(rf"[\w$][\w${joined}]*(?<!\.)", text)}


def imported_words(text: str) -> set[str]:
    """The words of each statement that looks like an import, in any language."""
    return words_in(" ".join(re.findall(_IMPORT, text)))


def named_sources(
    sources: Sequence[Path],
    folders: Sequence[Path],
    extensions: Sequence[str],
    names_in: Callable[[str], set[str]] = imported_words,
) -> list[Path]:
    """The files in and below these folders that the sources name, those that they name in turn, and so on."""
    found = {os.path.realpath(path): path for path in sources}
    unread = list(sources)
    while unread:
        source = unread.pop()
        words = sorted(names_in(source.read_text("utf-8", "replace")))
        places = [(str(folder), words) for folder in dict.fromkeys((*folders, source.parent))]
        entered = set()
        for folder, stems in places:  # grows as it goes, by each subfolder that is named
            for start in (f"{folder}/{stem}" for stem in stems):
                if os.path.isdir(start) and (real := os.path.realpath(start)) not in entered:
                    entered.add(real)
                    places.append((start, [*words, *_FOLDER_MODULES]))
                for name in (start + extension for extension in extensions):
                    if os.path.isfile(name) and os.access(name, os.R_OK) and os.path.realpath(name) not in found:
                        unread.append(Path(name))
                        found[os.path.realpath(name)] = Path(name)
    return list(found.values())[len(sources) :]
