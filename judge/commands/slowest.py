"""judge stress --slowest"""

from __future__ import annotations

from argparse import ArgumentParser, Namespace
from contextlib import suppress

from judge.commands.shared import counterexample, flags, target
from judge.model import JudgeError
from judge.render import screen
from judge.render import slowest as lines
from judge.render.terminal import Terminal
from judge.search.clock import Clock, OutOfTime
from judge.search.reading.choice import Readings, examples_of
from judge.search.setup import Generator, build_source, own_generator
from judge.search.slowest.scope import Wanted
from judge.search.slowest.search import SlowSearch
from judge.search.slowest.setup import find_family
from judge.search.slowest.shaped import Shaped
from judge.search.trial import Trial
from judge.text import escape, plural, some

SECONDS = 30.0
_SECONDS_FOR_SHAPES = 300.0  # with no --seconds, a search goes on until every shape is timed
_SECONDS_TO_END = 10.0  # for the growth, or the answers


def configure(parser: ArgumentParser) -> None:
    add = parser.add_argument
    add("--slowest", action="store_true", help="look for a large input that breaks a limit or crashes")
    add("--size", type=flags.number(int, 1, 10**18), metavar="N", help="the largest count")
    add("--max-value", type=flags.number(int, 0, 10**19), metavar="V", help="the largest value")


def check_flags(args: Namespace) -> None:
    if args.slowest and args.draft:
        raise JudgeError("--draft cannot go with --slowest")


def execute(trial: Trial, seed: int, args: Namespace, terminal: Terminal) -> int:
    session, problem, keeper = trial.session, trial.problem, counterexample.Keeper(trial, args, terminal)
    name = target.solution_of(problem).name
    terminal.say(escape(f"looking for the slowest input of {name}; --seed {seed} builds the same shapes"))
    generator = Generator.parse(args.generator) if args.generator else own_generator(problem)
    generated = build_source(session, problem, generator, seed).examples if generator else []
    readings = counterexample.readings_of(trial, args, generated or None)
    examples = [] if readings.stated else [*generated, *examples_of(session, problem)]
    if not (readings.formats or examples):
        raise JudgeError(readings.notes[-1])
    search: SlowSearch | None = None

    def show_progress() -> None:
        session.progress(f"{clock.elapsed:.0f} of {clock.seconds:g} s: {search.doing if search else 'sizing'}")

    clock = Clock(args.seconds or _SECONDS_FOR_SHAPES, show_progress)
    wanted = Wanted(args.size, args.max_value, problem.toolkit.bounds if trial.validators else {})
    try:
        with suppress(OutOfTime):
            family = find_family(trial, readings.formats, examples, wanted, seed, clock)
            if isinstance(family, Shaped):
                counterexample.show_format(family.scope.base, readings, terminal)
            terminal.say(*lines.family_lines(family, terminal.paint))
            if family.size < (args.size or 0):
                session.note(f"the size is {family.size:,}: no larger input is valid and small enough to build")
            search = SlowSearch(trial, family, seed, clock)
            width = max(map(len, family.shapes()))
            for measured in search.each_shape():
                terminal.say(lines.measurement_line(measured, width, problem.limits, terminal.paint))
                if measured.failed:
                    clock.seconds = args.seconds or min(clock.seconds, max(SECONDS, clock.elapsed + _SECONDS_TO_END))
            clock.seconds = args.seconds or max(SECONDS, clock.elapsed + _SECONDS_TO_END)
            search.compare()
            search.climb()
    except KeyboardInterrupt:
        if not (search and search.failures):
            raise
    finally:  # before anything more is shown, since the terminal may have gone
        finds = (
            [keeper.keep(failure, "slow", _past_guessed_bounds(readings)) for failure in search.finds()]
            if search
            else []
        )
    if not search or not (search.slowest or search.failures):
        if search and not search.untried and search.unusable:
            raise JudgeError("no valid input of that size could be built; state the bounds in a --format")
        raise JudgeError(f"no input of that size was run in {clock.seconds:g} s; raise --seconds")
    _show_summary(search, trial, terminal)
    for measured, kept in zip(search.failures.values(), finds):
        terminal.say("", *screen.failure_screen(measured.result, terminal.paint))
        keeper.show(kept)
    if not finds:
        _conclude(search, trial, terminal)
    return 1 if finds else 0


def _past_guessed_bounds(readings: Readings) -> Readings:
    """That a large input passes the bounds of a small sample is not worth saying."""
    formats = (
        format.without(rule for rule in format.rules if rule.is_bound and rule.trust != "stated")
        for format in readings.formats
    )
    return readings._replace(formats=tuple(formats))


def _show_summary(search: SlowSearch, trial: Trial, terminal: Terminal) -> None:
    terminal.say("")
    if search.unusable:
        terminal.say(f"{terminal.paint('no valid input:', 'faint')} {some(search.unusable, 8)}")
    if search.untried:
        terminal.say(f"{terminal.paint('not tried, for lack of --seconds:', 'warning')} {some(search.untried, 8)}")
    if search.growth:
        terminal.say(lines.growth_line(*search.growth, terminal.paint))
    if search.compared:
        compared = f"{len(search.compared)} compared with the reference's, at sizes up to {max(search.compared):,}"
        terminal.say(f"{terminal.paint('answers:', 'faint')} {compared}")
    elif trial.references and not search.failures:
        terminal.say(f"{terminal.paint('answers:', 'warning')} none was compared, for lack of time")


def _conclude(search: SlowSearch, trial: Trial, terminal: Terminal) -> None:
    """A search that left shapes out has not cleared the solution."""
    assert search.slowest
    share = search.slowest.result.cpu_seconds / trial.problem.limits.seconds
    slowest = f"the slowest ({search.slowest.name}) takes {share:.0%} of the time limit"
    if search.untried:
        raise JudgeError(
            f"so far {slowest}, but time ran out with {plural(len(search.untried), 'shape')} to go; raise --seconds"
        )
    if len(search.unusable) > search.timed:
        raise JudgeError(f"so far {slowest}, but most shapes gave no valid input; state the rules in a --format")
    terminal.say(f"{terminal.paint('no limit broken', 'good')} after {plural(search.changes, 'change')}: {slowest}")
