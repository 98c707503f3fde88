"""judge bundle"""

from __future__ import annotations

import sys
from argparse import ArgumentParser, Namespace

from judge.bundling.alone import set_apart
from judge.commands.shared import flags, target
from judge.languages.build import CompileError
from judge.model import JudgeError
from judge.model.problem import Site
from judge.render.terminal import Terminal
from judge.session import Session
from judge.sites.known import judge_of, source_limit

EXAMPLES = """
judge bundle a.cpp > /tmp/main.cpp
judge bundle a.py | xclip -selection clipboard
"""


def configure(parser: ArgumentParser) -> None:
    parser.add_argument("target", metavar="SOLUTION", help="a file in C, C++ or Python, or its problem")
    flags.add_machine_flags(parser, parallel=False)


def execute(args: Namespace, terminal: Terminal) -> int:
    with Session(flags.options(args), terminal) as session:
        problem = target.problem(session, args)
        solution = target.solution_of(problem)
        site = problem.site or Site("", "", "")
        copy, bundle, language = set_apart(session, solution.source.path, judge_of(site).provides, source_limit(site))
        if language.family not in ("gcc", "python"):
            raise JudgeError(f"cannot bundle {solution.name}: only C, C++ and Python can be bundled")
        source = solution.source._replace(path=copy)
        try:
            session.pool.call(lambda worker: session.builder.build(worker, source, problem.limits))
        except CompileError as error:
            raise JudgeError(f"{solution.name} does not compile as one file:\n{error}") from None
    if bundle.needs:
        terminal.note(f"the site must have {', '.join(bundle.needs)}")
    sys.stdout.buffer.write(bundle.text)
    sys.stdout.flush()
    return 0
