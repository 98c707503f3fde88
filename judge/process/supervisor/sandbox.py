"""Confining a program: Landlock for files and signals, seccomp for what Landlock does not cover."""

from __future__ import annotations

import ctypes
import os
import resource
import struct

from judge.process.supervisor import linux, seccomp

MOST_THREADS = 256
MOST_FILES = 1000

# Enough for a dynamic loader, a C library and the packaged runtimes.
SYSTEM = ("/usr", "/lib", "/lib32", "/lib64", "/bin", "/sbin", "/sys/devices/system/cpu", "/sys/fs/cgroup")
_SYSTEM_FILES = (
    *("/etc/ld.so.cache", "/etc/localtime", "/etc/passwd", "/etc/nsswitch.conf", "/etc/ssl/openssl.cnf"),
    *("/dev/zero", "/dev/random", "/dev/urandom", "/proc/cpuinfo", "/proc/meminfo", "/proc/stat", "/proc/self"),
)

_CREATE_RULESET, _ADD_RULE, _RESTRICT_SELF = 444, 445, 446
_NEEDED_ABI = 3  # Linux 6.2, the first to cover truncate()
_EXECUTE, _WRITE_FILE, _READ_FILE, _READ_FOLDER, _TRUNCATE = 1, 2, 4, 8, 1 << 14
_REMOVE, _MAKE_FOLDER, _MAKE_FILE, _MOVE = 3 << 4, 1 << 7, 1 << 8, 1 << 13
_EVERYTHING = (1 << 15) - 1
_ON_FILES = _EXECUTE | _WRITE_FILE | _READ_FILE | _TRUNCATE
_READ = _EXECUTE | _READ_FILE | _READ_FOLDER
_WRITE = _READ | _WRITE_FILE | _TRUNCATE | _REMOVE | _MAKE_FOLDER | _MAKE_FILE | _MOVE
_SCOPE_ABI, _SCOPE_SIGNALS = 6, 2

if linux.available():
    _syscall, _prctl, _capset = map(linux.function, ("syscall", "prctl", "capset"))


def _landlock_abi() -> int:
    try:
        return _syscall(_CREATE_RULESET, 0, 0, 1)
    except OSError:
        return 0


def obstacle() -> str:
    """Why this machine cannot confine a program; empty when it can."""
    if not linux.available():
        return "it needs Linux"
    if not seccomp.supported():
        return f"it has no system call table for {os.uname().machine}"
    if _landlock_abi() < _NEEDED_ABI:
        return "it needs Linux 6.2 or later with Landlock switched on"
    return ""


def confine(readable: list[str], writable: list[str], may_fork: bool) -> None:
    """Restrict this process for good. Any failure raises, so the program never runs unconfined."""
    scoped = _landlock_abi() >= _SCOPE_ABI
    handled = struct.pack("QQQ", _EVERYTHING, 0, _SCOPE_SIGNALS if scoped else 0)
    ruleset = _syscall(_CREATE_RULESET, handled, len(handled), 0)
    for path in (*SYSTEM, *_SYSTEM_FILES, *readable):
        _allow(ruleset, path, _READ)
    for path in ("/dev/null", *writable):
        _allow(ruleset, path, _WRITE)
    for stream, access in (("/proc/self/fd/0", _READ_FILE), ("/proc/self/fd/1", _WRITE_FILE | _TRUNCATE)):
        if os.path.isfile(stream):  # programs reopen these as /dev/stdin and /dev/stdout
            _allow(ruleset, stream, access)
    _prctl(linux.SET_NO_NEW_PRIVILEGES, 1, 0, 0, 0)
    _syscall(_RESTRICT_SELF, ruleset, 0)
    os.close(ruleset)
    resource.setrlimit(resource.RLIMIT_NOFILE, (256, 256))
    _capset(ctypes.create_string_buffer(struct.pack("Ii", 0x20080522, 0)), bytes(24))  # root keeps no privilege
    program = seccomp.program(os.getpid(), may_fork=may_fork, may_signal=scoped)
    buffer = ctypes.create_string_buffer(program)
    _prctl(linux.SET_SECCOMP, 2, struct.pack("HP", len(program) // 8, ctypes.addressof(buffer)), 0, 0)


def _allow(ruleset: int, path: str, access: int) -> None:
    if not os.path.exists(path):
        return
    # Left open until exec: /proc forgets the identity of a folder that nobody holds.
    descriptor = os.open(path, os.O_PATH)
    rule = struct.pack("=Qi", access if os.path.isdir(path) else access & _ON_FILES, descriptor)
    _syscall(_ADD_RULE, ruleset, 1, rule, 0)


def fills_disk(scratch: str, pid: int, limit: int) -> bool:
    """Whether the scratch folder, with the deleted files that the program holds open, is past its bounds."""
    sizes: list[int] = []
    folders = [scratch]
    while folders and len(sizes) <= MOST_FILES:
        try:
            for entry in os.scandir(folders.pop()):
                sizes.append(entry.stat(follow_symlinks=False).st_size)
                if entry.is_dir(follow_symlinks=False):
                    folders.append(entry.path)
        except FileNotFoundError:
            continue
        except OSError:  # a folder that hides its size
            return True
    try:
        held = [entry.stat() for entry in os.scandir(f"/proc/{pid}/fd")]
    except OSError:
        held = []
    deleted = sum(file.st_size for file in held if not file.st_nlink)
    return len(sizes) > MOST_FILES or sum(sizes) + deleted > limit
