"""`make bench`: prints the tables of docs/benchmarks.md. Name some of its parts to run only those."""

import os
import platform
import sys
import tempfile
import venv
from pathlib import Path

from benchmarks import (
    edit_loop,
    judge_cost,
    mutants,
    shrinking,
    slow_faults,
    slow_set,
    solution_speed,
    stress_rate,
)
from benchmarks.measure import Bench

PARTS = {
    "speed": judge_cost.speed,
    "start": judge_cost.start,
    "loop": edit_loop.edit_to_verdict,
    "stress": stress_rate.rate,
    "slowest": slow_faults.planted,
    "memory": judge_cost.memory,
    "shrinking": shrinking.tasks,
    "huge": shrinking.huge_inputs,
    "targets": solution_speed.targets,
    "set": solution_speed.whole_set,
    "limits": slow_set.shares,
    "mutants": mutants.counts,
}
ONLY_IF_NAMED = ("limits", "mutants")  # longer than all the rest together


def main(names: list[str]) -> int:
    if unknown := [name for name in names if name not in PARTS]:
        print(f"no part named {unknown[0]}; the parts are {', '.join(PARTS)}", file=sys.stderr)
        return 2
    print(f"{platform.python_implementation()} {platform.python_version()}, {os.cpu_count()} cores")
    with tempfile.TemporaryDirectory() as folder:
        venv.create(Path(folder, "clean"), symlinks=True)  # no .pth file slows its start
        bench = Bench(Path(folder), str(Path(folder, "clean", "bin", "python")))
        for name in names or [name for name in PARTS if name not in ONLY_IF_NAMED]:
            print(f"\n## {name}\n")
            for line in PARTS[name](bench):
                print(line, flush=True)
    return 0


sys.exit(main(sys.argv[1:]))
