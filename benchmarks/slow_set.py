"""What `judge stress --slowest` finds in our own set."""

from __future__ import annotations

import re
from collections.abc import Iterator

from benchmarks.measure import PROBLEMS, Bench, header, row

_SLOWEST = re.compile(r"the slowest \((.*)\) takes (\d+)% of the time limit")


def shares(bench: Bench) -> Iterator[str]:
    yield header("Problem", "Slowest input found", "Share of the time limit")
    flags = ["--slowest", "--seed", "1", "--save", str(bench.folder / "slow")]
    for name in PROBLEMS:
        shape, percent = bench.figures(_SLOWEST, "stress", name, *flags)
        yield row(name, shape, f"{percent}%")
