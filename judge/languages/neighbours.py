"""The files near a source that it may use, found by the names in its text."""

from __future__ import annotations

import os
import re
from collections.abc import Callable, Iterable, Sequence
from pathlib import Path

_IMPORT = r"\b(?:import|from|require|source|use|mod|load|include|path)\b[^\n(]*(?:\([^)]*\))?"
_FOLDER_MODULES = ("__init__", "index", "mod")


def words_in(text: str) -> set[str]:
    return set(re.findall(r"[\w$]+", text))


def imported_words(text: str) -> set[str]:
    """The words of each statement that looks like an import, in any language."""
    return words_in(" ".join(re.findall(_IMPORT, text)))


def neighbours(
    sources: Sequence[Path],
    folders: Iterable[Path],
    extensions: tuple[str, ...],
    names_in: Callable[[str], set[str]] = imported_words,
) -> list[Path]:
    """The files in these folders that the sources name, those that they name in turn, and so on.

    A subfolder is entered only if it is named too, so the cost does not grow with the tree.
    """
    words: set[str] = set()
    found, unread, unlisted = list(sources), list(sources), list(folders)
    seen, roots = {os.path.realpath(path) for path in sources}, set(map(str, unlisted))
    waiting: list[os.DirEntry[str]] = []

    def is_named(entry: os.DirEntry[str]) -> bool:
        stem = entry.name.partition(".")[0]
        if stem in _FOLDER_MODULES and os.path.dirname(entry.path) not in roots:
            return True
        return words.issuperset(stem.split("-"))

    while unread or unlisted:
        words.update(*(names_in(path.read_text("utf-8", "replace")) for path in unread))
        for folder in unlisted if words else ():
            if os.path.isdir(folder) and os.access(folder, os.R_OK):
                waiting += os.scandir(folder)
        unread, unlisted = [], []
        for entry in filter(is_named, waiting):
            if (real := os.path.realpath(entry)) not in seen and os.access(entry, os.R_OK):
                seen.add(real)
                if entry.is_dir():
                    unlisted.append(Path(entry))
                elif entry.name.endswith(extensions) and entry.is_file():
                    unread.append(Path(entry))
        found += unread
    return found[len(sources) :]
