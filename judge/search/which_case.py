"""Which of the cases in one input failed, found with no reference.

The solution is run on the first k cases, for several k. That shows which lines of its output belong to which case.
"""

from __future__ import annotations

import io
import time
from bisect import bisect_left
from collections.abc import Sequence
from contextlib import suppress
from functools import cache
from typing import NamedTuple

from judge.grading.compare import first_difference
from judge.grading.grader import Grader
from judge.model import MIB, JudgeError
from judge.model.cases import Case
from judge.process.worker import Program, Worker
from judge.results import Result
from judge.search.notation.format import InputFormat
from judge.search.notation.layout import Repeat
from judge.search.notation.parser import load
from judge.search.reading.choice import stored_format
from judge.search.reading.readings import guess

_MOST_BYTES = 4 * MIB
_GUESS_BYTES = 20_000
_SECONDS = 3  # of the solution's time, over all the runs

Lines = Sequence[bytes]


class FailedCase(NamedTuple):
    number: int
    total: int
    input: bytes  # as an input of its own
    expected: Lines
    got: Lines | None  # None after a crash
    passes_alone: bool
    expected_is_whole: bool = True


def which_case(worker: Worker, grader: Grader, program: Program, case: Case, result: Result) -> FailedCase | None:
    """None unless both the layout and the solution's outputs show that the input holds separate cases."""
    judging = grader.problem.judging
    rules = case.comparison or judging.comparison
    is_plain = not (judging.checkers or judging.interactor or judging.io_files) and rules.mode != "unordered"
    if not (is_plain and case.answered and (result.cause == "mismatch" or result.verdict == "RE")):
        return None
    case = grader.session.clean(case)
    if max(case.input.stat().st_size, case.answer.stat().st_size) > _MOST_BYTES:
        return None
    data = case.input.read_bytes()
    if result.cpu_seconds * (data.count(b"\n").bit_length() + 4) > 2 * _SECONDS:
        return None
    for format in _formats(grader, data):
        if (cases := _Cases(worker, grader, program, case, format)).count > 1:
            return cases.first_failure()
    return None


def _formats(grader: Grader, data: bytes) -> list[InputFormat]:
    if path := stored_format(grader.problem):
        with suppress(JudgeError):  # the verdict stands without it
            return [load(path)]
    if data.count(b"\n") < 3:
        return []
    if len(data) > _GUESS_BYTES:
        inputs = [case.input for case in grader.problem.cases if case.input.is_file()]
        data = grader.session.clean_file(min(inputs, key=lambda path: path.stat().st_size)).read_bytes()
    return guess([data], time.monotonic() + 1)[:1] if len(data) <= _GUESS_BYTES else []


class _Cases:
    def __init__(self, worker: Worker, grader: Grader, program: Program, case: Case, format: InputFormat) -> None:
        self._worker, self._grader, self._program, self._case, self._format = worker, grader, program, case, format
        self._expected = case.answer.read_bytes().rstrip().splitlines()
        self._values = format.read(case.input.read_bytes())
        self._output = cache(self._run)
        *opening, repeat = format.layout
        self.count = 0
        if self._values and isinstance(repeat, Repeat) and len(opening) <= 1 and repeat.axis.own_count:
            self._count_field = repeat.axis.own_count
            rows = self._values.rows(repeat.axis)
            # Rows of a few numbers are cases only if each has its line in the answer.
            self.count = rows if format.has_cases or rows == len(self._expected) else 0

    def _input(self, start: int, end: int) -> bytes:
        assert self._values
        return self._format.write(self._values.cut(self._count_field, {0: list(range(start, end))}))

    def _run(self, start: int, end: int) -> Lines | None:
        """The output for these cases alone, or None if the run fails."""
        if start == end:
            return []
        case = self._case._replace(input=self._grader.session.pool.new_path())
        case.input.write_bytes(self._input(start, end))
        result, _ = self._grader.attempt(self._worker, "", self._program, case)
        if result.verdict not in ("AC", "WA") or self._worker.output.stat().st_size > _MOST_BYTES:
            return None
        return self._worker.output.read_bytes().rstrip().splitlines()

    def _is_right(self, output: Lines | None, line: int) -> bool:
        """Whether the answer has these lines from that one on."""
        if output is None:
            return False
        rules = self._case.comparison or self._grader.problem.judging.comparison
        got, expected = b"\n".join(output), b"\n".join(self._expected[line : line + len(output)])
        return first_difference(io.BytesIO(got), io.BytesIO(expected), rules) is None

    def first_failure(self) -> FailedCase | None:
        number = 1 + bisect_left(
            range(1, self.count), True, key=lambda end: not self._is_right(self._output(0, end), 0)
        )
        if number > 1 and self._lacks_lines(number - 1):
            number -= 1
        before, through = self._output(0, number - 1) or [], self._output(0, number)
        whole = self._output(0, self.count)
        if through is not None and (through[: len(before)] != before or (whole or through)[: len(through)] != through):
            return None  # later cases change earlier answers, so they are no separate cases
        if number > 1 and not before:
            return None

        start, end = len(before), self._end_of_answer(number)
        got = None if through is None else through[start:]
        expected = self._expected[start : end or start + max(len(got or ()), 1)]
        alone = self._output(number - 1, number)
        passes_alone = bool(alone and len(alone) == len(expected) and self._is_right(alone, start))
        if not (self._format.has_cases or self._others_pass_alone(number)):
            return None
        given = self._input(number - 1, number)
        return FailedCase(number, self.count, given, expected, got, passes_alone and alone != got, end is not None)

    def _others_pass_alone(self, number: int) -> bool:
        """Rows with one line each in the answer may also be a list to sort, or its running sums."""
        others = [case for case in range(2, self.count + 1) if case != number][-3:]
        return len(others) > 1 and all(self._is_right(self._output(case - 1, case), case - 1) for case in others)

    def _end_of_answer(self, number: int) -> int | None:
        """Where the answer to this case ends, if the later cases show that."""
        if len(self._expected) == self.count:
            return number
        rest = self._output(number, self.count)
        end = len(self._expected) - len(rest or ())
        return end if end >= 0 and self._is_right(rest, end) else None

    def _lacks_lines(self, number: int) -> bool:
        """An output that stops early looks right, and shifts the blame to the next case."""
        end = self._end_of_answer(number)
        return end is not None and end > len(self._output(0, number) or ())
