"""Where a stress test's inputs come from: a problem's generate.py, or any program that takes a seed."""

from __future__ import annotations

from collections.abc import Callable
from pathlib import Path
from random import Random
from typing import TYPE_CHECKING

from judge.model import JudgeError, Limits, Source
from judge.programs.worker import Worker
from judge.text import shown_path
from judge.workflows.generate import Generators
from judge.workflows.session import Session

if TYPE_CHECKING:
    from judge.shrink.driven import Driver

Maker = Callable[[Worker, int], bytes]


def from_program(session: Session, path: Path, limits: Limits) -> Maker:
    program = session.pool.call(lambda worker: session.builder.build_helper(worker, Source(path), "generator", limits))

    def make(worker: Worker, seed: int) -> bytes:
        facts = worker.run(program, limits, args=[str(seed)])
        if not facts.clean:
            raise JudgeError(f"the generator {shown_path(path)} failed on seed {seed}: {facts.ending()}")
        return worker.output.read_bytes()

    return make


def from_function(session: Session, path: Path) -> tuple[Maker, Driver | None]:
    generators = Generators(path.parent, path.name)

    def generate(rng: Random) -> bytes:
        return generators.call("stress", rng, {})

    try:
        from judge.shrink.driven import Driver

        driver = Driver(generate, session.pool.new_path())
    except ModuleNotFoundError:
        session.note("Hypothesis is not installed, so inputs are drawn by plain chance and shrunk as text only")
        driver = None
    return lambda _, seed: generate(Random(seed)), driver
