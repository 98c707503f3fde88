"""How many inputs a second `judge stress` tries, beside the released judge."""

from __future__ import annotations

import re
import subprocess
import sys
from collections.abc import Iterator
from pathlib import Path
from statistics import median

from benchmarks.measure import ROOT, Bench, against, header, row
from benchmarks.release import RELEASE, export_release

_ROUNDS, _SECONDS, _TARGET = 3, 5, 5
_PROGRAMS = {
    "gen.py": "import random, sys\nrng = random.Random(int(sys.argv[1]))\nn = rng.randint(10, 30)\n"
    "print(n)\nprint(*[rng.randint(-99, 99) for _ in range(n)])\n",
    "sol.py": "input()\nbest = ending = 0\nfor value in map(int, input().split()):\n"
    "    ending = max(0, ending + value)\n    best = max(best, ending)\nprint(best)\n",
    "slow.py": "n = int(input())\nrow = list(map(int, input().split()))\n"
    "print(max(sum(row[i:j]) for i in range(n) for j in range(i, n + 1)))\n",
}


def _rate(judge: Path, folder: Path, python: str) -> float:
    start = f"import sys; sys.path[0] = {str(judge)!r}; from judge.boot import main; sys.exit(main())"
    words = f"stress sol.py --generator gen.py --reference slow.py --seed 1 --seconds {_SECONDS}".split()
    said = subprocess.check_output([python, "-c", start, *words], cwd=folder, text=True)
    return float(re.findall(r"([\d.]+) inputs per second", said)[0])


def rate(bench: Bench) -> Iterator[str]:
    folder = bench.folder / "stress-rate"
    folder.mkdir()
    for name, source in _PROGRAMS.items():
        (folder / name).write_text(source)
    judges = (ROOT, export_release(bench))
    yield header("Inputs a second, with three Python programs", "Today", RELEASE, "Ratio", "Target")
    for name, python in (("The judge's environment", sys.executable), ("A bare interpreter", bench.clean_python)):
        rounds = [[_rate(judge, folder, python) for judge in judges] for _ in range(_ROUNDS)]
        ours, theirs = map(median, zip(*rounds))
        target = against(f"≥ {_TARGET}", ours >= _TARGET * theirs)
        yield row(name, f"{ours:.0f}", f"{theirs:.0f}", f"{ours / theirs:.1f}", target)
