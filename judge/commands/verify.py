"""judge verify"""

from __future__ import annotations

from argparse import ArgumentParser, Namespace

from judge.commands import flags
from judge.model import JudgeError
from judge.render.terminal import Terminal
from judge.text import escape, plural, some
from judge.workflows.session import Session
from judge.workflows.verify import verify


def configure(parser: ArgumentParser) -> None:
    parser.add_argument("problems", nargs="*", metavar="PROBLEM", help="a problem or a Kattis package (default: all)")
    flags.add_machine_flags(parser)


def execute(args: Namespace, terminal: Terminal) -> int:
    failed: dict[str, None] = {}
    with Session(flags.options(args), terminal) as session:
        problems = session.finder.problems(args.problems)
        for problem in problems:
            if problem.layout == "flat":
                raise JudgeError(f"{problem.name} has no problem.toml or problem.yaml, so there is nothing to verify")
            terminal.say(terminal.paint(escape(problem.name), "strong"))
            for finding in verify(session, problem):
                mark = terminal.paint("ok  ", "good") if finding.passed else terminal.paint("FAIL", "bad")
                first, *rest = map(escape, finding.message.split("\n"))
                terminal.say(f"  {mark} {finding.topic:<8} {first}", *(f"{'':16}{line}" for line in rest))
                if not finding.passed:
                    failed[problem.name] = None
    total = plural(len(problems), "problem")
    if failed:
        terminal.say(terminal.paint(escape(f"{len(failed)} of {total} failed: {some(list(failed))}"), "bad"))
    else:
        terminal.say(terminal.paint(f"{total} verified", "good"))
    return 1 if failed else 0
