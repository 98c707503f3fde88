"""Running the solution and its mutants as cheaply as possible."""

from __future__ import annotations

import marshal
from collections.abc import Sequence
from hashlib import blake2b
from pathlib import Path
from typing import NamedTuple

from judge.authoring.mutants.mistakes import Mutant, Script
from judge.grading.grader import Grader
from judge.grading.references import BuiltReference
from judge.model import JudgeError
from judge.model.cases import Case
from judge.model.programs import Reference, Source
from judge.process.warm import script_index, warmed
from judge.process.worker import OVERRUN, Program, Worker
from judge.results import Decision, Result

_RUNNER = str(Path(__file__).with_name("runner.py"))
_NOISE = 3  # a busy machine does not stretch CPU time by this much


def endless(seconds: float) -> float:
    """The CPU time at which a mutant is taken never to end, where the solution needs `seconds`."""
    return 10 * seconds + 0.2


class Sample(NamedTuple):
    """An input of the search, and what the solution does on it."""

    data: bytes
    checksum: int | None  # of its output; None if it failed
    seconds: float
    reached: bytes  # 1 for each statement that ran


class _WarmGrader(Grader):
    """Most mutants print what the solution does, and a checker may cost as much as they do: it is asked once."""

    def __init__(self, grader: Grader) -> None:
        vars(self).update(vars(grader.warmed()))
        self._accepted: dict[object, Decision] = {}

    def assess(self, worker: Worker, case: Case, output: Path, files: Path | None = None) -> Decision:
        if not self.checkers or not case.answered or self.problem.judging.passes > 1:
            return super().assess(worker, case, output, files)
        key = case.name, case.answer, blake2b(output.read_bytes()).digest()
        decision = self._accepted.get(key) or super().assess(worker, case, output, files)
        if decision.verdict == "AC":
            self._accepted[key] = decision
        return decision


