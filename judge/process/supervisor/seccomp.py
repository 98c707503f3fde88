"""The system calls that a sandboxed program may not make, as a BPF filter."""

from __future__ import annotations

import errno
import os
import struct

_MACHINES = {"x86_64": (0, 0xC000003E), "aarch64": (1, 0xC00000B7)}  # column in the tables, audit number

# Numbers on x86-64 and on AArch64; None where the call does not exist.
_DENIED: dict[str, tuple[int, int | None]] = {
    # The network, and local services behind Unix sockets.
    "socket": (41, 198),
    # Changes to files that need no write access.
    "chmod": (90, None),
    "fchmod": (91, 52),
    "fchmodat": (268, 53),
    "chown": (92, None),
    "fchown": (93, 55),
    "lchown": (94, None),
    "fchownat": (260, 54),
    "utime": (132, None),
    "utimes": (235, None),
    "futimesat": (261, None),
    "utimensat": (280, 88),
    "setxattr": (188, 5),
    "lsetxattr": (189, 6),
    "fsetxattr": (190, 7),
    "removexattr": (197, 14),
    "lremovexattr": (198, 15),
    "fremovexattr": (199, 16),
    # Memory and disk that the limits would not see.
    "memfd_create": (319, 279),
    "shmget": (29, 194),
    "shmat": (30, 196),
    "semget": (64, 190),
    "msgget": (68, 186),
    "mq_open": (240, 180),
    "fallocate": (285, 47),
    # Leaving the process group that is killed, and reaching other processes or the user's keys.
    "setsid": (112, 157),
    "setpgid": (109, 154),
    "unshare": (272, 97),
    "ptrace": (101, 117),
    "add_key": (248, 217),
    "request_key": (249, 218),
    "keyctl": (250, 219),
}
_FORKS = {"fork": (57, None), "vfork": (58, None)}
_SIGNALS = {"kill": (62, 129), "tkill": (200, 130), "tgkill": (234, 131), "sigqueue": (129, 138), "tg": (297, 240)}
_CLONE, _PRLIMIT, _CLONE_THREAD = (56, 220), (302, 261), 0x10000
# From pidfd_send_signal on, calls have one number everywhere. Among them are io_uring and clone3, whose
# arguments a filter cannot read; on ENOSYS the C library falls back to the older calls.
_FIRST_RECENT = 424

_LOAD, _IF_EQUAL, _IF_AT_LEAST, _IF_BITS, _RETURN = 0x20, 0x15, 0x35, 0x45, 0x06
_NUMBER, _ARCHITECTURE, _FIRST_ARGUMENT = 0, 4, 16


def _step(code: int, value: int, skip_if_true: int = 0, skip_if_false: int = 0) -> bytes:
    return struct.pack("HBBI", code, skip_if_true, skip_if_false, value)


_ALLOW = _step(_RETURN, 0x7FFF0000)
_DENY = _step(_RETURN, 0x00050000 | errno.EPERM)
_UNKNOWN = _step(_RETURN, 0x00050000 | errno.ENOSYS)


def supported() -> bool:
    return os.uname().machine in _MACHINES


def program(pid: int, *, may_fork: bool, may_signal: bool) -> bytes:
    column, architecture = _MACHINES[os.uname().machine]

    def on(numbers: tuple[int, int | None], *steps: bytes) -> list[bytes]:
        number = numbers[column]
        return [] if number is None else [_step(_IF_EQUAL, number, 0, len(steps)), *steps]

    first_argument = _step(_LOAD, _FIRST_ARGUMENT)
    only_itself = (first_argument, _step(_IF_EQUAL, 0, 2), _step(_IF_EQUAL, pid, 1), _DENY, _ALLOW)
    steps = [_step(_LOAD, _ARCHITECTURE), _step(_IF_EQUAL, architecture, 1), _UNKNOWN]
    steps += [_step(_LOAD, _NUMBER), _step(_IF_AT_LEAST, _FIRST_RECENT, 0, 1), _UNKNOWN]
    for name, numbers in (_DENIED if may_fork else _DENIED | _FORKS).items():
        if not (may_fork and "chmod" in name):  # a linker marks its output as executable
            steps += on(numbers, _DENY)
    if not may_fork:
        steps += on(_CLONE, first_argument, _step(_IF_BITS, _CLONE_THREAD, 1), _DENY, _ALLOW)
    for numbers in (_PRLIMIT, *(() if may_signal else _SIGNALS.values())):
        steps += on(numbers, *only_itself)
    return b"".join([*steps, _ALLOW])
