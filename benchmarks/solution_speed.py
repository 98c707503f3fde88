"""The solutions beside their textbook versions, their targets and their limits."""

from __future__ import annotations

from collections.abc import Iterator
from itertools import groupby

from benchmarks.measure import JUDGE, ROOT, Bench, against, header, in_turn, row, run
from judge.formats.native.manifest import read_manifest
from judge.model import MIB
from judge.results import Result

_PATIENCE = "15"  # seconds; a textbook version may need hours


def _beside_textbook(bench: Bench, problem: str, case: str, runs: int = 5) -> list[Result]:
    files = f"solutions/{problem}.py", f"testdata/{problem}/textbook.py"
    return bench.judge("bench", *files, "--case", case, "--runs", str(runs), "-t", _PATIENCE, "-m", "4096")


def _alone(bench: Bench, problem: str, case: str) -> Result:
    return bench.judge("bench", f"solutions/{problem}.py", "--case", case, "--runs", "9")[0]


def _at_least(what: str, top: float, bottom: float, target: float) -> str:
    ratio = top / bottom
    return row(what, f"{top:.3f} s / {bottom:.3f} s = {ratio:.2f}", against(f"≥ {target:g}", ratio >= target))


def _at_most(what: str, top: float, bottom: float, target: float) -> str:
    ratio = top / bottom
    return row(what, f"{top:.3f} s / {bottom:.3f} s = {ratio:.2f}", against(f"≤ {target:g}", ratio <= target))


def targets(bench: Bench) -> Iterator[str]:
    yield header("What", "Measured", "Target")
    run([JUDGE, "generate", "blackjack_hdu5602"])
    commands = [[bench.clean_python, "solutions/blackjack_hdu5602.py"], [bench.clean_python, "-c", "pass"]]
    deals, nothing = in_turn(commands, 101, stdin=ROOT / "testdata/blackjack_hdu5602/generated/random_full.in")
    yield _at_most("blackjack_hdu5602, 100,000 deals, over `python -c pass`", deals.cpu, nothing.cpu, 1.6)

    for problem, case, size, target in (
        ("chips_one_row", "generated/random_full", "n = 5,000", 6),
        ("queens_count", "edge/fourteen", "n = 14", 4),
        ("text_justify", "generated/width_80", "width 80", 1),
        ("text_justify", "generated/width_1000", "width 1,000", 8),
    ):
        ours, textbook = _beside_textbook(bench, problem, case)
        yield _at_least(f"{problem}, {size}: textbook over solution", textbook.cpu_seconds, ours.cpu_seconds, target)

    widths = [_alone(bench, "text_justify", f"generated/width_{width}").cpu_seconds for width in (20, 80, 1000, 10**6)]
    yield _at_most("text_justify, widths 20 to 10^6: slowest over fastest", max(widths), min(widths), 3)

    for problem in ("chips_many_rows", "blackjack_known_deck", "blackjack_known_splits", "blackjack_known_duel"):
        full, tenth = (_alone(bench, problem, f"generated/random_{size}").cpu_seconds for size in ("full", "tenth"))
        yield _at_most(f"{problem}: a full input over a tenth of it", full, tenth, 13)

    for problem, case, size, seconds in (
        ("queens_list", "edge/thirty", "n = 30", 10),
        ("blackjack_shoe", "edge/six_decks", "`edge` for 6 decks", 5),
    ):
        result = _alone(bench, problem, case)
        measured = f"{result.cpu_seconds:.2f} s, {result.peak_bytes / MIB:.0f} MiB"
        met = result.cpu_seconds < seconds and result.peak_bytes < 256 * MIB
        yield row(f"{problem}, {size}", measured, against(f"< {seconds} s, < 256 MiB", met))


def whole_set(bench: Bench) -> Iterator[str]:
    results = bench.judge("run")  # this also builds the inputs
    seconds = run([JUDGE, "run", "--python", bench.clean_python]).wall
    yield f"`judge run` takes {seconds:.0f} s for {len(results)} results.\n"
    yield header("Solution", "Slowest case", "Time", "Peak on any case", "Textbook", "Ratio")
    scripts = (result for result in results if result.solution.endswith(".py"))
    for problem, group in groupby(scripts, lambda result: result.problem):
        its_results, limits = list(group), read_manifest(ROOT / "testdata" / problem).limits
        case = str(max(its_results, key=lambda result: result.cpu_seconds).case)
        ours, textbook = _beside_textbook(bench, problem, case)
        over = "> " * (textbook.verdict == "TLE")
        yield row(
            problem,
            case,
            f"{ours.cpu_seconds:.2f} of {limits.seconds:g} s",
            f"{max(result.peak_bytes for result in its_results) / MIB:.0f} of {limits.memory // MIB} MiB",
            f"{over}{textbook.cpu_seconds:.2f} s",
            f"{over}{textbook.cpu_seconds / ours.cpu_seconds:.1f}",
        )
