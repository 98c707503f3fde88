"""Running a solution against an interactor.

The judge relays every byte. That gives the transcript, spares both sides a SIGPIPE, and lets the judge decide
when each side sees the end of its input, so that the verdict does not depend on which process exits first.
"""

from __future__ import annotations

import fcntl
import os
import select
import termios
import time
from collections import deque
from contextlib import suppress
from typing import NamedTuple

from judge.grading.modes.conversation import Conversation
from judge.grading.protocols import Call
from judge.grading.referee import Referee
from judge.model.cases import Case
from judge.model.rules import Limits
from judge.process.worker import OVERRUN, Facts, Program, Worker
from judge.results import WHOLE_BYTES, Decision
from judge.text import clip

_BUFFER = 1 << 16
_GRACE = 0.3  # seconds that an interactor gets to reject what a failed solution wrote last
_TRANSCRIPT_LINES = 10
_LONGEST_STEP = 0.25  # seconds; the relay wakes far more often than this


class Interaction(NamedTuple):
    solution: Facts
    decision: Decision
    rejected_first: bool  # the interactor said no before it could know that the solution had ended
    transcript: tuple[str, ...]


class _Clock:
    """Stands still while the judge is suspended, as by Ctrl-Z, since neither side can then hear the other."""

    def __init__(self) -> None:
        self._last = time.monotonic()
        self.suspended = 0.0

    def now(self) -> float:
        before, self._last = self._last, time.monotonic()
        self.suspended += max(0, self._last - before - _LONGEST_STEP)
        return self._last - self.suspended

    def discounted(self, facts: Facts) -> Facts:
        self.now()
        wall = max(0, facts.wall - self.suspended)
        idle = max(0, facts.idle - self.suspended)
        return facts._replace(wall=wall, idle=idle)


def _seconds_queued() -> float:
    """How long this thread has waited for a core, where the system tells."""
    with suppress(OSError), open("/proc/thread-self/schedstat", "rb", buffering=0) as file:
        return int(file.read().split()[1]) / 1e9
    return 0.0


class _Link:
    """One direction: a program's stdout, relayed to the other's stdin."""

    def __init__(self, speaker: str) -> None:
        self.speaker = speaker
        self.source, self.speaker_end = os.pipe()
        self.listener_end, self.sink = os.pipe()  # the listener's end stays open here, to see what is unread
        os.set_blocking(self.sink, False)
        self.pending = b""
        self.total = 0
        self.ended = self.closed = self.unheard = False

    def read(self) -> bytes:
        data = os.read(self.source, _BUFFER)
        self.ended = not data
        self.total += len(data)
        self.pending += data
        self.write()
        return data

    def write(self) -> None:
        if self.unheard:
            self.pending = b""
        elif self.pending:
            with suppress(BlockingIOError):
                self.pending = self.pending[os.write(self.sink, self.pending) :]

    def unread(self) -> bool:
        return bool(self.pending) or any(fcntl.ioctl(self.listener_end, termios.FIONREAD, bytes(4)))

    def pass_on_end(self) -> None:
        if self.ended and not self.pending and not self.closed:
            self.closed = True
            os.close(self.sink)

    def release(self) -> None:
        os.close(self.source)
        os.close(self.listener_end)
        if not self.closed:
            os.close(self.sink)


