"""What `judge stress --slowest` finds in our own set."""

from __future__ import annotations

import re
import subprocess
from collections.abc import Iterator

from benchmarks.measure import JUDGE, ROOT, Bench, against, header, row

_TARGET_PERCENT = 50
_SLOWEST = re.compile(r"the slowest \((.*)\) takes (\d+)% of the time limit")


def shares(bench: Bench) -> Iterator[str]:
    yield header("Problem", "Slowest input found", "Share of the time limit", "Target")
    flags = ["--slowest", "--seed", "1", "--python", bench.clean_python, "--save", str(bench.folder / "slow")]
    for manifest in sorted(ROOT.glob("testdata/*/problem.toml")):
        name = manifest.parent.name
        said = subprocess.run([JUDGE, "stress", name, *flags], cwd=ROOT, stdout=subprocess.PIPE, text=True).stdout
        if not (found := _SLOWEST.search(said)):
            raise SystemExit(said)
        shape, percent = found.groups()
        yield row(name, shape, f"{percent}%", against(f"≤ {_TARGET_PERCENT}%", int(percent) <= _TARGET_PERCENT))
