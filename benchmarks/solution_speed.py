"""The solutions on ordinary input, beside plainer programs, and on their slowest cases, beside their limits.

Real judges' tests are not part of the project. To time negative_cycle on some, set OUTSIDE_TESTS to a folder that
holds negative_cycle/*.in.
"""

from __future__ import annotations

import os
from collections.abc import Iterator
from itertools import groupby
from pathlib import Path
from random import Random

from benchmarks.climbs import Input, built_graphs, generated, random_graphs, seconds, typed
from benchmarks.measure import JUDGE, ROOT, Bench, header, in_turn, row, run
from judge.formats.native.manifest import read_manifest
from judge.model import MIB


def _ratio(what: str, top: float, bottom: float) -> str:
    return row(what, f"{top:.3f} s / {bottom:.3f} s = {top / bottom:.2f}")


def _file(path: Path) -> Input:
    return Input(path.name, lambda rng: path.read_text())


def _alone(bench: Bench, problem: str, given: Input) -> float:
    return seconds(bench, problem, ["script"], given, runs=3)[0]


def _misleading_drops(rng: Random) -> str:
    """The slowest input known for shortest_paths. A hill-climbing search found the gadget, of three nodes."""
    # (tail, head, gadgets ahead, first weight, its change per gadget)
    gadget = [(2, 1, 2, -478, 1), (2, 0, 0, -184, -1), (2, 2, 1, 53, -2), (1, 2, 1, 285, 1)]
    gadget += [(0, 1, 1, -92, 2), (2, 0, 2, -89, -2), (2, 1, 1, -553, -1), (0, 1, 0, -389, 2)]
    count, hub = 332, 999
    edges = []
    for i in range(count):
        edges.append(f"{3 * i + 1} {hub} {3 * i - 31}\n")
        for tail, head, ahead, weight, change in gadget:
            if i + ahead < count:
                edges.append(f"{3 * i + tail} {3 * (i + ahead) + head} {weight + change * i}\n")
    edges += [f"{hub} {hub} 2000\n"] * (5000 - len(edges))  # Useless, but every scan of the hub looks at them.
    return f"1000 5000 1 0\n{''.join(edges)}{hub}\n" * 20 + "0 0 0 0\n"


def _graphs(bench: Bench) -> Iterator[str]:
    ours, plain = seconds(bench, "shortest_paths", ["script", "step_one_array"], random_graphs(20, 1000), runs=11)
    yield _ratio("shortest_paths, 20 random full-size graphs, over plain Bellman-Ford with an early exit", ours, plain)

    # The problem has no bound on its number of cases.
    limit = read_manifest(ROOT / "testdata/shortest_paths").limits.seconds
    for given in built_graphs("against_shortcuts", 20), Input("20 graphs built against it", _misleading_drops):
        yield _ratio(f"shortest_paths, {given.name}, over its limit", _alone(bench, "shortest_paths", given), limit)

    real = sorted(Path(os.environ.get("OUTSIDE_TESTS") or os.devnull).glob("negative_cycle/*.in"))
    inputs = [_file(path) for path in real] or [generated("negative_cycle", "random")]
    ours, plain = map(sum, zip(*(seconds(bench, "negative_cycle", ["script", "step_queue"], each) for each in inputs)))
    yield _ratio(
        f"negative_cycle, {f'{len(real)} real tests' if real else 'a random graph'}, over a queue", ours, plain
    )


def targets(bench: Bench) -> Iterator[str]:
    linear = "chips_many_rows", "blackjack_known_deck", "blackjack_known_splits", "blackjack_known_duel"
    run([JUDGE, "generate", "blackjack_hdu5602", "chips_one_row", "negative_cycle", "text_justify", *linear])
    yield header("What", "CPU time")
    yield from _graphs(bench)

    fifteen, fourteen = (_alone(bench, "queens_count", typed(n)) for n in ("15", "14"))
    yield _ratio("queens_count, n = 15 over n = 14", fifteen, fourteen)

    commands = [[bench.clean_python, "solutions/blackjack_hdu5602.py"], [bench.clean_python, "-c", "pass"]]
    deals, nothing = in_turn(commands, 51, stdin=ROOT / "testdata/blackjack_hdu5602/generated/random_full.in")
    yield _ratio("blackjack_hdu5602, 100,000 deals, over `python -c pass`", deals.cpu, nothing.cpu)

    row_of_chips = generated("chips_one_row", "random_full")
    ours, plain = seconds(bench, "chips_one_row", ["script", "step_diagonals"], row_of_chips, runs=3)
    yield _ratio("chips_one_row, n = 5,000, over a list for each diagonal", ours, plain)

    texts = [generated("text_justify", f"width_{width}") for width in (20, 80, 1000, 10**6)]
    times = [_alone(bench, "text_justify", text) for text in texts]
    yield _ratio("text_justify, widths 20 to 10^6: slowest over fastest", max(times), min(times))

    for problem in linear:
        full, tenth = (_alone(bench, problem, generated(problem, f"random_{size}")) for size in ("full", "tenth"))
        yield _ratio(f"{problem}: a full input over a tenth of it", full, tenth)


def whole_set(bench: Bench) -> Iterator[str]:
    yield header("Solution", "Slowest case", "Time", "Share of the limit", "Peak on any case")
    scripts = (result for result in bench.judge("run") if result.solution.endswith(".py"))
    for problem, group in groupby(scripts, lambda result: result.problem):
        results, limits = list(group), read_manifest(ROOT / "testdata" / problem).limits
        slowest = max(results, key=lambda result: result.cpu_seconds)
        yield row(
            problem,
            str(slowest.case),
            f"{slowest.cpu_seconds:.2f} of {limits.seconds:g} s",
            f"{slowest.cpu_seconds / limits.seconds:.2f}",
            f"{max(result.peak_bytes for result in results) / MIB:.0f} of {limits.memory // MIB} MiB",
        )
