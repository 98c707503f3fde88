"""judge bench"""

from __future__ import annotations

from argparse import ArgumentParser, Namespace
from collections.abc import Sequence
from pathlib import Path

from judge.commands.shared import flags, target
from judge.commands.shared.reports import report_to
from judge.grading.prepare import prepare
from judge.grading.run import build_solutions
from judge.grading.timing import time_cases, with_solutions_to_time
from judge.model import MIB
from judge.render.terminal import Terminal
from judge.results import Outcome, Result
from judge.session import Session
from judge.text import clip, escape

EXAMPLES = """
    judge bench fast.cpp slow.py
    judge bench queens_count --runs 3
"""
_PATIENCE = 5  # times the problem's own limit, since a slow rival is the point


def configure(parser: ArgumentParser) -> None:
    add = parser.add_argument
    add("targets", nargs="+", metavar="TARGET", help="solution files, or a problem to time beside its rivals")
    add("--tests", type=Path, metavar="PATH", help="a folder, zip or package to run on")
    add("--case", metavar="NAME", help="run this case only")
    add("--runs", type=flags.number(int, 1, 10_000), default=5, metavar="N", help="runs of each (default: 5)")
    flags.add_judging_flags(parser)
    flags.add_machine_flags(parser, parallel=False)
    add("--json", type=Path, metavar="FILE", help="write the medians as JSON")


def execute(args: Namespace, terminal: Terminal) -> int:
    report = report_to(args.json, "json") if args.json else None
    outcomes: list[Outcome] = []
    with Session(flags.options(args), terminal) as session:
        found = target.problems(session, args, args.targets)
        found = [with_solutions_to_time(one, rivals=one.name in args.targets and not args.tests) for one in found]
        for problem in prepare(session, found, args.case):
            if not args.time:
                problem = problem._replace(limits=problem.limits._replace(seconds=problem.limits.seconds * _PATIENCE))
            if not args.memory:
                problem = problem._replace(limits=problem.limits._replace(memory=problem.limits.memory * _PATIENCE))
            solutions = build_solutions(session, [problem])
            heading = f"{problem.name}: median CPU time of {args.runs}, its ratio to the first, and peak memory"
            terminal.say(terminal.paint(escape(heading), "strong"))
            columns: list[list[Result]] = [[] for _ in solutions]
            for case, row in time_cases(session, solutions, problem.cases, args.runs):
                terminal.say(*_block(case.name, row))
                for column, result in zip(columns, row):
                    column.append(result)
            if len(problem.cases) > 1:
                terminal.say(*_block("all cases", [_summed(column) for column in columns]))
            outcomes += [built.outcome(column) for built, column in zip(solutions, columns)]
            scored = [outcome for outcome in outcomes[-len(solutions) :] if outcome.score]
            if scored:
                terminal.say("  score", *(f"    {escape(one.solution.name)}  {one.score}" for one in scored))
    if report:
        report(outcomes)
    verdicts = {result.verdict for outcome in outcomes for result in outcome.failures}
    lost_points = any(outcome.surprise and not outcome.failures for outcome in outcomes)
    return 2 if "JE" in verdicts else 1 if verdicts - {"TLE"} or lost_points else 0


def _summed(results: Sequence[Result]) -> Result:
    worst = min(results, key=lambda result: (result.verdict == "AC", result.verdict == "TLE"))
    return worst._replace(
        cpu_seconds=sum(one.cpu_seconds for one in results), peak_bytes=max(one.peak_bytes for one in results)
    )


def _block(title: str, row: Sequence[Result]) -> list[str]:
    lines, width = [f"  {escape(title)}"], max(len(result.solution) for result in row)
    baseline = row[0].cpu_seconds if row[0].verdict == "AC" else 0
    for result in row:
        start = f"    {escape(result.solution):<{width}}"
        if result.verdict not in ("AC", "TLE"):
            lines.append(f"{start}  {result.verdict}: {clip(escape(' '.join(result.message.split())), 80)}")
            continue
        over, seconds = ">" * (result.verdict == "TLE"), result.cpu_seconds
        ratio = f"{over}{seconds / baseline:.2f}x" if baseline else ""
        lines.append(f"{start} {f'{over}{seconds:.3f}':>8} s {ratio:>9} {result.peak_bytes / MIB:5.0f} MiB")
    return lines