class _Relay:
    def __init__(
        self, worker: Worker, referee: Referee, call: Call, limits: Limits, conversation: Conversation | None
    ) -> None:
        self.worker, self.referee, self.call, self.limits = worker, referee, call, limits
        self.asks, self.replies = _Link("solution"), _Link("interactor")
        self.conversation = conversation
        self.asides = [_Link("stderr")] if conversation else []  # otherwise the supervisor keeps stderr
        for aside in self.asides:
            aside.unheard = True
        self.stderr = bytearray()
        self.log: deque[tuple[str, bytes]] = deque(maxlen=4 * _TRANSCRIPT_LINES)
        self.solution: Facts | None = None
        self.decision: Decision | None = None
        self.hung_up_first = self.rejected_first = self.fell_silent = False
        self.stopped_by = ""
        self.clock = _Clock()
        self.last_heard = self.last_unread = self.clock.now()
        self.deadline = self.last_heard + 5 * limits.seconds + 5
        self.interactor: Facts | None = None  # if it was still there when time ran out
        self.queued_before = _seconds_queued()

    def run(self) -> Interaction:
        while self.solution is None or self.decision is None:
            self._exchange()
            self._pass_on_endings()
            if not self.stopped_by:
                self._enforce_limits()
        solution = self.solution._replace(written=self.solution.written + self.asks.total)
        if self.conversation:
            solution = self.worker.with_stderr(solution, self.stderr)
            self.conversation.finish()
        if self.stopped_by and solution.stopped_by == "cancel":
            starved = self.stopped_by == "idle" and self._was_starved(solution)
            solution = solution._replace(stopped_by="wall" if starved else self.stopped_by)
        return Interaction(solution, self.decision, self.rejected_first, self._transcript())

    def _was_starved(self, solution: Facts) -> bool:
        """Whether time ran out because the two sides or the judge waited for a core, and not for each other."""
        sides = [solution, self.interactor] if self.interactor else [solution]
        if min(side.idle for side in sides) < self.limits.seconds:
            return True
        queued = sum(side.wall - side.idle - side.cpu for side in sides)
        queued += _seconds_queued() - self.queued_before
        return not self.fell_silent and queued > solution.wall / 3

    def _exchange(self) -> None:
        poller, links = select.poll(), (self.asks, self.replies)
        for link in (*links, *self.asides):
            if not link.ended and len(link.pending) < _BUFFER:
                poller.register(link.source, select.POLLIN)
            if link.pending:
                poller.register(link.sink, select.POLLOUT)
        for worker, result in ((self.worker, self.solution), (self.worker.partner, self.decision)):
            if result is None:
                poller.register(worker.socket, select.POLLIN)
        ready = dict(poller.poll(20))
        for aside in self.asides:  # first: it mostly leads up to what is printed
            if aside.source in ready and (data := aside.read()):
                self.stderr = (self.stderr + data)[-WHOLE_BYTES:]
                self._overhear(aside.speaker, data)
        for link in links:
            if link.source in ready and (data := link.read()):
                self.log.append((link.speaker, data[-2000:]))
                self._overhear(link.speaker, data)
                self.last_heard = self.clock.now()
            link.write()
        if self.worker.socket.fileno() in ready:
            self.solution = self.clock.discounted(self.worker.finish())
            self.replies.unheard = True
            self.deadline = self.clock.now() + (self.referee.limits.seconds if self.solution.clean else 2)
        if self.worker.partner.socket.fileno() in ready:
            self._interactor_ended(self.clock.discounted(self.worker.partner.finish()))

    def _overhear(self, speaker: str, data: bytes) -> None:
        if self.conversation:
            started = self.clock.now()
            self.conversation.hear(speaker, data)
            delay = self.clock.now() - started  # a slow terminal is not the solution's fault
            self.deadline, self.last_heard = self.deadline + delay, self.last_heard + delay

    def _interactor_ended(self, facts: Facts) -> None:
        self.asks.unheard = True
        self.decision = self.referee.decide(self.call, facts)
        if facts.stopped_by == "cancel":
            self.interactor = facts
            # Stopped by the judge: blame the interactor only if it was the one at work.
            silent = self.clock.now() - self.last_heard > 1
            spinning = silent and facts.cpu > max(2 * facts.idle, self.limits.seconds / 2)
            self.decision = Decision("WA", "rejected")
            if spinning or (self.solution and self.solution.clean):
                self.decision = Decision("JE", "referee", "the interactor failed: it neither answers nor ends")
        elif self.decision.verdict != "AC" and (self.hung_up_first or not self.asks.closed):
            self.rejected_first = True
            self.worker.stop_program()

    def _pass_on_endings(self) -> None:
        now = self.clock.now()
        self.hung_up_first |= self.replies.ended and not self.asks.closed
        if not self.asks.ended or self.asks.unread():
            self.last_unread = now
        if (self.solution and self.solution.clean) or now - self.last_unread > _GRACE:
            self.asks.pass_on_end()
        if not self.rejected_first:
            self.replies.pass_on_end()

    def _enforce_limits(self) -> None:
        now = self.clock.now()
        self.fell_silent = self.solution is None and now - self.last_heard > OVERRUN * self.limits.seconds + 1
        if self.asks.total > self.limits.output:
            self.stopped_by = "output"
        elif self.fell_silent or now > self.deadline:
            self.stopped_by = "idle"
        if self.stopped_by:
            self.worker.partner.stop_program()
            self.worker.stop_program()

    def _transcript(self) -> tuple[str, ...]:
        lines: deque[str] = deque(maxlen=_TRANSCRIPT_LINES)
        replay = Conversation(lambda line: lines.append(clip(line)))
        for speaker, data in self.log:
            replay.hear(speaker, data)
        replay.finish()
        return tuple(lines)


def interact(
    worker: Worker,
    program: Program,
    limits: Limits,
    case: Case,
    referee: Referee,
    call: Call,
    conversation: Conversation | None = None,
) -> Interaction:
    referee_args = referee.protocol.arguments(call)
    relay = _Relay(worker, referee, call, limits, conversation)
    asks, replies = relay.asks, relay.replies
    try:
        try:
            streams: tuple[int, ...] = (asks.listener_end, replies.speaker_end)
            allowed = referee.limits._replace(seconds=max(referee.limits.seconds, OVERRUN * limits.seconds))
            worker.partner.start(referee.program, allowed, streams, referee_args, files=program.files, interactive=True)
            streams = (replies.listener_end, asks.speaker_end, *(aside.speaker_end for aside in relay.asides))
            worker.start(program, limits, streams, case.args, files=case.files, overrun=OVERRUN, interactive=True)
        finally:
            for link in (asks, replies, *relay.asides):
                os.close(link.speaker_end)
        return relay.run()
    finally:
        for link in (asks, replies, *relay.asides):
            link.release()
        worker.settle()
        worker.partner.settle()
