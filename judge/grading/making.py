"""Tests that a problem leaves for its own programs to make. They are kept in the build cache."""

from __future__ import annotations

import os
from collections.abc import Sequence
from functools import partial
from pathlib import Path

from judge.grading.jury import Jury
from judge.grading.modes import interactive
from judge.grading.references import BuiltReference, build_reference
from judge.languages import build_cache
from judge.model import TestsNotMade
from judge.model.cases import Case
from judge.model.problem import Problem
from judge.model.programs import FilesToMake, GeneratorCall, Source
from judge.process.worker import Program, Worker
from judge.session import Session

_STDOUT = ".stdout"


class Maker:
    """Its `make` is a problem's `make_tests`."""

    def __init__(self, session: Session, problem: Problem, to_make: FilesToMake) -> None:
        self._session, self._problem, self._to_make = session, problem, to_make
        self._cache = build_cache.Cache(session.pool.scratch, session.note, "made tests")

    def make(self, cases: Sequence[Case], again: bool = False) -> None:
        """Each missing file becomes a link into the cache. Nothing is pinned, so `again` has nothing to compare."""
        pool, to_make = self._session.pool, self._to_make
        wanted = [
            (case, call) for case in cases if (call := to_make.inputs.get(case.input)) and not case.input.exists()
        ]
        sources = {call.source.path: call.source for _, call in wanted}
        list(pool.map(self._generator, sources.values()))  # each is built once, before any is run
        runs = {(call.source.path, call.args): call for _, call in wanted}  # one run may write several tests
        folders = dict(zip(runs, list(pool.map(self._generated, runs.values()))))
        for case, call in wanted:
            self._link_input(case, call, folders[call.source.path, call.args])

        unanswered = [case for case in cases if case.answer in to_make.answers and not case.answer.exists()]
        if unanswered:
            list(pool.map(partial(self._link_answer, *pool.call(self._answerers)), unanswered))

    def _generator(self, worker: Worker, source: Source) -> Program:
        return self._session.builder.build_helper(worker, source, "generator", self._problem.judging.helper_limits)

    def _generated(self, worker: Worker, call: GeneratorCall) -> Path:
        """The folder that holds all that it wrote."""
        program = self._generator(worker, call.source)
        key = build_cache.digest(self._identity(program), call.args)
        if found := self._cache.find(key):
            return found
        self._session.progress(f"generating: {_command(call)}")
        facts = worker.run(program, self._problem.judging.helper_limits, args=call.args)
        if not facts.clean:
            raise TestsNotMade(self._problem.name, f"the generator failed on `{_command(call)}`: {facts.ending()}")
        return self._kept(worker, key)

    def _link_input(self, case: Case, call: GeneratorCall, folder: Path) -> None:
        written = (folder / name for name in call.files or (_STDOUT,))
        made = next(filter(Path.is_file, written), None)
        if made is None or made.parent != folder or not made.stat().st_size:
            raise TestsNotMade(self._problem.name, f"`{_command(call)}` wrote nothing for {case.name}")
        case.input.symlink_to(made)

    def _answerers(self, worker: Worker) -> tuple[BuiltReference, Jury]:
        self._session.progress("building the main solution")
        reference = build_reference(self._session, worker, self._problem, self._to_make.reference, "main solution")
        unchecked = self._problem._replace(limits=reference.limits).with_judging(checkers=())
        return reference, Jury(self._session, worker, unchecked)

    def _link_answer(self, reference: BuiltReference, jury: Jury, worker: Worker, case: Case) -> None:
        given = self._session.clean_file(case.input)
        talker = jury.interactor and self._identity(jury.interactor.program)
        key = build_cache.digest(self._identity(reference.program), talker, reference.io_files, given.read_bytes())
        if not (folder := self._cache.find(key)):
            self._session.progress(f"answering {case.name}")
            if fault := _answer(reference, jury, worker, case._replace(input=given)):
                raise TestsNotMade(self._problem.name, f"the main solution cannot answer {case.name}: {fault}")
            folder = self._kept(worker, key)
        case.answer.symlink_to(folder / _STDOUT)

    def _kept(self, worker: Worker, key: str) -> Path:
        """What the last program wrote, and what it printed."""
        folder = worker.scratch.rename(self._session.pool.new_path())
        worker.output.rename(folder / _STDOUT)
        return self._cache.store(folder, key)

    def _identity(self, program: Program) -> str:
        """The same for the same program, wherever its package was unpacked."""
        scratch = str(self._session.pool.scratch)
        words = [Path(word).name if word.startswith(scratch) else word for word in program.argv]
        return build_cache.digest(words, *(path.read_bytes() for path in program.inputs if path.is_file()))


def _answer(reference: BuiltReference, jury: Jury, worker: Worker, case: Case) -> str:
    """Leave the answer in the worker's output, or say why there is none."""
    if not jury.interactor:
        return "" if reference.answer(worker, case.input, worker.output, case.name) else "it runs out of time or memory"
    decision = interactive.run_case(jury, worker, reference.program, case._replace(answer=Path(os.devnull))).decision
    worker.partner.output.replace(worker.output)  # the answer is what the interactor writes down
    return "" if decision.verdict == "AC" else decision.message or decision.verdict


def _command(call: GeneratorCall) -> str:
    return " ".join((call.source.path.stem, *call.args))
