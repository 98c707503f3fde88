"""judge stress"""

from __future__ import annotations

import os
from argparse import ArgumentParser, Namespace
from contextlib import suppress
from pathlib import Path
from random import Random

from judge.commands import slowest
from judge.commands.format import told
from judge.commands.shared import counterexample, flags, target
from judge.files import write_file
from judge.formats.program_files import named_program
from judge.model import JudgeError
from judge.model.problem import Problem
from judge.render.terminal import Terminal
from judge.search.find import StressSearch
from judge.search.habits import with_habits, with_least_counts
from judge.search.made_up import FormatSource
from judge.search.notation.draft import draft
from judge.search.notation.stream import Stream
from judge.search.reading.choice import Readings, examples_of, formats_for
from judge.search.saving import is_vouched_for
from judge.search.setup import Generator, build_source, own_generator, vet_references
from judge.search.smallest import Shrinking
from judge.search.sources import InputSource
from judge.search.trial import Trial
from judge.session import Session
from judge.text import escape, plural, shown_path

EXAMPLES = """
judge stress a.cpp --reference slow.py
judge stress a.cpp --reference slow.py --statement a.md
judge stress a.py --generator gen.py --reference slow.py
"""
_SEARCH_SECONDS, _SHRINK_SECONDS = 10.0, 60.0
_OFFERED = {"reference": ("brute", "slow"), "generator": ("gen",)}


def configure(parser: ArgumentParser) -> None:
    add = parser.add_argument_group("the search").add_argument
    add("--generator", metavar="'FILE ARGS'", help="a program that prints an input; its seed is {seed}, or comes last")
    add("--draft", type=Path, metavar="FILE", help="write a generator for the input's format, to edit")
    add("--seconds", type=flags.SECONDS, metavar="S", help="how long to look (default: 10, or 30 with --slowest)")
    add("--seed", type=flags.number(int, 0, 2**63), metavar="N", help="repeat an earlier run")
    slowest.configure(parser)
    counterexample.add_flags(parser)


def execute(args: Namespace, terminal: Terminal) -> int:
    seed = int.from_bytes(os.urandom(3)) if args.seed is None else args.seed
    with Session(flags.options(args), terminal) as session:
        problem = target.problem(session, args)
        solution = target.solution_of(problem)
        slowest.check_flags(args)
        generator = _generator(problem, args)
        if not (trial := counterexample.trial_of(session, session.stretched(problem), args, terminal)):
            return 1
        vet_references(trial)
        if args.slowest:
            return slowest.execute(trial, seed, args, terminal)
        keeper = counterexample.Keeper(trial, args, terminal)
        terminal.say(escape(f"stressing {solution.name}; --seed {seed} repeats this run"))
        _offer_neighbours(trial, solution.source.path, has_generator=generator is not None)
        source: InputSource
        if generator:
            source = build_source(session, problem, generator, seed)
            readings = formats_for(session, problem, told(args), source.examples)
            if not readings.stated:
                readings = readings._replace(origin="the generator's inputs")
        else:
            source, readings = _format_source(trial, seed, args, terminal)
        rules = readings.formats[0].stated() if generator and readings.stated else None
        search = StressSearch(source, trial, args.seconds or _SEARCH_SECONDS, seed, rules)
        seconds_to_shrink = _look(search, is_vouched_for(trial, readings), terminal)
        if not search.failure:
            return 0
        shrinking = Shrinking(search.failure, trial, seconds_to_shrink)
        try:
            with suppress(KeyboardInterrupt):
                terminal.say(f"{search.failure.result.verdict} on input {max(1, search.tried):,}, {_pace(search)}")
                shrinking.run(readings.formats)
        finally:
            is_generated = generator is not None and not generator.is_draft
            kept = keeper.keep(shrinking.best, "stress", readings, search.failure.input, is_generated)
        keeper.show_shrunk(shrinking, kept)
        return 1


def _generator(problem: Problem, args: Namespace) -> Generator | None:
    """None where the inputs are to be made from the format."""
    if args.draft and os.path.lexists(args.draft):
        raise JudgeError(f"--draft: {args.draft} exists, and is never overwritten")
    needs_format = not args.slowest and (args.draft or args.size or args.max_value is not None)
    if args.generator is None:
        return None if needs_format or args.format or args.statement else own_generator(problem)
    if needs_format:
        raise JudgeError("--draft, --size and --max-value are for made-up inputs, so they cannot go with --generator")
    return Generator.parse(args.generator)


def _format_source(trial: Trial, seed: int, args: Namespace, terminal: Terminal) -> tuple[FormatSource, Readings]:
    # A habit such as 3 <= n or k < n could lead past the user's own limits.
    narrowed = with_least_counts if args.size or args.max_value is not None else with_habits
    readings, checked = counterexample.readings_of(trial, args, narrowed=narrowed), bool(trial.validators)
    if not readings.formats:
        raise JudgeError(f"{readings.notes[-1]}, or name a --generator")
    examples = [] if readings.stated else examples_of(trial.session, trial.problem)
    stream = Stream(readings.formats[0], examples, Random(seed), checked, args.size, args.max_value)
    counterexample.show_format(stream.format, readings, terminal)
    if args.draft:
        write_file(args.draft, draft(stream.format).encode(), replace=False)
        terminal.say(escape(f"drafted: {shown_path(args.draft)}; correct it, then pass it as --generator"))
    return FormatSource(stream, checked), readings._replace(formats=(stream.format,))


def _offer_neighbours(trial: Trial, solution: Path, has_generator: bool) -> None:
    has_reference = trial.references or trial.grader.interactor
    if not has_reference:
        judged = "crashes, limits and the checker" if trial.grader.checkers else "crashes and limits"
        trial.session.note(f"there is no --reference, so no answer is compared: only {judged} are judged")
    for role, is_filled in ("reference", has_reference), ("generator", has_generator):
        for stem in () if is_filled else _OFFERED[role]:
            path = named_program(solution.parent, stem)
            if path and path != solution:
                trial.session.note(f"to use the {path.name} beside it, add --{role} {shown_path(path)}")


def _look(search: StressSearch, inputs_are_valid: bool, terminal: Terminal) -> float:
    """Search, say so if nothing fails, and return the seconds that shrinking may take."""
    style = "warning"
    try:
        search.run()
        if not search.failure:
            search.require_depth(inputs_are_valid)
            style = "good"
    except KeyboardInterrupt:
        if not search.failure:
            raise
        return 0
    finally:
        if search.tried and not search.failure:
            terminal.say(f"{terminal.paint('no failure', style)} on {plural(search.tried, 'input')} {_pace(search)}")
    return max(_SHRINK_SECONDS, search.seconds)


def _pace(search: StressSearch) -> str:
    rate, seconds = search.cases / search.elapsed, search.elapsed
    per_second = f"{rate:.{1 if rate < 10 else 0}f}"
    counted = f"{search.cases:,} cases, {per_second}" if search.cases > search.tried else f"{per_second} inputs"
    skipped = f"; {plural(search.repeats, 'repeat')} not counted" if search.repeats else ""
    skipped += f"; of the others, {search.dropped_in_words()}" if search.dropped else ""
    return f"in {seconds:.1f} s ({counted} per second){skipped}"
