"""Unpacking a zip of tests, within bounds."""

from __future__ import annotations

import shutil
import zipfile
import zlib
from pathlib import Path

from judge.model import MIB, JudgeError
from judge.text import shown_path

MOST_BYTES = 1024 * MIB
MOST_FILES = 50_000


def unpack(archive: Path, folder: Path) -> Path:
    """Unpack into a new folder, and return the folder that holds the contents."""
    shown = shown_path(archive)
    folder.mkdir()
    try:
        with zipfile.ZipFile(archive) as zipped:
            members = [member for member in zipped.infolist() if not member.filename.startswith("__MACOSX/")]
            # zipfile stops at the declared size, so a lying header cannot get past this.
            size = sum(member.file_size for member in members)
            if size > MOST_BYTES or len(members) > MOST_FILES:
                raise JudgeError(
                    f"{shown} unpacks to {size // MIB:,} MiB in {len(members):,} files; the most is "
                    f"{MOST_BYTES // MIB:,} MiB and {MOST_FILES:,} files. Unpack it yourself and name the folder"
                )
            for member in members:
                name = member.filename.replace("\\", "/")
                if name.startswith("/") or ".." in name.split("/"):
                    raise JudgeError(f"{shown} holds a path that leads out of it: {name}")
                if name.endswith("/"):
                    continue
                (folder / name).parent.mkdir(parents=True, exist_ok=True)
                with zipped.open(member) as source, open(folder / name, "xb") as target:  # links become plain files
                    shutil.copyfileobj(source, target)
    except FileExistsError as error:
        raise JudgeError(f"{shown} holds {Path(error.filename).name} twice") from None
    except (zipfile.BadZipFile, zlib.error, EOFError, RuntimeError) as error:
        raise JudgeError(f"{shown} is neither a folder nor a zip that can be read: {error}") from None
    while len(entries := list(folder.iterdir())) == 1 and entries[0].is_dir():
        folder = entries[0]
    return folder