class Lab:
    def __init__(self, grader: Grader, name: str, solution: Program) -> None:
        self.grader, self.name = grader, name
        self.session, self.problem = grader.session, grader.problem
        if not (index := script_index(solution)):
            raise JudgeError(f"{name} is not run as `python SCRIPT`, so its mutants cannot be")
        self._path = solution.argv[index]
        try:
            self.script = script = Script(Path(self._path).read_bytes())
        except (SyntaxError, RecursionError) as error:
            raise JudgeError(f"cannot parse {name}: {error}") from None
        argv = (*solution.argv[:index], _RUNNER, self._path)
        # Otherwise a mutant that depends on the order of a set could pass the tests and then fail the same input.
        environment = {**solution.environment, "PYTHONHASHSEED": "0"}
        self._runner = solution._replace(argv=argv, environment=environment, snapshot=None)
        self._warm = warmed(self._runner)
        self._warm_grader = _WarmGrader(grader)
        self._files: dict[Mutant | None, str] = {None: self._stored(script.text().encode())}
        self._probed = self._stored(script.probed_text().encode())

    @property
    def has_answers(self) -> bool:
        """Whether one plain run of a right program answers an input."""
        return not self.problem.judging.interactor and self.problem.judging.passes == 1

    @property
    def can_batch(self) -> bool:
        return self.has_answers and not self.problem.judging.io_files

    def program(self, mutant: Mutant | None) -> Program:
        """One that starts in the ordinary way. None is the solution, here and below."""
        return self._runner._replace(argv=(*self._runner.argv, self._file(mutant), "", ""))

    def judge(self, worker: Worker, mutant: Mutant | None, case: Case, seconds: float) -> Result:
        """A mutant's result on a case that takes the solution `seconds`."""
        limit = max(self.problem.limits.seconds, _NOISE * seconds)
        words, early = (self._file(mutant), "", ""), min(limit, endless(seconds) / OVERRUN)
        result, borderline = self._attempt(worker, words, case, early)
        if borderline or result.verdict == "JE":  # it did end, so it may be merely slow
            result, borderline = self._attempt(worker, words, case, limit)
        if borderline:
            with self.session.pool.alone():
                result, _ = self._attempt(worker, words, case, limit)
        if result.cause == "referee":
            self.session.note(f"{self.problem.name}: a mutant's output broke the checker, which counts as rejecting it")
        elif result.verdict == "JE":
            raise JudgeError(f"a mutant could not be judged on {case.name}: {result.message}")
        return result

    def judge_solution(self, worker: Worker, case: Case) -> Result:
        return self._attempt(worker, (self._file(None), "", ""), case, _NOISE * self.problem.limits.seconds)[0]

    def reached(self, worker: Worker, case: Case) -> bytes:
        """The statements that the solution runs on a case; all of them if that cannot be told."""
        probes = self._stored(bytes(len(self.script.statements)))
        result, _ = self._attempt(worker, (self._probed, probes, ""), case, 10 * self.problem.limits.seconds)
        return Path(probes).read_bytes() if result.verdict == "AC" else b"\1" * len(self.script.statements)

    def answer(self, worker: Worker, given: Path, output: Path) -> bool:
        """Write the solution's output, unless it fails."""
        program, source = warmed(self.program(None)), Reference(Source(Path(self._path)), 0)
        solution = BuiltReference(source, program, self.problem.limits, self.problem.judging.io_files)
        try:
            return solution.answer(worker, given, output, "")
        except JudgeError:
            return False

    def survey(self, worker: Worker, inputs: Sequence[bytes], budget: float) -> list[Sample]:
        """The solution on as many of the inputs as `budget` seconds allow. One that takes a tenth is left out."""
        probes = self._stored(bytes(len(self.script.statements)))
        samples: list[Sample] = []
        while inputs and budget > 0:
            jobs = [(data, None, budget / 10) for data in inputs]
            done = self._batch(worker, self._probed, probes, jobs, budget)
            samples += filter(None, done)
            budget -= sum(sample.seconds if sample else budget / 10 for sample in done)
            inputs = inputs[len(done) :] if done else ()
        return samples

    def suspects(
        self, worker: Worker, mutant: Mutant, samples: Sequence[Sample], budget: float
    ) -> tuple[list[Sample], int]:
        """The samples on which the mutant seems to print something else, or not to end; and how many it met."""
        jobs = [(sample.data, sample.checksum, endless(sample.seconds)) for sample in samples]
        done = self._batch(worker, self._file(mutant), "", jobs, budget)
        return [sample for sample, got in zip(samples, done) if not got or got.checksum != sample.checksum], len(done)

    def _batch(
        self, worker: Worker, code: str, probes: str, jobs: Sequence[tuple[bytes, int | None, float]], budget: float
    ) -> list[Sample | None]:
        """One for each job that was started. None is for the last, if the process ended during it."""
        batch = worker.folder / "batch"
        batch.write_bytes(marshal.dumps((budget, tuple(jobs))))
        limits = self.problem.limits._replace(seconds=2 * budget + max(job[2] for job in jobs) + 1)
        worker.run(self._warm, limits._replace(output=max(limits.output, 1 << 28)), args=(code, probes, str(batch)))
        done: list[Sample | None] = []
        for (data, _, _), line in zip(jobs, worker.output.read_text().split("\n")[1:]):
            if line:
                checksum, seconds, reached = line.split(" ")
                printed = int(checksum) if checksum.isdecimal() else None
                done.append(Sample(data, printed, float(seconds), bytes.fromhex(reached)))
            else:
                done.append(None)
        return done

    def _attempt(self, worker: Worker, words: Sequence[str], case: Case, seconds: float) -> tuple[Result, bool]:
        grader = self._warm_grader.under(self.problem._replace(limits=self.problem.limits._replace(seconds=seconds)))
        return grader.attempt(worker, self.name, self._warm, case._replace(args=(*words, *case.args)))

    def _file(self, mutant: Mutant | None) -> str:
        if mutant not in self._files:
            self._files[mutant] = self._stored(self.script.text(mutant).encode())
        return self._files[mutant]

    def _stored(self, content: bytes) -> str:
        path = self.session.pool.new_path()
        path.write_bytes(content)
        return str(path)
