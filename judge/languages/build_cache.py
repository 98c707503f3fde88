"""Builds kept between runs, by everything that can change them."""

from __future__ import annotations

import hashlib
import os
import re
import shutil
from collections.abc import Iterable
from pathlib import Path

from judge.files import draft_in, remove_tree, write_file


def cache_folder(fallback: Path) -> Path:
    folder = Path(os.environ.get("XDG_CACHE_HOME") or Path.home() / ".cache", "golden-judge").absolute()
    try:
        folder.mkdir(parents=True, exist_ok=True)
    except OSError:
        return fallback
    return folder if os.access(folder, os.W_OK) else fallback


def _digest(seed: str, folder: Path, names: Iterable[str]) -> str:
    digest = hashlib.sha256(os.fsencode(seed))
    for name in names:
        content = (folder / name).read_bytes() if (folder / name).is_file() else b""
        digest.update(os.fsencode(name) + b"\0" + hashlib.sha256(content).digest())
    return digest.hexdigest()[:32]


class CacheEntry:
    """The recipe and sources name a list of included files; their contents then name the build."""

    def __init__(self, cache: Path, recipe: str, folder: Path, sources: Iterable[str]) -> None:
        self._cache, self._folder = cache, folder
        self._key = _digest(recipe, folder, sources)
        self._index = cache / f"{self._key}.includes"

    def find(self) -> Path | None:
        if not self._index.exists():
            return None
        build = self._build_for(os.fsdecode(self._index.read_bytes()).splitlines())
        return build if build.is_dir() else None

    def store(self, built: Path, dependencies: Path) -> Path:
        includes = _prerequisites(os.fsdecode(dependencies.read_bytes())) if dependencies.exists() else []
        build = self._build_for(includes)
        draft = draft_in(self._cache)
        try:
            shutil.copytree(built, draft, symlinks=True)
            draft.rename(build)  # all at once, so a parallel judge never sees half a build
        except OSError:
            if not build.is_dir():
                raise
        finally:
            remove_tree(draft)
        write_file(self._index, os.fsencode("\n".join(includes)))
        return build

    def _build_for(self, includes: list[str]) -> Path:
        return self._cache / _digest(self._key, self._folder, includes)


def _prerequisites(makefile: str) -> list[str]:
    """The files after the colon of the first rule in a compiler's dependency file."""
    rule = makefile.replace("\\\n", " ").partition("\n")[0].partition(": ")[2]
    return [re.sub(r"\\([ #])", r"\1", word).replace("$$", "$") for word in re.findall(r"(?:\\ |\S)+", rule)]
