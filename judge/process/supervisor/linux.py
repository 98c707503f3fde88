"""The Linux system calls that Python does not wrap."""

from __future__ import annotations

import os
import sys

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any

SET_SECCOMP, SET_CHILD_SUBREAPER, SET_NO_NEW_PRIVILEGES = 22, 36, 38


def available() -> bool:
    """Whether to use Linux's features. JUDGE_PORTABLE=1 switches them off, as on macOS."""
    return sys.platform == "linux" and not os.environ.get("JUDGE_PORTABLE") and os.path.exists("/proc/self/stat")


def function(name: str) -> Callable[..., int]:
    """A libc function of integers and byte strings that raises OSError as the os module does."""
    import ctypes

    wrapped = getattr(ctypes.CDLL(None, use_errno=True), name)

    def call(*arguments: Any) -> int:
        result: int = wrapped(*[ctypes.c_long(value) if isinstance(value, int) else value for value in arguments])
        if result < 0:
            raise OSError(ctypes.get_errno(), f"{name}: {os.strerror(ctypes.get_errno())}")
        return result

    return call
