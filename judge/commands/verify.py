"""judge verify"""

from __future__ import annotations

from argparse import ArgumentParser, Namespace
from collections import Counter

from judge.authoring.verify import problems_to_verify, verify
from judge.commands.shared import flags
from judge.model import JudgeError
from judge.render.terminal import Terminal
from judge.session import Session
from judge.text import escape, plural, some

EXAMPLES = """\
judge verify gcd
judge verify package.zip
judge verify contest/"""

_MARKS = {True: "ok", False: "FAIL", None: "skip"}
_STYLES = {"ok": "good", "FAIL": "bad", "skip": "warning", "warn": "warning"}


def configure(parser: ArgumentParser) -> None:
    parser.add_argument(
        "problems", nargs="*", metavar="PROBLEM", help="a problem, a package or a contest (default: all)"
    )
    flags.add_machine_flags(parser)
    add = parser.add_argument_group("mutants").add_argument
    add("--mutants", action="store_true", help="instead, see whether the tests notice small mistakes in the solution")
    add("--save", action="store_true", default=None, help="add tests for the mistakes that they miss")
    add("--list", action="store_true", default=None, help="also list the mutants for which no difference was found")
    add("--sample", type=flags.number(int, 1, 1e9), metavar="N", help="try only N mutants of each problem")
    add("--seed", type=flags.number(int, 0, 1e18), metavar="N", help="for the sample and the search (default: 0)")
    add("--seconds", type=flags.number(float, 0.01, 60), metavar="S", help="to search for each survivor (default: 0.5)")


def execute(args: Namespace, terminal: Terminal) -> int:
    if args.mutants:
        from judge.commands import verify_mutants

        return verify_mutants.execute(args, terminal)
    for name in "save", "list", "sample", "seed", "seconds":
        if vars(args)[name] is not None:
            raise JudgeError(f"--{name} goes with --mutants")
    failed: dict[str, None] = {}
    counts: Counter[str] = Counter()
    with Session(flags.options(args), terminal) as session:
        problems = problems_to_verify(session, args.problems)
        for problem in problems:
            terminal.say(terminal.paint(escape(problem.name), "strong"))
            for check, conclusion in verify(session, problem):
                mark = "warn" if conclusion.mild else _MARKS[conclusion.passed]
                counts[mark] += 1
                painted = terminal.paint(f"{mark:<4}", _STYLES[mark])
                first, *rest = map(escape, conclusion.message.split("\n"))
                terminal.say(f"  {painted} {check:<8} {first}", *(f"{'':16}{line}" for line in rest))
                if mark == "FAIL":
                    failed[problem.name] = None
    total = plural(len(problems), "problem")
    if failed:
        terminal.say(terminal.paint(escape(f"{len(failed)} of {total} failed: {some(list(failed))}"), "bad"))
    elif counts["skip"]:
        terminal.say(terminal.paint(f"{total} verified in part: see the lines marked skip", "warning"))
    elif counts["warn"]:
        terminal.say(terminal.paint(f"{total} verified, with {plural(counts['warn'], 'warning')}", "warning"))
    else:
        terminal.say(terminal.paint(f"{total} verified", "good"))
    return 1 if failed else 0
