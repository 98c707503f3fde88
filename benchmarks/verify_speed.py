"""`judge verify` beside problemtools' verifyproblem, each from a cold cache and with the same number of workers.

python -m benchmarks.verify_speed VERIFYPROBLEM PACKAGE ...
"""

from __future__ import annotations

import os
import subprocess
import sys
import tempfile
import time
from pathlib import Path

WORKERS = "2"
# All but the statement, which the judge does not compile.
PARTS = ("config", "data", "graders", "submissions", "validators")


def measured(*command: str) -> tuple[float, float, int]:
    """Its wall time, its CPU time and its exit status."""
    with tempfile.TemporaryDirectory() as cache:
        before, started = os.times(), time.monotonic()
        done = subprocess.run(command, env=os.environ | {"XDG_CACHE_HOME": cache}, stdout=sys.stderr, check=False)
        wall, after = time.monotonic() - started, os.times()
    cpu = after.children_user + after.children_system - before.children_user - before.children_system
    return wall, cpu, done.returncode


def main(verifyproblem: str, *packages: str) -> None:
    print("| Package | Wall s, theirs / ours | Ratio | CPU s, theirs / ours | Ratio | Exit status |")
    print("|---|---|---|---|---|---|")
    for package in packages:
        their_wall, their_cpu, their_status = measured(verifyproblem, package, "-j", WORKERS, "-p", *PARTS)
        wall, cpu, status = measured(sys.executable, "-m", "judge", "verify", package, "-j", WORKERS)
        walls = f"{their_wall:.0f} / {wall:.0f} | {their_wall / wall:.1f}"
        cpus = f"{their_cpu:.0f} / {cpu:.0f} | {their_cpu / cpu:.1f}"
        print(f"| {Path(package).name} | {walls} | {cpus} | {their_status} / {status} |", flush=True)


if __name__ == "__main__":
    main(*sys.argv[1:])
