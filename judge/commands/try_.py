"""judge try"""

from __future__ import annotations

import os
import shutil
import sys
from argparse import ArgumentParser, Namespace
from pathlib import Path
from typing import NamedTuple

from judge.authoring import keeping
from judge.commands.shared import flags, target
from judge.grading.grader import Grader
from judge.grading.modes.conversation import Conversation
from judge.grading.modes.live import Live, Outlet, record_input
from judge.grading.prepare import make_tests
from judge.grading.run import build_solution
from judge.model import JudgeError
from judge.model.cases import Case, Group
from judge.model.problem import Problem
from judge.model.solutions import Solution
from judge.process.worker import Program, Worker
from judge.render import screen
from judge.render.passthrough import Passthrough, streams_meet
from judge.render.terminal import Terminal
from judge.results import Result
from judge.session import Session
from judge.text import shown_path, suggestion

EXAMPLES = """
    judge try a.cpp
    judge try a.cpp my.in
    echo 5 5 | judge try a.cpp --save fives --answer 10
"""


class Given(NamedTuple):
    """The input: a case, whose file is filled from `stream` if there is one."""

    case: Case
    stream: int | None = None

    @property
    def typed(self) -> bool:
        return self.stream is not None

    def read_to_end(self) -> None:
        if self.stream is not None:
            with open(self.case.input, "ab") as file:
                while data := os.read(self.stream, 1 << 16):
                    record_input(file, data)


def configure(parser: ArgumentParser) -> None:
    add = parser.add_argument
    add("target", metavar="SOLUTION", help="a solution file, or a problem with one solution")
    add("input", nargs="?", metavar="INPUT", help="a file, or the name of a test (default: a pipe or the keyboard)")
    add("--save", metavar="NAME", help="keep the input and the output as a test")
    add("--answer", metavar="TEXT", help="with --save: the right output, as text or a file, in place of the program's")
    flags.add_judging_flags(parser, comparing=False)
    flags.add_debug_flag(parser)
    flags.add_machine_flags(parser, parallel=False)


def execute(args: Namespace, terminal: Terminal) -> int:
    if args.answer is not None and args.save is None:
        raise JudgeError("--answer is kept with a test, so it needs --save NAME")
    with Session(flags.options(args), terminal) as session:
        problem = target.problem(session, args)
        solution = target.solution_of(problem)
        place = None if args.save is None else keeping.free_place(session, problem, solution.source.path, args.save)
        given = _given(session, problem, args.input)
        if problem.judging.interactor and given.typed and not args.interactor:
            if place:
                raise JudgeError("--save: one side of a conversation is no test; name the interactor's input")
            session.note("you are the interactor; name an INPUT to let the problem's own play")
            problem = problem.with_judging(interactor=None)
        problem = session.stretched(problem)
        problem = problem if given.case.answered else problem.with_judging(checkers=())

        session.progress("building")
        grader, program = session.pool.call(lambda worker: _build(session, worker, problem, solution))
        terminal.clear_progress()
        if isinstance(program, Result):
            terminal.complain(f"CE  {solution.name}\n{program.message}")
            return 1
        judging = problem.judging
        reads_a_file = judging.interactor or (judging.io_files and judging.io_files.input)
        if given.typed and reads_a_file:
            session.note("type the whole input, then Ctrl-D")
            given.read_to_end()
            given = Given(given.case._replace(input=session.clean_file(given.case.input)))

        if given.typed:
            terminal.complain("running; Ctrl-D ends the input")
        result, output = session.pool.call(lambda worker: _run(worker, grader, solution, program, given, args))
        terminal.complain(screen.single_run_line(result, judged=bool(problem.judging.interactor)))
        if place:
            terminal.complain(_save(place, given.case.input, _answer(args, problem, result, output), problem))
        if result.verdict not in ("AC", "JE"):
            from judge.commands.shared import why

            for line in why.lines(grader, solution, program, given.case, result, args, lambda text, _: text):
                terminal.complain(line)
    return {"AC": 0, "JE": 2}.get(result.shown_verdict, 1)


