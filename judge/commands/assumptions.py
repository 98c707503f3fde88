"""`judge stress` with no generator: saying what it assumes, and writing that as a draft."""

from __future__ import annotations

import os
from argparse import Namespace

from judge.commands import counterexample
from judge.files import write_file
from judge.model import JudgeError
from judge.model.problem import Problem
from judge.render.terminal import Terminal
from judge.search.guessing import GuessedSource, examples_of
from judge.search.inputs.draft import draft
from judge.search.inputs.format import Format
from judge.search.trial import Trial
from judge.text import escape, plural, shown_path


def check_draft(args: Namespace) -> None:
    if args.draft and args.generator is not None:
        raise JudgeError("--draft writes a generator, so it cannot go with --generator")
    if args.draft and os.path.lexists(args.draft):
        raise JudgeError(f"--draft: {args.draft} exists, and is never overwritten")


def guessed_source(trial: Trial, problem: Problem, seed: int, args: Namespace, terminal: Terminal) -> GuessedSource:
    examples = examples_of(trial.grader.session, problem, at_least_one=True)
    if not examples:
        raise JudgeError("there is no test to learn the input format from; name --tests, or a --generator")

    def announce(format: Format) -> None:
        _list(f"the format, learned from {plural(len(examples), 'test')}:", format.describe(), terminal)
        if trial.validators:
            _list("assumed, though the validator has the last word:", format.describe_rules(), terminal)
        else:
            sure = format.without(rule for rule in format.rules if rule.doubt)
            doubtful = [rule.describe() for rule in format.rules if rule.doubt]
            _list("assumed:", sure.describe_rules(), terminal)
            _list("assumed at first, since the tests may keep these by chance:", doubtful, terminal)
        if args.draft:
            write_file(args.draft, draft(format).encode(), replace=False)
            advice = "correct it from the statement, then pass it as --generator"
            terminal.say(f"{terminal.paint('drafted:', 'faint')} {escape(shown_path(args.draft))}; {advice}")

    return GuessedSource(trial, examples, seed, announce)


def _list(title: str, lines: list[str], terminal: Terminal) -> None:
    if lines:
        terminal.say(terminal.paint(title, "faint"), *(f"  {escape(line)}" for line in lines))


def doubt_of(data: bytes, source: GuessedSource) -> str:
    """Why a made-up input that no validator has seen may be no counterexample."""
    if broken := source.broken_by(data):
        promises = ", or that ".join(broken)
        return f"{counterexample.NO_VALIDATOR}. It does not count if the statement promises that {promises}"
    return counterexample.NO_VALIDATOR
