"""How often a search or a shrinking ends in a valid, small input, on the tasks of benchmarks/tasks/."""

from __future__ import annotations

import inspect
import re
import subprocess
import sys
import time
from collections.abc import Iterator
from itertools import count
from pathlib import Path
from random import Random
from typing import NamedTuple

from benchmarks.measure import JUDGE, ROOT, Bench, header, row, run
from benchmarks.tasks import TASKS
from benchmarks.tasks.task import Task

_PROGRAMS = {
    "wrong.py": "print(task.answer(sys.stdin.read(), bug=True), end='')",
    "right.py": "print(task.answer(sys.stdin.read()), end='')",
    "valid.py": "sys.exit(not task.is_valid(sys.stdin.read()))",
    "gen.py": "print(task.generate(Random(int(sys.argv[1])), 60), end='')",
}
_SHRINK = ["shrink", "wrong.py", "--reference", "right.py", "--tests", "large", "--case", "1", "-t", "20"]
_STRESS = ["stress", "wrong.py", "--reference", "right.py", "--seed", "1", "--seconds", "20"]
_VALIDATOR = ["--validator", "valid.py"]


class Way(NamedTuple):
    title: str
    command: list[str]
    must_be_small: bool = True
    seconds: float = float("inf")


_WAYS = [
    Way("A generator, no validator: valid, and within twice the smallest", [*_STRESS, "--generator", "gen.py"]),
    Way("A large test and a validator: the same, within 45 s", [*_SHRINK, *_VALIDATOR], seconds=45),
    Way("The sample and a validator: a valid counterexample within 20 s", [*_STRESS, *_VALIDATOR], False, 20),
    Way("The sample alone: the same", _STRESS, False, 20),
]
_HUGE = [
    ("An array of 200,000", "ClosePairs", 200_000),
    ("A tree of 100,000", "Diameter", 100_000),
    ("A 5 MB file of queries", "RangeAdds", 140_000),
]


def _lay_out(bench: Bench, name: str, large: str) -> Path:
    """A folder as a user would have it: the programs, the sample and one large test that fails."""
    folder, task = bench.folder / f"{name}-{len(large)}", TASKS[name]
    # Each program is one file, as a contestant's is.
    source = "".join(inspect.getsource(sys.modules[kind.__module__]) for kind in (Task, type(task)))
    opening = "from __future__ import annotations\n" + re.sub(r"(?m)^from (__future__|benchmarks).*", "", source)
    files = {file: f"{opening}import sys\ntask = {name}()\n{line}\n" for file, line in _PROGRAMS.items()}
    for case, text in ("test/1", task.sample), ("large/1", large):
        files |= {f"{case}.in": text, f"{case}.out": task.answer(text)}
    for file, text in files.items():
        (folder / file).parent.mkdir(parents=True, exist_ok=True)
        (folder / file).write_text(text)
    return folder


def _failing(task: Task, size: int) -> str:
    return next(text for seed in count() if task.fails(text := task.generate(Random(seed), size)))


def _succeeds(bench: Bench, way: Way, task: Task, folder: Path) -> bool:
    saved, started = folder / f"found-{_WAYS.index(way)}", time.perf_counter()
    command = [JUDGE, *way.command, "--save", str(saved), "--python", bench.clean_python]
    subprocess.run(command, cwd=folder, capture_output=True)
    in_time = time.perf_counter() - started <= way.seconds
    text = "".join(path.read_text() for path in saved.glob("*.in"))
    is_small = len(text) <= 2 * len(task.smallest) and len(text.split()) <= 2 * len(task.smallest.split())
    return in_time and task.is_valid(text) and task.fails(text) and (is_small or not way.must_be_small)


def tasks(bench: Bench) -> Iterator[str]:
    folders = {name: _lay_out(bench, name, _failing(task, task.large_size)) for name, task in TASKS.items()}
    yield header("From", "Succeeded", "Missed")
    for way in _WAYS:
        missed = [name for name, task in TASKS.items() if not _succeeds(bench, way, task, folders[name])]
        succeeded = len(TASKS) - len(missed)
        yield row(way.title, f"{succeeded} of {len(TASKS)}", ", ".join(missed))


def huge_inputs(bench: Bench) -> Iterator[str]:
    yield header("Shrinking, with no validator", "Tokens", "Seconds", "Valid", "Peak MiB")
    for title, name, size in _HUGE:
        task = TASKS[name]
        folder = _lay_out(bench, name, task.text(task.rows(Random(1), size)))
        # A child's peak memory starts at its parent's, so a small process starts the judge and reports.
        command = [JUDGE, *_SHRINK, "--save", "found", "--python", bench.clean_python]
        report = subprocess.check_output([sys.executable, "-m", __name__, str(folder), *command], cwd=ROOT)
        seconds, peak = map(float, report.split())
        text = "".join(path.read_text() for path in folder.glob("found/*.in"))
        yield row(
            title, str(len(text.split())), f"{seconds:.1f}", "yes" if task.is_valid(text) else "no", f"{peak:.0f}"
        )


if __name__ == "__main__":
    cost = run(sys.argv[2:], Path(sys.argv[1]), status=1)
    print(cost.wall, cost.peak_mib)
