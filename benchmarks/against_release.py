"""Today's scripts beside those of the release, and beside their time limits.

Real judges' tests are not part of the project. To time the scripts on some, set OUTSIDE_TESTS to
a folder that holds PROBLEM/*.in.
"""

from __future__ import annotations

import json
import os
import tomllib
from collections.abc import Iterator
from pathlib import Path
from random import Random
from runpy import run_path

from benchmarks.measure import JUDGE, ROOT, Bench, against, header, in_turn, row, run
from benchmarks.release import RELEASE, export_release

_RUNS_OF_THE_SET = 3


def time_limit(problem: str) -> float:
    manifest = tomllib.loads((ROOT / "testdata" / problem / "problem.toml").read_text())
    return float(manifest["limits"]["time"])


def _then_and_now(bench: Bench, problem: str, stdin: Path, runs: int) -> tuple[float, float]:
    """The median CPU seconds of the release's script and of today's."""
    scripts = [root / "solutions" / f"{problem}.py" for root in (export_release(bench), ROOT)]
    commands = [[bench.clean_python, str(script)] for script in scripts]
    then, now = in_turn(commands, runs, stdin=stdin)
    return then.cpu, now.cpu


def _faster(bench: Bench, problem: str, case: str, what: str, target: float, runs: int = 11) -> str:
    run([JUDGE, "generate", problem])
    then, now = _then_and_now(bench, problem, ROOT / "testdata" / problem / f"{case}.in", runs)
    return row(
        f"{problem}, {what}: {RELEASE} over today",
        f"{then:.3f} s / {now:.3f} s = {then / now:.2f}",
        against(f"≥ {target:g}", then / now >= target),
    )


def _resplits(bench: Bench) -> Iterator[str]:
    half = time_limit("blackjack_shoe") / 2
    script = [bench.clean_python, str(ROOT / "solutions" / "blackjack_shoe.py")]
    for rules in ("decks=6 hands=4", "decks=8 hands=4 rsa=yes soft17=hit"):
        queries = bench.folder / "resplits.in"
        queries.write_text(f"rules {rules}\nedge\n")
        (cost,) = in_turn([script], 5, stdin=queries)
        yield row(
            f"blackjack_shoe, `edge` with `{rules}`",
            f"{cost.cpu:.2f} s, {cost.peak_mib:.0f} MiB",
            against(f"≤ {half:g} s, ≤ 256 MiB", cost.cpu <= half and cost.peak_mib <= 256),
        )


def _twenty_worst_graphs(bench: Bench) -> str:
    """shortest_paths has no bound on its number of cases, and its slowest file holds only eight."""
    graphs = run_path(str(ROOT / "testdata/shortest_paths/generate.py"))["graphs"]
    stdin = bench.folder / "twenty-graphs.in"
    stdin.write_text(graphs(Random(1), "against_shortcuts", 20))
    (cost,) = in_turn([[bench.clean_python, "solutions/shortest_paths.py"]], 3, stdin=stdin)
    limit = time_limit("shortest_paths")
    return row(
        "shortest_paths, 20 graphs built against it, over its limit",
        f"{cost.cpu:.2f} s / {limit:g} s = {cost.cpu / limit:.2f}",
        against("≤ 0.5", cost.cpu <= limit / 2),
    )


def _within_half_the_limit(bench: Bench) -> Iterator[str]:
    """The three scripts whose slowest run on any case comes closest to their limit."""
    report = bench.folder / "whole-set.json"
    slowest: dict[str, tuple[float, str]] = {}
    for _ in range(_RUNS_OF_THE_SET):
        run([JUDGE, "run", "--python", bench.clean_python, "--json", str(report)])
        for result in json.loads(report.read_text())["results"]:
            if result["solution"].endswith(".py"):
                problem, this_run = result["problem"], (result["cpu_seconds"], result["case"])
                slowest[problem] = max(this_run, slowest.get(problem, this_run))
    share = {problem: seconds / time_limit(problem) for problem, (seconds, _) in slowest.items()}
    ranked = sorted(share, key=share.__getitem__, reverse=True)
    for place, problem in enumerate(ranked):
        if place < 3 or share[problem] > 0.5:
            seconds, case = slowest[problem]
            yield row(
                f"Slowest run of the set over its limit, place {place + 1}: {problem}, {case}",
                f"{seconds:.2f} s / {time_limit(problem):g} s = {share[problem]:.2f}",
                against("≤ 0.5", share[problem] <= 0.5),
            )


def _no_slower_outside(bench: Bench) -> Iterator[str]:
    inputs = sorted(Path(os.environ.get("OUTSIDE_TESTS") or os.devnull).glob("*/*.in"))
    if not inputs:
        yield row("Real judges' tests", "Not measured: OUTSIDE_TESTS names no PROBLEM/*.in", "≤ 1.1")
    for folder in dict.fromkeys(path.parent for path in inputs):
        times = [_then_and_now(bench, folder.name, path, 11) for path in inputs if path.parent == folder]
        then, now = map(sum, zip(*times))
        yield row(
            f"{folder.name}, real tests ({len(times)}): today over {RELEASE}",
            f"{now:.3f} s / {then:.3f} s = {now / then:.2f}",
            against("≤ 1.1", now / then <= 1.1),
        )


def scripts(bench: Bench) -> Iterator[str]:
    yield header("What", "Measured", "Target")
    yield _faster(bench, "blackjack_shoe", "edge/six_decks", "`edge`, default rules", 1.5)
    yield from _resplits(bench)
    yield _faster(bench, "queens_count", "edge/fourteen", "n = 14", 1.5)
    for case in ("few_holes", "many_holes", "nearly_all_holes"):
        what = f"1,000 boards of size 12, {case.replace('_', ' ')}"
        yield _faster(bench, "queens_holey", f"generated/{case}", what, 1.5)
    yield _twenty_worst_graphs(bench)
    yield from _within_half_the_limit(bench)
    yield from _no_slower_outside(bench)
