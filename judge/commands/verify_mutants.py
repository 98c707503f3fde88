"""judge verify --mutants"""

from __future__ import annotations

from argparse import Namespace
from collections.abc import Sequence

from judge.authoring.mutants.audit import audit, python_solution
from judge.authoring.mutants.witnesses import SolutionFails
from judge.authoring.verify import problems_to_verify
from judge.commands.shared import flags
from judge.model import JudgeError
from judge.model.problem import Problem
from judge.render.mutants import audit_lines
from judge.render.screen import failure_screen
from judge.render.terminal import Terminal
from judge.search.saving import save
from judge.session import Session
from judge.text import escape, plural, some

_SECONDS = 0.5


def execute(args: Namespace, terminal: Terminal) -> int:
    failed = []
    with Session(flags.options(args), terminal) as session:
        problems = _with_python(session, problems_to_verify(session, args.problems))
        for problem in problems:
            terminal.say(terminal.paint(escape(problem.name), "strong"))
            if not _passes(session, problem, args, terminal):
                failed.append(problem.name)
    total = plural(len(problems), "problem")
    if failed:
        terminal.say(terminal.paint(escape(f"{len(failed)} of {total} failed: {some(failed)}"), "bad"))
    else:
        terminal.say(terminal.paint(f"no mutant was shown wrong in {total}", "good"))
    return 1 if failed else 0


def _with_python(session: Session, problems: Sequence[Problem]) -> list[Problem]:
    """Those that have a solution to mutate."""
    others = [problem.name for problem in problems if not python_solution(problem)]
    if len(others) == len(problems):
        raise JudgeError(f"--mutants needs a solution that is one Python file, and there is none for {some(others)}")
    if others:
        session.note(f"skipped for want of a Python solution: {some(others)}")
    return [problem for problem in problems if problem.name not in others]


def _passes(session: Session, problem: Problem, args: Namespace, terminal: Terminal) -> bool:
    """Audit one problem, and say whether no mutant was shown wrong."""
    solution, folder = python_solution(problem), problem.toolkit.new_tests
    assert solution
    if args.save and folder is None:
        raise JudgeError(f"--save: {problem.name} has no folder for new tests")
    try:
        done = audit(session, problem, solution, args.sample, args.seed or 0, args.seconds or _SECONDS)
    except SolutionFails as failure:
        heading = f"  {terminal.paint('FAIL', 'bad')} {escape(solution.name)} itself gets {failure.result.verdict}"
        terminal.say(heading, *failure_screen(failure.result, terminal.paint))
        return False
    witnesses = {one.witness.input: one.witness for one in done.judged if one.witness}
    saved = {}
    if args.save and folder:
        saved = {data: save(witness, None, folder, "mutant") for data, witness in witnesses.items()}
    terminal.say(*audit_lines(done, saved, bool(args.list), terminal.paint))
    if not done.inputs and any(one.fate in ("same", "unreached") for one in done.judged):
        advice = "that needs a validator or a stress(rng), or an input.format with no guess in it"
        raise JudgeError(f"{problem.name}: no survivor could be searched; {advice}")
    return not witnesses
