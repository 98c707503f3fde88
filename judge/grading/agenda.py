"""Which cases of a scored problem one solution has still to run."""

from __future__ import annotations

import os
from collections import defaultdict, deque
from collections.abc import Hashable, Iterator

from judge.grading.score import as_result_of, needed_by
from judge.model.cases import Case, Group, Scoring
from judge.results import Result

Place = tuple[tuple[Group, int], ...]  # from the root down: each group, and which of its members


class Plan:
    """What the agendas of one problem share."""

    def __init__(self, tests: Group) -> None:
        self.runs: list[tuple[Hashable, Case, Place]] = [(run_of(case), case, at) for case, at in _places(tests, ())]
        self.sharing: dict[Hashable, list[tuple[Case, Place]]] = defaultdict(list)
        for run, case, place in self.runs:
            self.sharing[run].append((case, place))
        self.run_of = {case.name: run for run, case, _ in self.runs}
        self.dependants: dict[str, list[Group]] = defaultdict(list)
        for group in tests.groups():
            for needed in needed_by(group, tests):
                self.dependants[needed.name].append(group)


class Agenda:
    """Leaves out what can no longer count, and runs a test that several groups share only once."""

    def __init__(self, plan: Plan) -> None:
        self._plan = plan
        self._waiting = deque(plan.runs)
        self._started: set[Hashable] = set()
        self._last_member: dict[str, int] = {}  # of each group that is cut short; -1 if none of it runs
        self.results: list[Result] = []

    def __len__(self) -> int:
        return len(self._waiting)

    def take(self) -> Case | None:
        while self._waiting:
            run, case, place = self._waiting.popleft()
            cut = any(index > self._last_member.get(group.name, index) for group, index in place)
            if not cut and run not in self._started:
                self._started.add(run)
                return case
        return None

    def record(self, case: Case, result: Result) -> None:
        for sharer, place in self._plan.sharing[self._plan.run_of[case.name]]:
            self.results.append(as_result_of(sharer, result))
            if self.results[-1].verdict != "AC":
                self._failed_at(place)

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
