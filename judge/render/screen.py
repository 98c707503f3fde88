"""The lines that `judge run` prints: one for each solution, and a screenful for a failure."""

from __future__ import annotations

from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from typing import TYPE_CHECKING

from judge.model import MIB
from judge.model.problem import Problem
from judge.results import WHOLE_BYTES, Evidence, Excerpt, Finding, Outcome, Result
from judge.text import clip, escape, plural, some

if TYPE_CHECKING:
    from judge.search.which_case import FailedCase

Paint = Callable[[str, str], str]
_CASE_LINES = 60  # of each stream of each case, under -v


class Labels:
    """What each solution of a run is called on the screen."""

    def __init__(self, problems: Sequence[Problem]) -> None:
        self._several = len({problem.name for problem in problems}) > 1
        labels = (self._label(problem, solution.name) for problem in problems for solution in problem.solutions)
        self.width = max(map(len, labels), default=0)

    def of(self, outcome: Outcome) -> str:
        return self._label(outcome.problem, outcome.solution.name)

    def _label(self, problem: Problem, solution: str) -> str:
        if solution.removeprefix("solutions/").startswith(f"{problem.name}."):
            return solution.removeprefix("solutions/")
        return f"{problem.name}: {solution}" if self._several else solution


def outcome_line(outcome: Outcome, label: str, width: int, paint: Paint) -> str:
    results, limits = outcome.results, outcome.problem.limits
    verdict = paint(f"{outcome.shown_verdict:<3}", "bad" if outcome.surprise else "good")
    start = f"{verdict} {escape(label):<{width}}"
    if outcome.verdict == "CE":
        return f"{start}  does not compile"
    if not results or results[0].case is None:
        return f"{start}  was not judged"
    passed = f"{len(results) - len(outcome.failures)}/{len(outcome.problem.cases)}"
    slowest, peak = max(one.cpu_seconds for one in results), max(one.peak_bytes for one in results)
    time, memory = f"{slowest:5.2f} s of {limits.seconds:g} s", f"{peak / MIB:4.0f} of {limits.memory / MIB:g} MiB"
    line = f"{start} {passed:>7}  {time:<16} {memory}"
    if outcome.score:
        line += f"  {paint(f'score {outcome.score}', 'strong')}"
    for caveat in outcome.problem.coverage.caveats:
        line += f"  {paint(caveat, 'warning')}"
    if outcome.solution.expected is None:
        unexplained = outcome.surprise and not telling_failure(outcome)
        return f"{line}  {paint(escape(outcome.surprise.reason), 'bad')}" if outcome.surprise and unexplained else line
    if outcome.surprise:
        return f"{line}  {paint('unexpected: ' + escape(outcome.surprise.reason), 'bad')}"
    return line if outcome.shown_verdict == "AC" else f"{line}  as expected"


def telling_failure(outcome: Outcome) -> Result | None:
    """Of the failures that explain the outcome, the one with the smallest input."""
    if outcome.solution.expected and outcome.verdict not in ("CE", "JE"):
        culprit = outcome.surprise and outcome.surprise.culprit
        return culprit if culprit and culprit.verdict != "AC" else None
    failures = [result for result in outcome.failures if result.verdict == outcome.verdict]
    if not failures and outcome.verdict != "JE":  # the problem's scoring forgave them, or it only lost points
        failures = outcome.failures or [result for result in outcome.results if result.cause == "partial"]
    return min(failures, key=lambda result: result.evidence.input_size if result.evidence else 0, default=None)


def other_failures(outcome: Outcome, shown: Result) -> Iterator[str]:
    if others := [f"{result.case} ({result.verdict})" for result in outcome.failures if result is not shown]:
        yield escape(f"also failed: {some(others)}")


def failure_screen(result: Result, paint: Paint) -> Iterator[str]:
    if result.case is None:
        yield from map(escape, result.message.split("\n"))
        return
    yield f"{paint(result.shown_verdict, 'bad')} on {paint(escape(result.case), 'strong')}: {escape(result.message)}"
    if evidence := result.evidence:
        yield from _input(evidence, paint)
        for title, excerpt, style in (("expected", evidence.expected, "good"), ("got", evidence.got, "bad")):
            if excerpt:
                yield paint(f"{title}:", "faint")
                yield from _excerpt(excerpt, lambda text, style=style: paint(text, style))  # type: ignore[misc]
        for title, lines in _streams(evidence):
            if lines:
                yield from finding_lines(Finding(title, "", lines), paint)


def failed_case_lines(failed: FailedCase, paint: Paint) -> Iterator[str]:
    """For the one case that failed, of the many in an input."""
    carried_over = "; it passes alone, so state is carried over from an earlier case" * failed.passes_alone
    yield paint(f"case {failed.number:,} of {failed.total:,}", "strong") + carried_over
    parts = {
        "its input": failed.input.splitlines(),
        "expected" if failed.expected_is_whole else "expected, from its start": failed.expected,
        "got": failed.got,
    }
    for title, lines in parts.items():
        if lines is not None:
            shown = [clip(escape(line)) for line in lines[:_CASE_LINES]] + ["..."] * (len(lines) > _CASE_LINES)
            yield from finding_lines(Finding(title, "" if lines else "nothing", tuple(shown)), paint)


