"""Making the tests that a problem does not store. Those made by programs are kept in the build cache."""

from __future__ import annotations

import shutil
from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path

from judge.grading.modes.relay import interact
from judge.grading.protocols import Call
from judge.grading.referee import Referee
from judge.grading.references import BuiltReference, build_reference
from judge.languages import build_cache
from judge.model import TestsNotMade
from judge.model.cases import Case
from judge.model.problem import Problem
from judge.model.programs import GeneratorCall, Unmade
from judge.process.worker import Program, Worker
from judge.session import Session

_STDOUT = ".stdout"


class Maker:
    def __init__(self, session: Session, problem: Problem, unmade: Unmade) -> None:
        self._session, self._problem, self._unmade = session, problem, unmade
        self._cache = build_cache.cache_folder(session.pool.scratch)

    def make(self, cases: Sequence[Case]) -> None:
        """Each missing file becomes a link into the cache."""
        self._make_inputs([case for case in cases if case.input in self._unmade.inputs and not case.input.exists()])
        self._make_answers([case for case in cases if case.answer in self._unmade.answers and not case.answer.exists()])

    def _make_inputs(self, cases: Sequence[Case]) -> None:
        pool, limits = self._session.pool, self._problem.judging.helper_limits
        calls = [self._unmade.inputs[case.input] for case in cases]
        sources = list({call.source.path: call.source for call in calls}.values())
        self._session.progress("building the generators")
        built = pool.map(
            lambda worker, one: self._session.builder.build_helper(worker, one, "generator", limits), sources
        )
        programs = {source.path: program for source, program in zip(sources, list(built))}
        identities = {path: self._identity(program) for path, program in programs.items()}
        runs = {(call.source.path, call.args): call for call in calls}  # one run may write several tests

        def generated(worker: Worker, call: GeneratorCall) -> Path:
            key = build_cache.digest(identities[call.source.path], call.args)
            return self._cached(key, partial(self._generate, worker, programs[call.source.path], call))

        folders = dict(zip(runs, list(pool.map(generated, runs.values()))))
        for case, call in zip(cases, calls):
            folder = folders[call.source.path, call.args]
            made = next((folder / name for name in call.files or (_STDOUT,) if (folder / name).is_file()), None)
            if made is None or made.parent != folder or not made.stat().st_size:
                raise TestsNotMade(self._problem.name, f"`{_command(call)}` wrote nothing for {case.name}")
            case.input.symlink_to(made)

    def _generate(self, worker: Worker, program: Program, call: GeneratorCall, folder: Path) -> None:
        self._session.progress(f"generating: {_command(call)}")
        facts = worker.run(program, self._problem.judging.helper_limits, args=call.args, output=folder / _STDOUT)
        if not facts.clean:
            raise TestsNotMade(self._problem.name, f"the generator failed on `{_command(call)}`: {facts.ending()}")
        shutil.copytree(worker.scratch, folder, dirs_exist_ok=True)

    def _make_answers(self, cases: Sequence[Case]) -> None:
        if not cases:
            return
        session, problem = self._session, self._problem

        def build(worker: Worker) -> tuple[BuiltReference, Referee | None]:
            reference = build_reference(session, worker, problem, self._unmade.reference, "main solution")
            talker = problem.judging.interactor
            return reference, talker and Referee.build(session.builder, worker, talker, "interactor", problem.judging)

        session.progress("building the main solution")
        reference, interactor = session.pool.call(build)
        makers = (
            self._identity(reference.program),
            interactor and self._identity(interactor.program),
            problem.judging.io_files,
        )

        def answered(worker: Worker, case: Case) -> Path:
            case = case._replace(input=session.clean_file(case.input))
            key = build_cache.digest(makers, case.input.read_bytes())
            return self._cached(key, partial(self._answer, worker, reference, interactor, case))

        for case, folder in zip(cases, list(session.pool.map(answered, cases))):
            case.answer.symlink_to(folder / _STDOUT)

    def _answer(
        self, worker: Worker, reference: BuiltReference, interactor: Referee | None, case: Case, folder: Path
    ) -> None:
        self._session.progress(f"answering {case.name}")
        answer, fault = folder / _STDOUT, ""
        if interactor:  # the answer is what the interactor writes down
            nothing = self._session.pool.new_path()
            for path in (nothing, answer):
                path.touch()
            call = Call(case.input, answer, nothing, case.checker_args, worker.partner.folder)
            talk = interact(worker, reference.program, reference.limits, case, interactor, call)
            if not talk.solution.clean or talk.decision.verdict != "AC":
                fault = talk.decision.message or talk.solution.ending()
        elif not reference.answer(worker, case.input, answer, case.name):
            fault = "it runs out of time or memory"
        if fault:
            raise TestsNotMade(self._problem.name, f"the main solution cannot answer {case.name}: {fault}")

    def _identity(self, program: Program) -> str:
        """The same for the same program, wherever its package was unpacked."""
        words = [Path(word).name if word.startswith(str(self._session.pool.scratch)) else word for word in program.argv]
        return build_cache.digest(words, *(path.read_bytes() for path in program.inputs if path.is_file()))

    def _cached(self, key: str, fill: Callable[[Path], None]) -> Path:
        if found := build_cache.find(self._cache / key):
            return found
        folder = self._session.pool.new_path()
        folder.mkdir()
        fill(folder)
        try:
            return build_cache.store(folder, self._cache / key)
        except OSError:
            self._session.note(
                f"made tests are not kept: the disk that holds {self._cache} is full or cannot be written"
            )
            return folder


def _command(call: GeneratorCall) -> str:
    return " ".join((call.source.path.stem, *call.args))
