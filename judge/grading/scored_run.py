"""Judging solutions of scored problems, where one result decides whether later cases run."""

from __future__ import annotations

import threading
from collections.abc import Iterator, Sequence
from contextlib import closing

from judge.grading.agenda import Agenda, Plan
from judge.grading.run import BuiltSolution
from judge.model.cases import Case
from judge.process.worker import Program, Worker
from judge.results import Outcome
from judge.session import Session


class _Entrant:
    def __init__(self, built: BuiltSolution, plan: Plan) -> None:
        self.built, self.agenda = built, Agenda(plan)
        self.running = 0
        self.all_started = not isinstance(built.program, Program)


def scored_outcomes(session: Session, solutions: Sequence[BuiltSolution]) -> Iterator[Outcome]:
    plans = {grader: Plan(grader.problem.tests) for grader in {built.grader for built in solutions}}
    entrants = [_Entrant(built, plans[built.grader]) for built in solutions]
    lock = threading.Lock()

    def tasks() -> Iterator[tuple[_Entrant, Case]]:
        """Workers take different solutions while they can, since to run ahead in one may be in vain."""
        while unfinished := [entrant for entrant in entrants if not entrant.all_started]:
            with lock:
                entrant = min(unfinished, key=lambda entrant: entrant.running)
                case = entrant.agenda.take()
                entrant.running += case is not None
                entrant.all_started = case is None
            if case:
                yield entrant, case

    def grade(worker: Worker, task: tuple[_Entrant, Case]) -> None:
        entrant, case = task
        result = entrant.built.recall_or_grade(worker, case)
        with lock:
            entrant.agenda.record(case, result)
            entrant.running -= 1

    with closing(session.pool.map(grade, tasks())) as graded:
        for number, entrant in enumerate(entrants, 1):
            while entrant.running or not entrant.all_started:
                left = len(entrant.agenda)
                session.progress(f"{number}/{len(entrants)} {entrant.built.solution.name}, {left} cases to go")
                next(graded, None)
            yield entrant.built.outcome(entrant.agenda.results)
