"""What `judge verify --mutants` finds in our own set, and how long it takes."""

from __future__ import annotations

import re
import time
from collections.abc import Iterator

from benchmarks.measure import PROBLEMS, Bench, header, row

_COUNTS = re.compile(r"([\d,]+) caught, ([\d,]+) shown wrong, ([\d,]+) with no difference")


def counts(bench: Bench) -> Iterator[str]:
    yield header("Problem", "Caught", "Shown wrong", "No difference found", "Time")
    for name in PROBLEMS:
        started = time.perf_counter()
        figures = bench.figures(_COUNTS, "verify", "--mutants", name, "-j", "2")
        seconds = time.perf_counter() - started
        yield row(name, *figures, f"{seconds:.0f} s")
