"""judge bench"""

from __future__ import annotations

from argparse import ArgumentParser, Namespace
from collections.abc import Sequence
from pathlib import Path

from judge.commands import flags
from judge.model import MIB
from judge.render.terminal import Terminal
from judge.text import clip, escape
from judge.workflows.bench import Timing, time_cases, with_rivals
from judge.workflows.run import enter, prepare
from judge.workflows.session import Session

_PATIENCE = 5  # times the problem's own limit, since a slow rival is the point


def configure(parser: ArgumentParser) -> None:
    add = parser.add_argument
    add("targets", nargs="+", metavar="TARGET", help="solution files, or a problem to time beside its rivals")
    add("--tests", type=Path, metavar="PATH", help="a folder, zip or Kattis package to run on")
    add("--case", metavar="NAME", help="run this case only")
    add("--runs", type=flags.number(int, 1, 10_000), default=5, metavar="N", help="runs of each (default: 5)")
    flags.add_judging_flags(parser)
    flags.add_machine_flags(parser, parallel=False)


def execute(args: Namespace, terminal: Terminal) -> int:
    status = 0
    with Session(flags.options(args), terminal) as session:
        found = session.finder.problems(args.targets, args.tests)
        found = [with_rivals(one) if one.name in args.targets and one.layout == "native" else one for one in found]
        for problem in prepare(session, [flags.overridden(problem, args) for problem in found], args.case):
            if not args.time:
                problem = problem._replace(limits=problem.limits._replace(seconds=problem.limits.seconds * _PATIENCE))
            if not args.memory:
                problem = problem._replace(limits=problem.limits._replace(memory=problem.limits.memory * _PATIENCE))
            entries = enter(session, [problem])
            heading = f"{problem.name}: median CPU time of {args.runs}, its ratio to the first, and peak memory"
            terminal.say(terminal.paint(escape(heading), "strong"))
            totals: list[list[Timing]] = [[] for _ in entries]
            for case, timings in time_cases(session, entries, problem.cases, args.runs):
                terminal.say(*_block(case.name, timings))
                for total, timing in zip(totals, timings):
                    total.append(timing)
            if len(problem.cases) > 1:
                terminal.say(*_block("all cases", [_summed(total) for total in totals]))
            verdicts = {timing.failure.verdict for total in totals for timing in total if timing.failure}
            status = max(status, 2 if "JE" in verdicts else 1 if verdicts - {"TLE"} else 0)
    return status


def _summed(timings: Sequence[Timing]) -> Timing:
    failures = sorted((one.failure for one in timings if one.failure), key=lambda result: result.verdict == "TLE")
    seconds, peak = sum(one.seconds for one in timings), max(one.peak_bytes for one in timings)
    return Timing(timings[0].solution, seconds, peak, next(iter(failures), None))


def _block(title: str, timings: Sequence[Timing]) -> list[str]:
    lines, first, width = [f"  {escape(title)}"], timings[0], max(len(timing.solution) for timing in timings)
    for timing in timings:
        start = f"    {escape(timing.solution):<{width}}"
        if timing.failure and timing.failure.verdict != "TLE":
            lines.append(f"{start}  {timing.failure.verdict}: {clip(escape(timing.failure.message), 80)}")
            continue
        over = ">" if timing.failure else ""
        ratio = "" if first.failure or not first.seconds else f"{over}{timing.seconds / first.seconds:.2f}x"
        lines.append(f"{start} {f'{over}{timing.seconds:.3f}':>8} s {ratio:>9} {timing.peak_bytes / MIB:5.0f} MiB")
    return lines
