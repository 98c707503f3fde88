"""judge run --watch"""

from __future__ import annotations

import os
import threading
import time
from argparse import Namespace
from collections.abc import Callable, Sequence
from concurrent.futures import Future, ThreadPoolExecutor, wait
from pathlib import Path

from judge.commands.shared.observer import Observer
from judge.files.watching import Watched
from judge.formats import saved
from judge.formats.program_files import programs_in
from judge.grading.run import BuiltSolution
from judge.model import JudgeError
from judge.model.problem import Problem
from judge.process.worker import Cancelled
from judge.render import screen
from judge.render.terminal import Terminal
from judge.results import Outcome
from judge.session import Session
from judge.text import escape, shown_path


def watch(judge: Callable[[Observer], int], args: Namespace, terminal: Terminal) -> int:
    """The run and the wait for a save each have a thread. This one hears signals, which watchfiles would swallow."""
    loop = _Loop(judge, args, terminal)
    while True:
        terminal.new_screen()
        reason = f"{shown_path(loop.changed)} changed" if loop.changed else "judging"
        terminal.say(terminal.paint(escape(f"{time.strftime('%X')} {reason}"), "faint"))
        loop.watched.mark()
        with ThreadPoolExecutor(2) as threads:
            judging = threads.submit(loop.judge)
            try:
                changed = threads.submit(loop.watched.wait, loop.ended).result()
            except BaseException:
                loop.ended.set()
                raise
            finally:
                loop.drop(judging)
        judging.result()  # raises what ended the loop
        loop.changed = changed


class _Loop(Observer):
    """What lasts from one run to the next."""

    def __init__(self, judge: Callable[[Observer], int], args: Namespace, terminal: Terminal) -> None:
        self._judge, self._args, self._terminal = judge, args, terminal
        self.changed: Path | None = None
        self._verdicts = ""
        self.watched = Watched()
        self.ended = threading.Event()
        self._has_found = False
        self._session: Session | None = None
        self._last_failures: dict[tuple[str, str], str | None] = {}  # the case, by problem and solution
        # Writing these must not start another run.
        own = [value for name, value in vars(args).items() if name in ("json", "html", "csv") and value]
        self.watched.add(ignored=[*own, Path("/dev/stdout"), Path("/dev/stderr")])

    def drop(self, judging: Future[None]) -> None:
        while not judging.done():  # it may not have its session yet
            if self._session:
                self._session.pool.abandon()
            wait([judging], 0.02)

    def opened(self, session: Session) -> None:
        self._session, self._verdicts = session, ""

    def judge(self) -> None:
        try:
            try:
                self._judge(self)
            except (JudgeError, FileNotFoundError) as error:
                if not self._has_found:  # there is nothing to watch
                    raise
                self._terminal.complain(f"judge: {error}")  # the next save may mend it
                self._verdicts = ""
            # A failure may fill the screen, so the last line has the verdict again.
            self._terminal.say("", self._verdicts + self._terminal.paint("waiting for a save; Ctrl-C ends", "faint"))
        except Cancelled:
            self._terminal.clear_progress()
        except BaseException:
            self.ended.set()
            raise

    def found(self, session: Session, problems: list[Problem]) -> list[Problem]:
        """Of several problems, only the one that was saved is judged again."""
        self._has_found = True
        named = [Path(name) for name in (*self._args.targets, self._args.tests) if name and os.path.isfile(name)]
        self.watched.add(files=named)  # a zip is unpacked elsewhere
        if not self._args.targets:  # an untouched stub is not judged yet
            self.watched.add(files=programs_in(Path.cwd()))
        for problem in problems:
            self._watch(problem, session.pool.scratch)
        return [problem for problem in problems if self._was_saved(problem)] or problems

    def _was_saved(self, problem: Problem) -> bool:
        sources = [solution.source.path.resolve() for solution in problem.solutions]
        changed = self.changed and self.changed.resolve()
        return bool(changed and (changed in sources or (not problem.bare and changed.is_relative_to(problem.folder))))

    def _watch(self, problem: Problem, scratch: Path) -> None:
        referees = (*problem.judging.checkers, *filter(None, [problem.judging.interactor]))
        sources = [one.source for one in problem.solutions] + [one.source for one in referees]
        paths = [Path(word) for source in sources for word in source.command if os.path.isfile(word)]
        paths += [source.path for source in sources if not source.command]
        paths += [path for case in problem.cases for path in (case.input, case.answer)]
        paths = [path for path in paths if not path.is_relative_to(scratch)]
        paths += [path for source in sources for path in source.path.parent.glob(".cph/.*.prob")]
        trees = [path for path in paths if os.path.isdir(path)]
        folders = [] if problem.folder.is_relative_to(scratch) else [problem.folder]
        homes = {source.path.resolve() if source.command else source.path.parent.resolve() for source in sources}
        trees += [home / saved.FOLDER for home in homes]
        shared = problem.bare and problem.folder.resolve() in homes
        self.watched.add(
            files=[path for path in paths if path not in trees],
            trees=trees if shared else trees + folders,
            mixed=folders if shared else [],
            ignored=[case.input for case in problem.cases if problem.make_tests and not case.input.exists()],
        )

    def built(self, session: Session, solutions: list[BuiltSolution]) -> list[BuiltSolution]:
        self.watched.add(files=[path for built in solutions for path in built.inputs])
        return [self._with_last_failure_tried(session, built) for built in solutions]

    def judged(self, outcomes: Sequence[Outcome]) -> None:
        worst = max(outcomes, key=lambda outcome: outcome.status)
        verdict = self._terminal.paint(worst.shown_verdict, "bad" if worst.status else "good")
        self._verdicts = f"{escape(worst.solution.name)}: {verdict}; "
        for outcome in outcomes:
            if outcome.verdict != "CE":
                failure = screen.telling_failure(outcome) if outcome.surprise else None
                self._last_failures[outcome.problem.name, outcome.solution.name] = failure and failure.case

    def _with_last_failure_tried(self, session: Session, built: BuiltSolution) -> BuiltSolution:
        cases, name = built.cases, self._last_failures.get((built.grader.problem.name, built.solution.name))
        case = next((case for case in cases if case.name == name), None)
        if case is None or len(cases) == 1:
            return built
        session.progress(f"the last failure, {name}")
        result = session.pool.call(lambda worker: built.grade(worker, case))
        news = "passes now" if result.shown_verdict == "AC" else f"still fails: {result.shown_verdict}"
        style = "good" if result.shown_verdict == "AC" else "bad"
        self._terminal.say(f"{escape(f'{built.solution.name} on {name}')} {self._terminal.paint(news, style)}")
        return built._replace(graded={case.name: result})
