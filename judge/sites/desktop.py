"""The clipboard and the browser, where there is a desktop."""

from __future__ import annotations

import os
import shutil
import subprocess
import sys
import webbrowser

_COPIERS = (("pbcopy",), ("wl-copy",), ("xclip", "-selection", "clipboard"), ("xsel", "--clipboard", "--input"))


def available() -> bool:
    return sys.platform == "darwin" or bool(os.environ.get("DISPLAY") or os.environ.get("WAYLAND_DISPLAY"))


def copy(data: bytes) -> bool:
    for command in (command for command in _COPIERS if available() and shutil.which(command[0])):
        try:
            subprocess.run(
                command, input=data, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL, timeout=5, check=True
            )
        except (subprocess.SubprocessError, OSError):
            continue
        return True
    return False


def browse(url: str) -> bool:
    return available() and url.startswith(("https://", "http://")) and webbrowser.open(url)
