"""Offering a source to the cph-submit browser extension, which asks one port for one every three seconds.

`judge import` may hold that port. So an offer is a private file, which whichever judge listens takes away to serve it.
"""

from __future__ import annotations

import json
import os
import time
from contextlib import suppress
from pathlib import Path

from judge.files import write_file
from judge.model.problem import Site

PORT = 27121
PATIENCE = 5.0  # seconds


def outbox() -> Path:
    return Path(os.environ.get("XDG_CACHE_HOME") or Path.home() / ".cache", "golden-judge", "outbox").absolute()


def offer(port: int, site: Site, source: str, compiler: int) -> bool:
    """Whether it was taken. If not, it never can be."""
    message = {"empty": False, "url": site.url, "problemName": site.id, "sourceCode": source, "languageId": compiler}
    path, deadline = outbox() / f"{port}-{os.getpid()}.offer", time.monotonic() + PATIENCE
    try:
        write_file(path, json.dumps(message).encode(), mode=0o600)
        while path.exists() and time.monotonic() < deadline:
            time.sleep(0.05)
    finally:
        withdrawn = _claim(path)
    return not withdrawn


def take(port: int) -> bytes:
    """The reply to the extension. An offer that a killed judge has left is too old to count."""
    for path in outbox().glob(f"{port}-*.offer"):
        with suppress(FileNotFoundError):
            message = path.read_bytes()
            if abs(time.time() - path.stat().st_mtime) < PATIENCE and _claim(path):
                return message
    return b'{"empty": true}'


def _claim(path: Path) -> bool:
    """Only one process can remove a file."""
    with suppress(FileNotFoundError):
        path.unlink()
        return True
    return False
