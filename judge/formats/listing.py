"""Listing the files of a folder of tests: each one once, whatever links lead to it."""

from __future__ import annotations

import os
from collections import deque
from pathlib import Path

from judge.formats.naming import PAIRED_FOLDERS, is_input
from judge.model import JudgeError
from judge.text import shown_path


def list_files(folder: Path, *, recursive: bool = True, skip: tuple[str, ...] = ()) -> list[str]:
    """Paths relative to the folder, without hidden ones. Even when not `recursive`, it looks into in/ and out/."""
    top = os.path.realpath(folder)
    names, seen = [], set()
    # Links go to the back, so that a folder is listed under its real name if it has one here.
    pending = deque([""])
    while pending:
        prefix = pending.popleft()
        real = os.path.realpath(folder / prefix) if prefix else top
        if real in seen or (prefix and Path(top).is_relative_to(real)):  # a link back up would bring in the neighbours
            continue
        seen.add(real)
        for entry in sorted(os.scandir(folder / prefix), key=lambda entry: entry.name):
            name = prefix + entry.name
            if entry.name.startswith(".") or name in skip:
                continue
            if entry.is_symlink() and not os.path.exists(entry):
                if recursive and not os.path.splitext(name)[1] and not is_input(name):  # it may have been a folder
                    raise JudgeError(f"{shown_path(entry.path)} is a link to {os.readlink(entry)}, which is not there")
                names.append(name)
            elif not entry.is_dir():
                names.append(name)
            elif not entry.name.startswith("__") and (recursive or prefix or name.lower() in PAIRED_FOLDERS):
                if entry.is_symlink():
                    pending.append(name + "/")
                else:
                    pending.appendleft(name + "/")
    return names
