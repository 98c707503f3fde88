"""Waiting until one of some files changes.

watchfiles only wakes this up. Whether anything has changed is decided by comparing the files' stamps, so it
does not matter how an editor saves, and a save between two waits is not lost.
"""

from __future__ import annotations

import os
import re
import threading
import time
from collections.abc import Iterable, Iterator
from pathlib import Path

import watchfiles

from judge.files import Signature, signature
from judge.model import JudgeError

_LEFT_BY_TOOLS = re.compile(r"[.#].*|.*(~|\.(sw.|tmp|bak|pyc)|___jb_\w+)|__pycache__|a\.out|4913")
_LIKE_A_TEST = re.compile(r"(?i).*\.(in|input|out|output|ans|a|ok|sol|expected)|\D*\d+(\.txt|\.dat)?|check\.py")
_QUIET_MS = 30  # an editor's save is several steps
_GLANCE_MS = 100  # how often to see whether there is more to watch, or a reason to stop


class Watched:
    """Files, and folders of tests. Other threads may add more while one waits."""

    def __init__(self) -> None:
        self._files: set[Path] = set()
        self._trees: set[Path] = set()
        self._mixed: set[Path] = set()
        self._ignored: set[Path] = set()
        self._stamps: dict[Path, Signature] = {}
        self._since = time.time_ns()
        self._grown = False
        self._lock = threading.Lock()

    def add(
        self,
        files: Iterable[Path] = (),
        trees: Iterable[Path] = (),
        mixed: Iterable[Path] = (),
        ignored: Iterable[Path] = (),
    ) -> None:
        """All of a tree counts. Of a mixed folder, only what is named like a test does."""
        with self._lock:
            known = self._snapshot()
            self._files.update(name for path in files for name in (path.absolute(), path.resolve()))
            self._trees.update(path.resolve() for path in trees)
            self._mixed.update(path.resolve() for path in mixed)
            self._ignored.update(path.resolve() for path in ignored)
            self._stamps = {path: stamp for path, stamp in self._stamps.items() if path not in self._ignored}
            for path, stamp in self._snapshot().items():
                # One that was saved after the mark gets no stamp, so that it counts as changed.
                if path not in known and stamp and not self._since < stamp[-1] <= time.time_ns():
                    self._stamps.setdefault(path, stamp)
            self._grown = True

    def mark(self) -> None:
        """Changes count from now."""
        with self._lock:
            self._since, self._stamps = time.time_ns(), self._snapshot()

    def wait(self, stop: threading.Event) -> Path | None:
        """A file that has changed since the mark; None once `stop` is set."""
        while not stop.is_set():
            with self._lock:
                folders, self._grown = self._folders(), False
            events = watchfiles.watch(
                *folders, watch_filter=None, recursive=False, stop_event=stop, yield_on_timeout=True,
                step=_QUIET_MS, debounce=10 * _QUIET_MS, rust_timeout=_GLANCE_MS, ignore_permission_denied=True,
            )  # fmt: skip
            try:
                for number, changes in enumerate(events):
                    if not (changes or self._grown or number == 0):
                        continue
                    with self._lock:
                        if changed := self._snapshot().items() ^ self._stamps.items():
                            return min(path for path, _ in changed)
                        if self._grown or changes or self._folders() != folders:
                            break  # a folder may have been replaced by another of its name
            except FileNotFoundError:  # one went away just before it was watched
                continue
            except (OSError, RuntimeError) as error:  # such as the system's limit on watches
                raise JudgeError(f"cannot watch files: {error}; WATCHFILES_FORCE_POLLING=1 may help") from None
            finally:
                events.close()
        return None

    def _folders(self) -> set[Path]:
        """The folders around files are watched, because a save by renaming replaces the file itself."""
        folders = {path.parent for path in (*self._files, *self._trees)} | self._mixed
        folders.update(folder for tree in self._trees for folder, _ in _walk(tree))
        return {next(filter(Path.is_dir, (folder, *folder.parents))) for folder in folders} or {Path.cwd()}

    def _snapshot(self) -> dict[Path, Signature]:
        paths = set(self._files)
        for tree in self._trees:
            paths.update(folder / name for folder, names in _walk(tree) for name in names)
        for mixed in self._mixed:
            _, names = next(_walk(mixed), (mixed, []))
            paths.update(mixed / name for name in names if _LIKE_A_TEST.fullmatch(name))
        return {path: stamp for path in paths - self._ignored if (stamp := signature(path))}


def _walk(tree: Path) -> Iterator[tuple[Path, list[str]]]:
    for folder, subfolders, names in os.walk(tree):
        subfolders[:] = [name for name in subfolders if not _LEFT_BY_TOOLS.fullmatch(name)]
        yield Path(folder), [name for name in names if not _LEFT_BY_TOOLS.fullmatch(name)]