def _given(session: Session, problem: Problem, name: str | None) -> Given:
    empty = session.pool.new_path()
    empty.touch()
    blank = problem.adopt_case(Case(name or "the input", session.pool.new_path(), empty, answered=False))
    if name in (None, "-"):
        stream = sys.stdin.fileno()
    elif case := _own_case(problem, str(name)):
        make_tests(session, problem._replace(tests=Group("", (case,))))
        return Given(session.clean(case if case.answered else case._replace(answer=empty)))
    elif os.path.isfile(str(name)):
        return Given(session.clean(blank._replace(input=Path(str(name)).absolute())))
    elif os.path.exists(str(name)) and not os.path.isdir(str(name)):
        stream = os.open(str(name), os.O_RDONLY)  # such as <(python gen.py)
    else:
        known = [case.name for case in problem.cases]
        raise JudgeError(f"no input file or test named {name}{suggestion(str(name), known)}")
    if os.isatty(stream):
        return Given(blank, stream)
    Given(blank, stream).read_to_end()  # as in `judge run`, stdin is a file, whose size a program may ask for
    return Given(session.clean(blank))


def _own_case(problem: Problem, name: str) -> Case | None:
    cases, path = problem.cases, Path(name).resolve()
    if path.is_file():
        return next((case for case in cases if case.input.name == path.name and case.input.resolve() == path), None)
    in_short = (case for case in cases if case.name.rpartition("/")[2] == name)
    return next((case for case in cases if case.name == name), next(in_short, None))


def _build(session: Session, worker: Worker, problem: Problem, solution: Solution) -> tuple[Grader, Program | Result]:
    built = build_solution(worker, Grader(session, worker, problem, stored_cases=False), solution)
    assert built is not None
    return built.grader, built.program


def _run(
    worker: Worker, grader: Grader, solution: Solution, program: Program, given: Given, args: Namespace
) -> tuple[Result, Path]:
    """Also returns the file that holds the output."""
    problem, trusted = grader.problem, not args.sandbox
    stdout, stderr = Passthrough(sys.stdout, trusted=trusted), Passthrough(sys.stderr, trusted=trusted)
    if problem.judging.interactor:
        talker = grader.under(problem)
        talker.conversation = Conversation(lambda line: stdout.write(f"{line}\n".encode()))
        return talker.attempt(worker, solution.name, program, given.case)[0], worker.output
    together = streams_meet()
    apart = Outlet(stderr.write, stderr.terminal) if args.save or not together else None
    live = Live(Outlet(stdout.write, stdout.terminal), apart, given.stream)
    unscored = given.case._replace(worth=None)  # its output is shown, not judged
    result, _ = grader.under(problem, live.run_case).attempt(worker, solution.name, program, unscored)
    output = worker.output.replace(grader.session.pool.new_path())
    if problem.judging.io_files and problem.judging.io_files.output and result.verdict == "AC":
        with open(output, "rb") as file:
            shutil.copyfileobj(file, stdout)
    if stderr.mid_line or (together and stdout.mid_line):
        stderr.write(b"\n")
    return result, output


def _answer(args: Namespace, problem: Problem, result: Result, output: Path) -> bytes | None:
    """The user's, or else the output of a run that ended well."""
    if args.answer is None:
        return output.read_bytes() if result.verdict == "AC" and not problem.judging.interactor else None
    if os.path.isfile(args.answer):
        return Path(args.answer).read_bytes()
    return os.fsencode(args.answer.removesuffix("\n") + "\n")


def _save(place: keeping.Place, given: Path, answer: bytes | None, problem: Problem) -> str:
    """Returns what to tell the user."""
    if answer is None and not problem.judging.interactor:
        kept = keeping.keep_input_only(place.input, given)
        return f"not saved, since the run failed and there is no --answer; the input is in {shown_path(kept)}"
    keeping.keep(place, given, answer)
    if answer is None:
        return f"saved: {shown_path(place.input)}"
    return f"saved: {shown_path(place.input)} and {place.input.stem}.out; correct that if the answer is wrong"
