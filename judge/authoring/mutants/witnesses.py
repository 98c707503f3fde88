"""Finding, shrinking and confirming an input on which a survivor is wrong."""

from __future__ import annotations

import time
from collections.abc import Sequence
from pathlib import Path

from judge.authoring.mutants.lab import Lab, Sample
from judge.authoring.mutants.mistakes import Mutant
from judge.authoring.mutants.samples import Inputs
from judge.model.cases import Case
from judge.process.worker import Worker
from judge.results import Result
from judge.search.reduction.shrinker import PastDeadline, Shrinker
from judge.search.trial import Failure, Trial

_INPUTS_A_SECOND = 3000  # of the time that a survivor is given
_MOST_FOUND = 5  # inputs for one survivor; the oracle may be too slow for some
_MOST_FORKED = 100  # inputs for one survivor, where they cannot run in a batch
_SECONDS_TO_SHRINK = 30.0  # only a backstop


class SolutionFails(Exception):
    """The solution itself is wrong, so its mutants mean nothing."""

    def __init__(self, result: Result) -> None:
        self.result = result


class Search:
    """`seconds` is the CPU time that one survivor may use."""

    def __init__(self, lab: Lab, trial: Trial, seed: int, seconds: float) -> None:
        self._lab, self._trial, self._inputs, self._seconds = lab, trial, Inputs(trial, seed), seconds
        self._outputs: dict[bytes, Path | None] = {}  # the solution's, which all survivors share
        self._answers: dict[bytes, Path | None] = {}  # the oracle's
        self.cut_short: list[int] = []  # for each survivor whose time ran out, how many inputs it met
        self.samples = lab.session.pool.call(self._survey)

    def _survey(self, worker: Worker) -> list[Sample]:
        lab = self._lab
        inputs = self._inputs.make(worker, int(_INPUTS_A_SECOND * self._seconds), 10 * self._seconds)
        samples = lab.survey(worker, inputs, 10 * self._seconds) if lab.can_batch else []
        failed = [sample.data for sample in samples if sample.checksum is None]
        for data in failed[:_MOST_FOUND]:
            if (result := lab.judge_solution(worker, self._trial.case(worker, data))).verdict != "AC":
                raise SolutionFails(result)
        self._batched = bool(samples) and not failed
        if not self._batched:
            everything = b"\1" * len(lab.script.statements)
            return [Sample(data, None, 0.0, everything) for data in inputs[:_MOST_FORKED]]
        usual = sorted(sample.seconds for sample in samples)[len(samples) // 2]
        return sorted(samples, key=lambda sample: sample.seconds > 10 * usual + 0.002)  # dear ones last

    def differences(self, worker: Worker, mutant: Mutant) -> list[Sample]:
        """A few samples on which its output is wrong if the solution's is right, the shortest first."""
        samples = [sample for sample in self.samples if sample.reached[mutant.statement]]
        if samples and self._batched:
            suspects, met = self._lab.suspects(worker, mutant, samples, self._seconds)
            if not suspects and met < len(samples):
                self.cut_short.append(met)
            samples = suspects
        found = []
        for sample in sorted(samples, key=lambda sample: len(sample.data)):
            if result := self._failure(worker, mutant, sample):
                found.append(sample)
                if len(found) == _MOST_FOUND or result.verdict == "TLE":
                    break
        return found

    def witness(
        self, worker: Worker, mutant: Mutant, found: Sequence[Sample], known: Sequence[bytes]
    ) -> Failure | None:
        """None if no oracle confirms a difference. A known input is preferred, so that few tests are added."""
        for data in known:
            differs = self._failure(worker, mutant, found[0]._replace(data=data))
            if differs and (failure := self._confirmed(worker, mutant, data)):
                return failure
        for data in dict.fromkeys([self._shrunk(worker, mutant, found[0]), *(sample.data for sample in found)]):
            if failure := self._confirmed(worker, mutant, data):
                return failure
        return None

    def _failure(self, worker: Worker, mutant: Mutant, sample: Sample) -> Result | None:
        """The mutant's result where it fails, with the solution's output for an answer."""
        lab, case = self._lab, self._trial.case(worker, sample.data)
        if lab.has_answers:
            if sample.data not in self._outputs:
                path = lab.session.pool.new_path()
                self._outputs[sample.data] = path if lab.answer(worker, case.input, path) else None
            if not (output := self._outputs[sample.data]):
                return None
            case = case._replace(answer=output, answered=True)
        result = lab.judge(worker, mutant, case, sample.seconds)
        return None if result.verdict == "AC" else result

    def _shrunk(self, worker: Worker, mutant: Mutant, sample: Sample) -> bytes:
        formats, checked = self._inputs.formats, bool(self._trial.validators)
        if not formats and not checked:
            return sample.data
        budget = 4 * self._seconds

        def still_fails(data: bytes) -> bool:
            nonlocal budget
            if budget < 0:
                raise PastDeadline
            if not self._inputs.is_valid(worker, data):
                return False
            result = self._failure(worker, mutant, sample._replace(data=data))
            budget -= 2 * sample.seconds + 0.005 + (result.cpu_seconds if result else 0)
            return result is not None

        shrinker = Shrinker(sample.data, still_fails, time.monotonic() + _SECONDS_TO_SHRINK, formats, checked)
        shrinker.run()
        return shrinker.best

    def _confirmed(self, worker: Worker, mutant: Mutant, data: bytes) -> Failure | None:
        """By ordinary runs, under the problem's real limits, against the oracle's answer."""
        lab, case = self._lab, self._trial.case(worker, data)
        if lab.has_answers:
            if data not in self._answers:
                self._answers[data] = self._ask_oracle(worker, case)
            if not (answer := self._answers[data]):
                return None
            case = case._replace(answer=answer, answered=True)
        own = lab.grader.grade(worker, lab.name, self._trial.solution, case)
        if own.verdict in ("WA", "RE"):
            raise SolutionFails(own)
        result = lab.grader.grade(worker, lab.name, lab.program(mutant), case)
        near_limit = result.verdict == "TLE" and own.cpu_seconds > lab.problem.limits.seconds / 3
        if own.verdict != "AC" or result.verdict in ("AC", "JE") or near_limit:
            return None
        return Failure(data, case.answer.read_bytes() if case.answered else None, result)

    def _ask_oracle(self, worker: Worker, case: Case) -> Path | None:
        path = self._lab.session.pool.new_path()
        asked = (one.answer(worker, case.input, path, "an input of the search") for one in self._trial.references)
        return path if any(asked) else None
