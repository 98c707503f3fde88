"""Which cases one solution has still to run. Workers take them in order, and may finish them in any."""

from __future__ import annotations

import os
import threading
from collections import defaultdict, deque
from collections.abc import Callable, Hashable, Iterator, Sequence

from judge.grading.credit import as_result_of
from judge.model.cases import Case, Group, Scoring
from judge.process.worker import Cancelled, Worker
from judge.results import Result

Place = tuple[tuple[Group, int], ...]  # from the root down: each group, and which of its members


class Plan:
    """What the agendas of one problem share."""

    def __init__(self, tests: Group) -> None:
        self.places = list(_places(tests, ()))
        # By each case's id: the cases that one run of it stands for. Only scored groups share tests.
        self.sharing: dict[int, list[tuple[Case, Place]]] = {}
        runs: dict[Hashable, list[tuple[Case, Place]]] = defaultdict(list)
        for case, place in self.places:
            sharers = runs[run_of(case) if tests.scoring else id(case)]
            sharers.append((case, place))
            self.sharing[id(case)] = sharers
        self.dependants: dict[str, list[Group]] = defaultdict(list)
        for group in tests.groups():
            for needed in needed_by(group, tests):
                self.dependants[needed.name].append(group)


class Agenda:
    """Leaves out what can no longer count, and runs a test that several groups share only once.

    After each failure, `is_enough` is asked about the results so far, and may end it.
    """

    def __init__(self, plan: Plan, is_enough: Callable[[Sequence[Result]], bool] = lambda _: False) -> None:
        self._plan, self._is_enough = plan, is_enough
        self._lock = threading.Lock()
        self._waiting = deque(plan.places)
        self._started: set[int] = set()  # the ids of the plan's lists of sharers
        self._ahead: dict[int, Result] = {}  # by the case's id, until those before it are in
        self._last_member: dict[str, int] = {}  # of each group that is cut short; -1 if none of it runs
        self._workers: set[Worker] = set()
        self.running: deque[Case] = deque()
        self.results: list[Result] = []
        self.ended_early = False

    def left(self) -> int:
        with self._lock:
            return len(self._waiting) + len(self.running)

    def take(self) -> Case | None:
        with self._lock:
            while self._waiting:
                case, place = self._waiting.popleft()
                run = id(self._plan.sharing[id(case)])
                cut = any(index > self._last_member.get(group.name, index) for group, index in place)
                if not cut and run not in self._started:
                    self._started.add(run)
                    self.running.append(case)
                    return case
        return None

    def run(self, worker: Worker, case: Case, grade: Callable[[Worker, Case], Result]) -> None:
        """Grade a case that was taken, unless the agenda ends first."""
        with self._lock:
            if self.ended_early:
                return
            self._workers.add(worker)
        try:
            self.record(case, grade(worker, case))
        except Cancelled:
            if not self.ended_early:
                raise
        finally:
            with self._lock:
                self._workers.remove(worker)

    def record(self, case: Case, result: Result) -> None:
        """Results count in the cases' order, so that the outcome is the same for any number of workers."""
        with self._lock:
            self._ahead[id(case)] = result
            while self.running and id(self.running[0]) in self._ahead:
                first = self.running.popleft()
                self._count(first, self._ahead.pop(id(first)))

    def _count(self, case: Case, result: Result) -> None:
        for sharer, place in self._plan.sharing[id(case)]:
            self.results.append(result if sharer is case else as_result_of(sharer, result))
            if self.results[-1].verdict != "AC":
                self._failed_at(place)
        if result.verdict != "AC" and (self._waiting or self.running) and self._is_enough(self.results):
            self._waiting.clear()
            self.running.clear()
            self.ended_early = True
            for worker in self._workers:
                worker.cancel()

    def _failed_at(self, place: Place) -> None:
        for group, _ in place:
            for dependant in self._plan.dependants.get(group.name, ()):
                self._last_member[dependant.name] = -1
        for group, index in reversed(place):
            scoring = group.scoring or Scoring()
            if scoring.stops_at_failure:
                self._last_member[group.name] = min(index, self._last_member.get(group.name, index))
            if scoring.accepted_if != "all" or scoring.program or not scoring.counts:
                break  # the groups above may not see a failure


def _places(group: Group, above: Place) -> Iterator[tuple[Case, Place]]:
    for index, member in enumerate(group.members):
        place = (*above, (group, index))
        if isinstance(member, Case):
            yield member, place
        else:
            yield from _places(member, place)


def run_of(case: Case) -> Hashable:
    """Equal for cases that link to the same files and are judged alike."""
    files = (path and os.path.realpath(path) for path in (case.input, case.answer, case.files))
    needs_points = case.worth and case.worth.checker_points == "required"
    return (*files, case.comparison, case.checker_args, case.args, needs_points)


def needed_by(group: Group, root: Group) -> Iterator[Group]:
    """The groups that must pass before this one is run, with those that they need in their turn."""
    waiting = list(group.scoring.needs) if group.scoring else []
    named = {one.name: one for one in root.groups()} if waiting else {}
    while waiting:
        if needed := named.pop(waiting.pop(), None):
            waiting += needed.scoring.needs if needed.scoring else ()
            yield needed
