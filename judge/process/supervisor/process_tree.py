"""Finding and measuring the supervisor's descendants through /proc."""

from __future__ import annotations

import os

_TICKS = os.sysconf("SC_CLK_TCK")
_PAGE = os.sysconf("SC_PAGE_SIZE")
_FORKED_WITHOUT_EXEC = 0x40


def _read(pid: int, name: str) -> bytes:
    """Empty once the process is gone."""
    try:
        with open(f"/proc/{pid}/{name}", "rb", buffering=0) as file:
            return file.read(4096)
    except OSError:
        return b""


class Process:
    def __init__(self, pid: int, stat: bytes) -> None:
        fields = stat.rpartition(b")")[2].split()
        self.pid = pid
        self.state = fields[0]
        self.parent, self.group = int(fields[1]), int(fields[2])
        self.never_execed = bool(int(fields[6]) & _FORKED_WITHOUT_EXEC)
        self.cpu = sum(map(int, fields[11:15])) / _TICKS  # with the children it has reaped
        self.threads = int(fields[17])
        self.resident = int(fields[21]) * _PAGE

    def proportional_size(self) -> int:
        """Resident bytes, with each shared page split among the processes that share it."""
        _, found, rest = _read(self.pid, "smaps_rollup").partition(b"\nPss:")
        return int(rest.split()[0]) * 1024 if found else 0


class ProcessTree:
    """Not every kernel lists a process's children, so this scans /proc and remembers the strangers."""

    def __init__(self) -> None:
        self._strangers: set[tuple[str, int]] = set()

    def descendants(self) -> list[Process]:
        # The inode tells a reused pid from the process that had it before.
        listed = {(entry.name, entry.inode()) for entry in os.scandir("/proc") if entry.name.isdigit()}
        self._strangers &= listed
        unsorted = {}
        for key in listed - self._strangers:
            if stat := _read(int(key[0]), "stat"):
                unsorted[key] = Process(int(key[0]), stat)
        ours = self._take_family(unsorted, {os.getpid()})
        # One whose parent vanished during the scan stays undecided, and is looked at again.
        known = {0, *(int(name) for name, _ in self._strangers)}
        before = set(unsorted)
        self._take_family(unsorted, known)
        self._strangers |= before - set(unsorted)
        return ours

    @staticmethod
    def _take_family(processes: dict[tuple[str, int], Process], parents: set[int]) -> list[Process]:
        family: list[Process] = []
        while children := [key for key, process in processes.items() if process.parent in parents]:
            family += map(processes.pop, children)
            parents = {process.pid for process in family[-len(children) :]}
        return family


def memory_in_use(processes: list[Process]) -> int:
    """What several processes hold together, counting each page once."""
    waiting = {process.pid for process in processes if process.state == b"D"}
    sizes = {process.pid: process.resident for process in processes}
    # Between vfork and exec a child shows its parent's pages as its own.
    distinct = [
        process
        for process in processes
        if not (process.never_execed and (process.parent in waiting or sizes.get(process.parent) == process.resident))
        or process.proportional_size() < 0.9 * process.resident
    ]
    return sum(process.proportional_size() for process in distinct)
