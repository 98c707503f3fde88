"""judge stress --slowest"""

from __future__ import annotations

from argparse import ArgumentParser, Namespace
from collections.abc import Iterator, Sequence
from contextlib import suppress

from judge.commands import counterexample, flags
from judge.model import JudgeError
from judge.model.problem import Problem
from judge.model.solutions import Solution
from judge.render import screen
from judge.render import slowest as lines
from judge.render.terminal import Terminal
from judge.search.clock import Clock, OutOfTime
from judge.search.reading.choice import Readings, examples_of
from judge.search.setup import Generator, build_source, own_generator
from judge.search.slowest.repeated import Repeated
from judge.search.slowest.scope import MOST_MEMBERS
from judge.search.slowest.search import SlowSearch
from judge.search.slowest.setup import find_family
from judge.search.slowest.shaped import Shaped
from judge.search.slowest.survey import Misread, Wanted
from judge.search.trial import Trial
from judge.text import clip, escape, plural, shown_lines, some

SECONDS = 30.0
_SECONDS_FOR_AN_ANSWER = 3.0


def configure(parser: ArgumentParser) -> None:
    add = parser.add_argument
    add("--slowest", action="store_true", help="look for a large input that breaks a limit or crashes")
    add("--size", type=flags.number(int, 1, 10**18), metavar="N", help="with --slowest: the largest count")
    add("--max-value", type=flags.number(int, 0, 10**19), metavar="V", help="with --slowest: the largest value")


def check_flags(args: Namespace, problem: Problem) -> None:
    if not args.slowest:
        return
    if args.draft:
        raise JudgeError("--draft cannot go with --slowest")
    elif args.size is None and not (problem.toolkit.bounds and problem.toolkit.validators):
        raise JudgeError("--slowest needs --size N, the largest count that the statement allows")


def execute(trial: Trial, problem: Problem, solution: Solution, seed: int, args: Namespace, terminal: Terminal) -> int:
    session, seconds, keeper = trial.session, args.seconds or SECONDS, counterexample.Keeper(trial, args, terminal)
    terminal.say(escape(f"looking for the slowest input of {solution.name}; --seed {seed} builds the same shapes"))
    search: SlowSearch | None = None

    def show_progress() -> None:
        session.progress(f"{clock.elapsed:.0f} of {seconds:g} s: {search.doing if search else 'learning the format'}")

    clock = Clock(seconds, show_progress)
    try:
        with suppress(OutOfTime):
            family = _family(trial, problem, seed, args, clock)
            terminal.say(*lines.family_lines(family, bool(trial.validators), terminal.paint))
            search = SlowSearch(trial, family, seed, clock)
            width = max(map(len, family.shapes()))
            for measured in search.each_shape():
                terminal.say(lines.measurement_line(measured, width, trial.grader.problem.limits, terminal.paint))
            search.climb()
    except KeyboardInterrupt:
        if not (search and search.failures):
            raise
    finally:  # before anything more is shown, since the terminal may have gone
        finds = _keep(search, keeper, counterexample.readings_of(trial, args)) if search else []
    if not search or not (search.slowest or search.failures):
        if search and not search.untried and search.unusable:
            raise JudgeError("no valid input of that size could be built")
        raise JudgeError(f"no input of that size was run in {seconds:g} s; raise --seconds")
    _show_summary(search, trial, terminal)
    for measured, kept in zip(search.failures.values(), finds):
        terminal.say("", *screen.failure_screen(measured.result, terminal.paint))
        keeper.show(kept)
    return 1 if finds else 0


def _family(trial: Trial, problem: Problem, seed: int, args: Namespace, clock: Clock) -> Shaped | Repeated:
    session = trial.grader.session
    tests = examples_of(session, problem)
    generator = Generator.parse(args.generator) if args.generator else own_generator(problem)
    if not (tests or generator):
        raise JudgeError("there is no test to learn the input format from; name --tests, or a --generator")

    def examples() -> Iterator[Sequence[bytes]]:
        if generator:
            yield build_source(session, problem, generator, seed).examples
        yield tests

    try:
        family = find_family(trial, examples(), Wanted(args.size, args.max_value, problem.toolkit.bounds), seed, clock)
    except Misread as error:
        shown = "\n".join(clip(line, 100) for line in shown_lines(error.input)[:12])
        raise JudgeError(
            f"{trial.name} fails on this small made-up input, so no large one was tried:\n{shown}\n"
            "if it breaks the problem's rules, name a --validator or a --generator"
        ) from None
    if family is None:
        why = "the validator rejects every try" if trial.validators else "a --validator may help"
        raise JudgeError(f"no large input can be built: the examples show no format that can grow; {why}")
    if isinstance(family, Shaped) and family.scope.format.sizes and family.size > MOST_MEMBERS:
        raise JudgeError(f"--size: an input with more than {MOST_MEMBERS:,} of anything is not built")
    if args.size and family.size < args.size:
        session.note(f"the size is {family.size:,}: no larger input was found that is valid and small enough to build")
    return family


def _keep(search: SlowSearch, keeper: counterexample.Keeper, readings: Readings) -> list[counterexample.Kept]:
    clock = Clock(_SECONDS_FOR_AN_ANSWER)
    return [keeper.keep(search.failure(measured, clock), "slow", readings) for measured in search.failures.values()]


def _show_summary(search: SlowSearch, trial: Trial, terminal: Terminal) -> None:
    terminal.say("")
    if search.unusable:
        terminal.say(f"{terminal.paint('no valid input:', 'faint')} {some(search.unusable, 8)}")
    if search.untried:
        names = some(search.untried, 8)
        terminal.say(f"{terminal.paint('not tried, for lack of --seconds:', 'warning')} {names}")
    if search.growth:
        terminal.say(lines.growth_line(*search.growth, terminal.paint))
    if search.slowest and not search.failures:
        share = search.slowest.result.cpu_seconds / trial.grader.problem.limits.seconds
        slowest = f"the slowest ({search.slowest.name}) takes {share:.0%} of the time limit"
        terminal.say(f"{terminal.paint('no limit broken', 'good')} after {plural(search.changes, 'change')}: {slowest}")
