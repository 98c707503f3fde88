"""What `judge verify --mutants` finds in our own set, and how long it takes."""

from __future__ import annotations

import re
import subprocess
import time
from collections.abc import Iterator

from benchmarks.measure import JUDGE, ROOT, Bench, against, header, row

_TARGET_SECONDS = 120
_COUNTS = re.compile(r"([\d,]+) caught, ([\d,]+) shown wrong, ([\d,]+) with no difference")


def counts(bench: Bench) -> Iterator[str]:
    yield header("Problem", "Caught", "Shown wrong", "No difference found", "Time", "Target")
    for manifest in sorted(ROOT.glob("testdata/*/problem.toml")):
        name, started = manifest.parent.name, time.perf_counter()
        command = [JUDGE, "verify", "--mutants", name, "--python", bench.clean_python, "-j", "2"]
        said = subprocess.run(command, cwd=ROOT, stdout=subprocess.PIPE, text=True).stdout
        seconds = time.perf_counter() - started
        if not (found := _COUNTS.search(said)):
            raise SystemExit(said)
        target = against(f"≤ {_TARGET_SECONDS} s", seconds <= _TARGET_SECONDS)
        yield row(name, *found.groups(), f"{seconds:.0f} s", target)
