"""judge shrink"""

from __future__ import annotations

from argparse import ArgumentParser, Namespace
from contextlib import suppress
from pathlib import Path

from judge.commands.shared import counterexample, flags, target
from judge.formats.naming import ANSWER_SUFFIXES
from judge.grading.prepare import only_case, prepare
from judge.model import JudgeError
from judge.model.cases import Case
from judge.model.problem import Problem
from judge.render import screen
from judge.render.terminal import Terminal
from judge.search.given import failure_on, first_failing, is_only_suspected
from judge.search.reading.choice import examples_of
from judge.search.setup import vet_references
from judge.search.smallest import Shrinking
from judge.search.trial import Trial
from judge.session import Session
from judge.text import escape, plural, shown_path, some

EXAMPLES = """
judge shrink a.cpp --reference slow.py
judge shrink a.cpp --case 14 --reference slow.py
judge shrink a.cpp --input crash.txt
"""


def configure(parser: ArgumentParser) -> None:
    failing = parser.add_mutually_exclusive_group().add_argument
    failing("--case", metavar="NAME", help="the test that fails (default: the first that does)")
    failing("--input", type=Path, metavar="FILE", help="the input that fails")
    add = parser.add_argument
    add("--seconds", type=flags.SECONDS, default=60.0, metavar="S", help="how long to shrink at most (default: 60)")
    counterexample.add_flags(parser)


def execute(args: Namespace, terminal: Terminal) -> int:
    with Session(flags.options(args), terminal) as session:
        problem = target.problem(session, args)
        problem, case = _with_case(session, problem._replace(solutions=(target.solution_of(problem),)), args)
        if not (trial := counterexample.trial_of(session, problem, args, terminal)):
            return 1
        keeper = counterexample.Keeper(trial, args, terminal)
        if not (case := case or first_failing(trial)):
            terminal.say(escape(f"{trial.name} passes every test, so there is nothing to shrink"))
            return 0
        if not (failure := failure_on(trial, case)):
            terminal.say(escape(f"{trial.name} passes {case.name}, so there is nothing to shrink"))
            return 0
        if is_only_suspected(failure):
            terminal.say(
                escape(f"the reference gave no answer to {case.name}; looking for a wrong answer in its pieces")
            )
        else:
            size = plural(len(failure.input), "byte")
            terminal.say(
                f"{terminal.paint(failure.result.verdict, 'bad')} on {escape(case.name)}; shrinking its {size}"
            )
        vet_references(trial)
        others = problem._replace(tests=problem.tests.only(lambda other: other.input != case.input))
        readings = counterexample.readings_of(trial, args, [*examples_of(session, others), failure.input])
        if args.statement and readings.formats:
            counterexample.show_format(readings.formats[0], readings, terminal)
        shrinking = Shrinking(failure, trial, args.seconds)
        with suppress(KeyboardInterrupt):
            shrinking.run(readings.formats)
        if shrinking.best is failure:
            _say_nothing_is_smaller(trial, case, shrinking, terminal)
        else:
            keeper.show_shrunk(shrinking, keeper.keep(shrinking.best, "shrunk", readings))
        return 1


def _with_case(session: Session, problem: Problem, args: Namespace) -> tuple[Problem, Case | None]:
    """The problem under its final limits, and the case to shrink if the user named one."""
    if args.input:
        if not args.input.is_file():
            raise JudgeError(f"--input: no file named {args.input}")
        given = args.input.absolute()
        answers = [given.with_suffix(suffix) for suffix in ANSWER_SUFFIXES if given.suffix == ".in"]
        answer = next(filter(Path.is_file, answers), None)
        return session.stretched(problem), problem.adopt_case(
            Case(shown_path(given), given, answer or given, bool(answer))
        )
    if args.case is None:
        return prepare(session, [problem])[0], None
    cases = only_case([problem], args.case)[0].cases
    if len(cases) > 1:
        raise JudgeError(f"--case {args.case} could be {some([case.name for case in cases])}; give its whole name")
    if not cases[0].answered:
        return session.stretched(problem), cases[0]
    (ready,) = prepare(session, [problem], args.case)
    return ready._replace(tests=problem.tests), ready.cases[0]


def _say_nothing_is_smaller(trial: Trial, case: Case, shrinking: Shrinking, terminal: Terminal) -> None:
    tried = plural(shrinking.attempts, "attempt") + ("" if shrinking.finished else "; stopped early")
    if is_only_suspected(shrinking.best):
        raise JudgeError(f"no smaller input fails ({tried}), and whether {case.name} does is not known")
    terminal.say(f"no smaller input fails in the same way ({tried})", "")
    terminal.say(*screen.failure_screen(shrinking.best.result, terminal.paint))
    if shrinking.finished and not trial.pool.call(lambda worker: trial.valid(worker, shrinking.best.input)):
        trial.session.note(f"the validator rejects {case.name} itself")