def finding_lines(finding: Finding, paint: Paint) -> Iterator[str]:
    yield f"{paint(finding.title + ':', 'faint')} {finding.summary}".rstrip()
    yield from (f"  {line}" for line in finding.lines)


def single_run_line(result: Result, *, judged: bool) -> str:
    """For a run that may have had no answer to be compared with, and so cannot be called AC."""
    used = f"{result.cpu_seconds:.2f} s, {result.peak_bytes / MIB:.0f} MiB"
    verdict = result.shown_verdict if judged or result.verdict != "AC" else ""
    said = ": ".join(filter(None, (verdict, result.message)))
    return f"{used}; {said}" if said else used


def case_lines(outcome: Outcome, paint: Paint, *, every: bool) -> Iterator[str]:
    """The cases that have no answer, or with `every` all of them, each with what it printed."""
    results = [result for result in outcome.results if every and result.case is not None]
    results += outcome.unjudged
    width = max((len(escape(str(result.case))) for result in results), default=0)
    for result in results:
        verdict = paint(f"{result.shown_verdict:<3}", "good" if result.shown_verdict == "AC" else "bad")
        used = f"{result.cpu_seconds:5.2f} s {result.peak_bytes / MIB:4.0f} MiB"
        yield f"  {verdict} {escape(str(result.case)):<{width}}  {used}  {clip(escape(result.message), 80)}".rstrip()
        if printed := result.evidence and result.evidence.printed:
            yield from _case_stream("output", printed.output, paint)
            yield from _case_stream("stderr", printed.stderr, paint)


def _case_stream(title: str, data: bytes, paint: Paint) -> Iterator[str]:
    lines = _whole(data)
    for number, line in enumerate(lines[:_CASE_LINES]):
        yield f"      {paint(title + ':', 'faint') if number == 0 else ' ' * (len(title) + 1)} {clip(line)}"
    if len(lines) > _CASE_LINES:
        yield "      " + paint(f"and more {title}; `judge try` shows it all", "faint")


def _streams(evidence: Evidence) -> Iterator[tuple[str, tuple[str, ...]]]:
    yield "whole conversation" if evidence.printed else "last lines exchanged", evidence.transcript
    if printed := evidence.printed:
        bound = f"{WHOLE_BYTES >> 10} KiB"
        cut = f" (the first {bound} of {plural(printed.output_size, 'byte')})"
        yield "whole output" + cut * (printed.output_size > WHOLE_BYTES), _whole(printed.output)
        yield "whole stderr" + f" (its last {bound})" * (len(printed.stderr) >= WHOLE_BYTES), _whole(printed.stderr)
    elif evidence.report:
        yield "stderr before the crash", evidence.stderr
        yield "crash report", evidence.report.lines
    else:
        yield "end of stderr", evidence.stderr


def _whole(data: bytes) -> tuple[str, ...]:
    return tuple(escape(line.expandtabs(4)) for line in data.splitlines())


def _input(evidence: Evidence, paint: Paint) -> Iterator[str]:
    if not evidence.input_size:
        yield paint("input: empty", "faint")
    elif evidence.input_whole:
        yield paint("input:", "faint")
    else:
        where = f" in {escape(evidence.input_path)}" if evidence.input_path else ""
        yield paint(f"input (the start of {plural(evidence.input_size, 'byte')}{where}):", "faint")
    yield from evidence.input_lines  # not indented, so that it can be pasted


def _excerpt(excerpt: Excerpt, highlight: Callable[[str], str]) -> Iterator[str]:
    width = len(str(excerpt.line + len(excerpt.after))) + 2
    marked = excerpt.head + highlight(excerpt.token) + excerpt.tail
    for number, line in enumerate((*excerpt.before, marked, *excerpt.after), excerpt.line - len(excerpt.before)):
        yield f"{number:>{width}} | {line}"
        if number == excerpt.line and excerpt.token:
            yield f"{'':>{width}} | {' ' * len(excerpt.head)}{highlight('^' * len(excerpt.token))}"


def summary(outcomes: Sequence[Outcome], seconds: float, paint: Paint) -> str:
    counts = Counter(result.verdict for outcome in outcomes for result in outcome.results)
    tally = ", ".join(f"{count:,} {verdict}" for verdict, count in counts.most_common())
    failed, total = sum(bool(outcome.surprise) for outcome in outcomes), plural(len(outcomes), "solution")
    held_to_folders = any(outcome.solution.expected for outcome in outcomes)
    good, bad = ("as expected", "not as expected") if held_to_folders else ("passed", "failed")
    verdict = paint(f"{failed} of {total} {bad}", "bad") if failed else paint(f"{total} {good}", "good")
    return f"{verdict}: {tally}, in {seconds:.1f} s"


def contest_summary(outcomes: Sequence[Outcome], paint: Paint) -> str:
    total = plural(len({outcome.problem.name for outcome in outcomes}), "problem")
    if failed := list(dict.fromkeys(outcome.problem.name for outcome in outcomes if outcome.surprise)):
        return paint(f"{len(failed)} of {total} failed: {escape(some(failed, 20))}", "bad")
    return paint(f"{total} passed", "good")
