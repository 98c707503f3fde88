"""Workers in parallel, and the scratch folder that they share."""

from __future__ import annotations

import os
import threading
import time
from collections.abc import Callable, Generator, Iterable, Iterator
from contextlib import contextmanager, suppress
from itertools import count
from pathlib import Path
from typing import TypeVar

from judge.files import remove_tree
from judge.process.supervisor import start as supervisor_start
from judge.process.worker import Cancelled, Worker

Item = TypeVar("Item")
Value = TypeVar("Value")

_BATCH_SECONDS = 0.02  # waking the caller for each quick result would cost more than the result did


def usable_cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


class Pool:
    def __init__(self, size: int | None = None) -> None:
        self.size = size or usable_cores()
        temporary = os.environ.get("TMPDIR", "")
        parent = Path(temporary if os.path.isdir(temporary) else "/tmp").resolve()
        self.scratch = parent / f"judge-{os.urandom(6).hex()}"
        self.scratch.mkdir(mode=0o700)
        self._names = count()
        self._changed = threading.Condition()
        self._queued_alone = 0
        self._one_alone = self._abandoned = False
        # Started now, so that they boot while the caller looks for tests.
        self._workers = [Worker(self.new_path()) for _ in range(len(supervisor_start.started_early) or 1)]
        self._idle = list(self._workers)

    def new_path(self) -> Path:
        return self.scratch / str(next(self._names))

    def close(self) -> None:
        supervisors = [pid for worker in self._workers for pid in worker.hang_up()]  # they all end at once
        for pid in supervisors:
            with suppress(ChildProcessError):
                os.waitpid(pid, 0)
        remove_tree(self.scratch)

    def abandon(self) -> None:
        """From another thread: stop every program, and have every task from now on raise Cancelled."""
        with self._changed:
            self._abandoned = True
            for worker in self._workers:
                worker.cancel()

    @contextmanager
    def _turn(self) -> Iterator[Worker]:
        """A worker, once no task wants to run alone."""
        with self._changed:
            self._changed.wait_for(lambda: not self._queued_alone)
            if self._abandoned:
                raise Cancelled
            if not self._idle:
                self._workers.append(Worker(self.new_path()))
                self._idle.append(self._workers[-1])
            worker = self._idle.pop()
            worker.resume()
        try:
            yield worker
        finally:
            with self._changed:
                self._idle.append(worker)
                self._changed.notify_all()

    @contextmanager
    def alone(self) -> Iterator[None]:
        """Within a task: wait for the other tasks to end or to queue here, and hold new ones back."""
        with self._changed:
            self._queued_alone += 1
            self._changed.notify_all()
            self._changed.wait_for(self._may_run_alone)
            self._one_alone = True
        try:
            yield
        finally:
            with self._changed:
                self._one_alone = False
                self._queued_alone -= 1

    def _may_run_alone(self) -> bool:
        busy = len(self._workers) - len(self._idle)
        return busy == self._queued_alone and not self._one_alone

    def call(self, task: Callable[[Worker], Value], waiting: Callable[[], None] = lambda: None) -> Value:
        (value,) = self.map(lambda worker, _: task(worker), [None], size=1, waiting=waiting)
        return value

    def map(
        self,
        task: Callable[[Worker, Item], Value],
        items: Iterable[Item],
        size: int | None = None,
        waiting: Callable[[], None] = lambda: None,
    ) -> Generator[Value, None, None]:
        """Yield `task(worker, item)` in the items' order. Closing the generator cancels the rest.

        `waiting` is called again and again while a result is awaited. If it raises, that cancels the rest too.
        """
        numbered = enumerate(items)
        done: dict[int, tuple[Value] | BaseException] = {}
        busy: set[Worker] = set()
        ready = threading.Condition()
        working = size or self.size
        stopped = False
        taken, woken = 0, 0.0

        def work() -> None:
            nonlocal working, taken, woken
            number = -1
            try:
                while True:
                    with ready:
                        number = taken  # where an error from `items` itself belongs
                        if stopped or (entry := next(numbered, None)) is None:
                            return
                        taken += 1
                    with self._turn() as worker:
                        with ready:
                            if stopped:
                                return
                            busy.add(worker)
                        try:
                            value = task(worker, entry[1])
                        finally:
                            with ready:
                                busy.discard(worker)
                    with ready:
                        done[number] = (value,)
                        if (now := time.monotonic()) > woken + _BATCH_SECONDS:
                            woken = now
                            ready.notify()
            except BaseException as error:
                done[number] = error
            finally:
                with ready:
                    working -= 1
                    ready.notify()

        threads = [threading.Thread(target=work, daemon=True) for _ in range(working)]
        try:
            for thread in threads:
                thread.start()
            for number in count():
                while working and number not in done:
                    waiting()
                    with ready:
                        if working and number not in done:
                            ready.wait(_BATCH_SECONDS)
                if number not in done:
                    return
                entry = done.pop(number)
                if isinstance(entry, BaseException):
                    raise entry
                yield entry[0]
        finally:
            with ready:
                stopped = True
                for worker in busy:
                    worker.cancel()
            for thread in threads:
                if thread.is_alive():
                    thread.join()
