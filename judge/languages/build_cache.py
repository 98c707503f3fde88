"""Builds kept between runs. An entry appears whole or not at all, and is checked before each use."""

from __future__ import annotations

import hashlib
import os
import re
import shutil
import time
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path

from judge.files import draft_in, remove_tree
from judge.model import MIB

MOST_BYTES = 1024 * MIB
_IN_USE_SECONDS = 3600  # another judge may still be running an entry that is younger
_TRIM_SECONDS = 600
_SEAL = ".digest"
_OURS = re.compile(r"[0-9a-f]{32}(\.\w+)?|\.[0-9a-f]+\.draft")  # {cache} holds compilers' own files too


def digest(*parts: object) -> str:
    whole = hashlib.sha256()
    for part in parts:
        whole.update(hashlib.sha256(part if isinstance(part, bytes) else ascii(part).encode()).digest())
    return whole.hexdigest()[:32]


def digest_of_folder(folder: Path) -> str:
    paths = sorted(path for path in folder.rglob("*") if path.is_file() and path.name != _SEAL)
    files = [(str(path.relative_to(folder)), os.access(path, os.X_OK), digest(path.read_bytes())) for path in paths]
    return digest(*files)


class Cache:
    def __init__(self, fallback: Path, note: Callable[[str], None], holding: str) -> None:
        self._note, self._holding = note, holding
        folder = Path(os.environ.get("XDG_CACHE_HOME") or Path.home() / ".cache", "golden-judge").absolute()
        with suppress(OSError):
            folder.mkdir(parents=True, exist_ok=True)
        self.folder = folder if os.access(folder, os.W_OK) else fallback

    def find(self, key: str) -> Path | None:
        """The entry, if it is there and undamaged."""
        entry = self.folder / key
        try:
            os.utime(entry)  # marks it as used
            return entry if (entry / _SEAL).read_bytes() == digest_of_folder(entry).encode() else None
        except OSError:
            return None

    def store(self, made: Path, key: str) -> Path:
        """The entry, or the folder itself where it cannot be kept."""
        draft, entry = draft_in(self.folder), self.folder / key
        try:
            shutil.copytree(made, draft, symlinks=True)
            (draft / _SEAL).write_text(digest_of_folder(draft))
            if entry.exists() and not self.find(key):
                remove_tree(entry)
            draft.rename(entry)
        except OSError:
            if not self.find(key):  # or else a parallel judge was first
                self._note(
                    f"{self._holding} are not kept: the disk that holds {self.folder} is full or cannot be written"
                )
                return made
        finally:
            remove_tree(draft)
        stamp = self.folder / "trimmed"
        with suppress(OSError):
            if not stamp.exists() or abs(time.time() - stamp.stat().st_mtime) > _TRIM_SECONDS:
                stamp.touch()
                trim(self.folder)
        return entry


def trim(cache: Path, most: int = MOST_BYTES) -> None:
    """Remove abandoned drafts, and the entries that were used longest ago until the rest fit."""
    entries = []
    for path in cache.iterdir():
        with suppress(OSError):  # another judge is trimming too
            if _OURS.fullmatch(path.name):
                size = sum(512 * part.lstat().st_blocks for part in (path, *path.rglob("*")))
                entries.append((path.stat().st_mtime, size, path))
    total = 0
    for used, size, path in sorted(entries, reverse=True):
        total += size
        if time.time() - used > _IN_USE_SECONDS and (total > most or path.suffix == ".draft"):
            if path.is_dir():
                remove_tree(path)
            else:
                path.unlink(missing_ok=True)
