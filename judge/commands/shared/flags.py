"""The flags that several commands share, and what they do to a problem."""

from __future__ import annotations

from argparse import ArgumentParser, ArgumentTypeError, Namespace
from collections.abc import Callable
from pathlib import Path

from judge.formats.program_files import named_checker
from judge.model import MIB, JudgeError
from judge.model.cases import Case, Scoring, Worth
from judge.model.problem import Problem
from judge.model.programs import PROTOCOLS, Checker, Source
from judge.model.rules import COMPARISONS, Comparison, IoFiles
from judge.session import Options


def number(kind: type[float], lowest: float, highest: float) -> Callable[[str], float]:
    def parse(text: str) -> float:
        try:
            if lowest <= (value := kind(text)) <= highest:
                return value
        except ValueError:
            pass
        raise ArgumentTypeError(f"expected a {'whole ' * (kind is int)}number from {lowest:g} to {highest:g}")

    return parse


SECONDS = number(float, 0.001, 100_000)


def add_machine_flags(parser: ArgumentParser, *, parallel: bool = True) -> None:
    add = parser.add_argument_group("this machine").add_argument
    if parallel:
        add("-j", "--jobs", type=number(int, 1, 256), metavar="N", help="workers (default: one a core)")
    add("--python", metavar="EXE", help="the interpreter for .py files (default: python3)")
    add("--time-factor", type=number(float, 0.001, 1000), default=1.0, metavar="F", help="stretch every time limit")


def add_judging_flags(parser: ArgumentParser, *, comparing: bool = True) -> None:
    add = parser.add_argument_group("rules, in place of the problem's").add_argument
    add("-t", "--time", type=SECONDS, metavar="SECONDS", help="CPU limit (default: 2)")
    add("-m", "--memory", type=number(float, 1, 1e6), metavar="MIB", help="memory limit (default: 512)")
    if comparing:
        add("--compare", choices=COMPARISONS, metavar="HOW", help=f"{', '.join(COMPARISONS)} (default: lines)")
        add("--ignore-case", action="store_true", help="ignore the case of ASCII letters")
        add(
            "--tolerance", type=number(float, 0, 1e9), metavar="E", help="absolute or relative error allowed in numbers"
        )
        add("--checker", type=Path, metavar="FILE", help="a program that decides whether an output is right")
    else:
        parser.set_defaults(compare=None, ignore_case=False, tolerance=None, checker=None)
    add("--interactor", type=Path, metavar="FILE", help="a program that talks with the solution")
    add("--protocol", choices=PROTOCOLS, metavar="NAME", help="how to call those two: testlib (default) or kattis")
    add("--files", nargs=2, metavar=("IN", "OUT"), help="files in place of stdin and stdout; - keeps the stream")
    add("--points", type=number(float, 1e-6, 1e6), metavar="N", help="score tests that have no scores: N a case")
    add("--sandbox", action="store_true", help="confine the solution, for code that you did not write")


def add_debug_flag(parser: ArgumentParser) -> None:
    add = parser.add_argument_group("building").add_argument
    add("--debug", action="store_true", help="build with sanitizers, and stretch the limits")
    add("--local", action="store_true", help="define LOCAL in place of ONLINE_JUDGE")


def options(args: Namespace) -> Options:
    given = vars(args)
    switches = {name: given.get(name, False) for name in ("sandbox", "debug", "local", "verbose")}
    if given.get("each") and not args.no_sandbox:
        switches["sandbox"] = True
    return Options(given.get("jobs", 1), args.python, args.time_factor, **switches)


def overridden(problem: Problem, args: Namespace) -> Problem:
    """The problem with the user's flags in place of its own settings."""
    if args.time:
        problem = problem._replace(limits=problem.limits._replace(seconds=args.time)).with_judging(derived_time=None)
    if args.memory:
        problem = problem._replace(limits=problem.limits._replace(memory=int(args.memory * MIB)))
    if args.compare or args.ignore_case or args.tolerance is not None:
        problem = _compared_as_asked(problem, args)
    protocol = args.protocol or "testlib"
    if args.checker:
        problem = problem.with_judging(checkers=(named_checker(args.checker, protocol),))
    if args.interactor:
        problem = problem.with_judging(interactor=Checker(Source(args.interactor), protocol))
    if args.points:
        problem = _with_points(problem, Worth(args.points))
    if args.files:
        files = IoFiles(*("" if name == "-" else name for name in args.files))
        if fault := files.fault():
            raise JudgeError(f"--files {fault}")
        problem = problem.with_judging(io_files=files if any(files) else None)
    return problem


def _with_points(problem: Problem, worth: Worth) -> Problem:
    if problem.judging.worth:
        raise JudgeError(f"--points is for tests without scores, and {problem.name} has its own")
    tests = problem.tests.with_each(lambda case: case._replace(worth=worth))
    return problem._replace(tests=tests._replace(scoring=Scoring())).with_judging(worth=worth)


def _compared_as_asked(problem: Problem, args: Namespace) -> Problem:
    if args.checker or args.interactor:
        raise JudgeError("--compare, --ignore-case and --tolerance have no effect with a checker or an interactor")
    if args.tolerance is not None and args.compare not in (None, "tokens"):
        raise JudgeError(f"--tolerance compares tokens, so it cannot go with --compare {args.compare}")
    if (args.tolerance or 0) >= 1:  # a relative error of 1 lets 0 pass for any number
        raise JudgeError(f"--tolerance {args.tolerance:g} would let almost any number pass; did you mean 1e-6?")
    if problem.judging.checkers and not args.compare:
        raise JudgeError(f"{problem.name} has a checker; add --compare to use a comparison in its place")

    def adjusted(rules: Comparison) -> Comparison:
        rules = Comparison(args.compare) if args.compare else rules
        if args.tolerance is not None:
            rules = rules._replace(mode="tokens", absolute=args.tolerance, relative=args.tolerance)
        return rules._replace(ignore_case=rules.ignore_case or args.ignore_case)

    def adjusted_case(case: Case) -> Case:
        return case._replace(comparison=adjusted(case.comparison)) if case.comparison else case

    tests = problem.tests.with_each(adjusted_case)
    return problem._replace(tests=tests).with_judging(comparison=adjusted(problem.judging.comparison), checkers=())
