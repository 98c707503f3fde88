"""What the judge itself costs, in time beside online-judge-tools and in memory."""

from __future__ import annotations

import shutil
import subprocess
from collections.abc import Iterator
from pathlib import Path

from benchmarks.measure import JUDGE, ROOT, Bench, header, in_turn, row, run

_OFFLINE = ["unshare", "--net", "--map-root-user"]  # oj looks for updates whenever it starts


def _trivial_tests(bench: Bench, count: int) -> Path:
    """A folder of tests that `cat` passes."""
    folder = bench.folder / f"trivial-{count}"
    (folder / "test").mkdir(parents=True, exist_ok=True)
    for number in range(count):
        for suffix in (".in", ".out"):
            (folder / "test" / f"{number}{suffix}").write_text(f"{number}\n")
    return folder


def speed(bench: Bench) -> Iterator[str]:
    if not shutil.which("unshare") or subprocess.run([*_OFFLINE, "true"]).returncode:
        yield "Skipped: `unshare --net` does not work here, and oj must not be timed on the network."
        return
    oj = str(Path(JUDGE).with_name("oj"))
    yield header("Tests", "`judge run`", "`oj test`", "Ratio")
    for count, workers in ((200, ["-j", "2"]), (1, [])):
        commands = [[*_OFFLINE, *tool, "-c", "cat", *workers] for tool in ([JUDGE, "run"], [oj, "test"])]
        ours, theirs = (cost.wall for cost in in_turn(commands, 21, _trivial_tests(bench, count)))
        name, ratio = f"{count}, on 2 workers" if workers else str(count), theirs / ours
        yield row(name, f"{ours:.3f} s", f"{theirs:.3f} s", f"{ratio:.1f}")


def start(bench: Bench) -> Iterator[str]:
    """Start-up and the cost of a test, beside Python's own start and a shell loop."""
    launch = "import sys; sys.path[0] = sys.argv.pop(1); from judge.boot import main; sys.exit(main())"
    judge = [bench.clean_python, "-c", launch, str(ROOT), "run", "-c", "cat"]
    loop = 'for given in test/*.in; do cat <"$given" >output && cmp output "${given%.in}.out"; done'
    yield header("Run", "`judge run`", "Baseline", "Ratio")
    for name, count, baseline, runs in (
        ("One test, beside `python -c pass`", 1, [bench.clean_python, "-c", "pass"], 51),
        ("1,000 tests, beside a shell loop with `cmp`", 1000, ["sh", "-c", loop], 5),
    ):
        ours, theirs = (cost.wall for cost in in_turn([judge, baseline], runs, _trivial_tests(bench, count)))
        yield row(name, f"{ours:.3f} s", f"{theirs:.3f} s", f"{ours / theirs:.2f}")


def memory(bench: Bench) -> Iterator[str]:
    command = [JUDGE, "run", "-c", "cat"]
    yield header("Run", "The judge's peak")
    for count in (100, 10_000):
        yield row(f"{count:,} trivial tests", f"{run(command, _trivial_tests(bench, count)).peak_mib:.0f} MiB")
    folder = bench.folder / "large"
    folder.mkdir()
    for name, last in (("1.in", b"7\n"), ("1.out", b"8\n")):
        with open(folder / name, "wb") as file:  # in pieces, because a child's peak starts at this process's
            file.writelines([b"1234567\n" * (1 << 17)] * 60 + [last])
    for mode in ("lines", "tokens"):
        peak = run([*command, "--compare", mode], folder, status=1).peak_mib
        yield row(f"60 MiB of output, wrong in its last line, by `{mode}`", f"{peak:.0f} MiB")
