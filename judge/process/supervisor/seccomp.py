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
    "connect": (42, 203),
    "bind": (49, 200),
    # These can carry an open file, which would hide it from the count of disk use.
    "sendmsg": (46, 211),
    "sendmmsg": (307, 269),
    # Learning the names of files in folders that it may not list, and their attributes.
    "inotify_add_watch": (254, 27),
    "fanotify_init": (300, 262),
    "getxattr": (191, 8),
    "lgetxattr": (192, 9),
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
    "setpriority": (141, 140),
    "ioprio_set": (251, 30),
    "perf_event_open": (298, 241),
    "bpf": (321, 280),
    "syslog": (103, 116),
    # The user's System V and POSIX queues and shared memory, whose numbers can be guessed.
    "shmctl": (31, 195),
    "semop": (65, 193),
    "semtimedop": (220, 192),
    "semctl": (66, 191),
    "msgsnd": (69, 189),
    "msgrcv": (70, 188),
    "msgctl": (71, 187),
    "mq_unlink": (241, 181),
}
_FORKS = {"fork": (57, None), "vfork": (58, None)}
_SIGNALS = {"kill": (62, 129), "tkill": (200, 130), "tgkill": (234, 131), "sigqueue": (129, 138), "tg": (297, 240)}
# Their first argument is a process to act on.
_ON_A_PROCESS = {
    "prlimit": (302, 261),
    "sched_setparam": (142, 118),
    "sched_setscheduler": (144, 119),
    "sched_setaffinity": (203, 122),
    "sched_setattr": (314, 274),
}
_CLONE, _SOCKETPAIR, _IOCTL, _FCNTL = (56, 220), (53, 199), (16, 29), (72, 25)
_THREAD_WITH_SAME_FILES = 0x10000 | 0x400  # CLONE_THREAD and CLONE_FILES
_UNIX, _SOCKET_TYPE = 1, 0xF
_CONNECTED_TYPES = (1, 5)  # stream and seqpacket; a datagram socket can send to any address
# Terminal queries, FIONREAD, FIONBIO and the close-on-exec pair. Others can change a file's flags, or type keys.
_HARMLESS_IOCTLS = (0x5401, 0x802C542A, 0x5413, 0x541B, 0x5421, 0x5450, 0x5451)
_SET_SIGNAL_TARGET = (8, 15)  # F_SETOWN and F_SETOWN_EX
# From pidfd_send_signal on, calls have one number everywhere. Among them are io_uring and clone3, whose
# arguments a filter cannot read; on ENOSYS the C library falls back to the older calls.
_FIRST_RECENT = 424

_LOAD, _AND, _IF_EQUAL, _IF_AT_LEAST, _RETURN = 0x20, 0x54, 0x15, 0x35, 0x06
_NUMBER, _ARCHITECTURE, _FIRST_ARGUMENT, _SECOND_ARGUMENT = 0, 4, 16, 24


def _step(code: int, value: int, skip_if_true: int = 0, skip_if_false: int = 0) -> bytes:
    return struct.pack("HBBI", code, skip_if_true, skip_if_false, value)


_ALLOW = _step(_RETURN, 0x7FFF0000)
_DENY = _step(_RETURN, 0x00050000 | errno.EPERM)
_PRETEND = _step(_RETURN, 0x00050000)
_UNKNOWN = _step(_RETURN, 0x00050000 | errno.ENOSYS)
_NO_SUCH_IOCTL = _step(_RETURN, 0x00050000 | errno.ENOTTY)


def _if_among(values: tuple[int, ...], then: bytes, otherwise: bytes) -> list[bytes]:
    """End with one of two answers, by the value last loaded."""
    tests = [_step(_IF_EQUAL, value, len(values) - index) for index, value in enumerate(values)]
    return [*tests, otherwise, then]


def supported() -> bool:
    return os.uname().machine in _MACHINES


def program(pid: int, *, may_fork: bool, may_signal: bool) -> bytes:
    column, architecture = _MACHINES[os.uname().machine]

    def on(numbers: tuple[int, int | None], *steps: bytes) -> list[bytes]:
        number = numbers[column]
        return [] if number is None else [_step(_IF_EQUAL, number, 0, len(steps)), *steps]

    first, second = _step(_LOAD, _FIRST_ARGUMENT), _step(_LOAD, _SECOND_ARGUMENT)
    steps = [_step(_LOAD, _ARCHITECTURE), _step(_IF_EQUAL, architecture, 1), _UNKNOWN]
    steps += [_step(_LOAD, _NUMBER), _step(_IF_AT_LEAST, _FIRST_RECENT, 0, 1), _UNKNOWN]
    for name, numbers in (_DENIED if may_fork else _DENIED | _FORKS).items():
        # A linker marks its output as executable. It is told that it did, and the judge then does it.
        steps += on(numbers, _PRETEND if may_fork and "chmod" in name else _DENY)
    if not may_fork:
        flags = _step(_AND, _THREAD_WITH_SAME_FILES)
        steps += on(_CLONE, first, flags, *_if_among((_THREAD_WITH_SAME_FILES,), _ALLOW, _DENY))
    unix_only = (first, _step(_IF_EQUAL, _UNIX, 1), _DENY)
    steps += on(_SOCKETPAIR, *unix_only, second, _step(_AND, _SOCKET_TYPE), *_if_among(_CONNECTED_TYPES, _ALLOW, _DENY))
    steps += on(_IOCTL, second, *_if_among(_HARMLESS_IOCTLS, _ALLOW, _NO_SUCH_IOCTL))
    if not may_signal:
        steps += on(_FCNTL, second, *_if_among(_SET_SIGNAL_TARGET, _DENY, _ALLOW))
    for numbers in (*_ON_A_PROCESS.values(), *(() if may_signal else _SIGNALS.values())):
        steps += on(numbers, first, *_if_among((0, pid), _ALLOW, _DENY))
    return b"".join([*steps, _ALLOW])
