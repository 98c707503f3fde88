"""Noticing a full disk, on which a right program loses its output."""

from __future__ import annotations

import errno
import os
from contextlib import suppress
from pathlib import Path

NO_ROOM = (errno.ENOSPC, errno.EDQUOT)
_PROBE = 1 << 18


def free_bytes(folder: Path) -> int:
    status = os.statvfs(folder)
    return status.f_bavail * status.f_frsize


def is_full(folder: Path) -> bool:
    """Found by writing, since a quota or a lack of inodes does not show in the free space."""
    probe = folder / "probe"
    try:
        probe.write_bytes(bytes(_PROBE))
    except OSError as error:
        return error.errno in NO_ROOM
    finally:
        with suppress(OSError):
            probe.unlink()
    return False


def complaint(scratch: Path) -> str:
    return f"the disk that holds {scratch.parent} is full; free some space, or set TMPDIR to another folder"
