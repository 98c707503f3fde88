"""From a saved edit to the verdict on three samples, beside the compiler and a loop in a shell."""

from __future__ import annotations

import shlex
import shutil
import time
from collections.abc import Iterator
from pathlib import Path

from benchmarks.measure import JUDGE, Bench, header, in_turn, row, run

_RUNS = 7
_HEADER_SECONDS = 300
# Each prints how many different numbers it reads.
_SOURCES = {
    "sol.cpp": """#include <bits/stdc++.h>
using namespace std;
int main() {
    int n;
    cin >> n;
    vector<long long> numbers(n);
    for (auto &number : numbers) cin >> number;
    sort(numbers.begin(), numbers.end());
    map<long long, int> counts;
    for (auto number : numbers) counts[number]++;
    cout << counts.size() << "\\n";
}
""",
    "Main.java": """import java.util.*;
public class Main {
    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        Set<Long> numbers = new TreeSet<>();
        for (int n = in.nextInt(); n > 0; n--) numbers.add(in.nextLong());
        System.out.println(numbers.size());
    }
}
""",
}


def _folder(bench: Bench) -> Path:
    folder = bench.folder / "loop"
    (folder / "test").mkdir(parents=True)
    for name, text in _SOURCES.items():
        (folder / name).write_text(text)
    (folder / "tuned.cpp").write_text(f'#pragma GCC optimize("O3,unroll-loops")\n{_SOURCES["sol.cpp"]}')
    for size in (1, 5, 9):
        numbers = [number * number % 7 for number in range(size)]
        (folder / "test" / f"{size}.in").write_text(f"{size}\n{' '.join(map(str, numbers))}\n")
        (folder / "test" / f"{size}.out").write_text(f"{len(set(numbers))}\n")
    return folder


def _after_an_edit(source: str, script: str) -> list[str]:
    return ["sh", "-ec", f"echo // >> {source}; {script}"]


def _judged(source: str, precompile: int = 1) -> list[str]:
    settings = f'XDG_CACHE_HOME="$PWD/.cache" JUDGE_PRECOMPILE={precompile}'
    return _after_an_edit(source, f"{settings} {shlex.quote(JUDGE)} run {source}")


def _by_hand(source: str, build: str, program: str) -> list[str]:
    return _after_an_edit(source, f'{build}; for f in test/*.in; do {program} < $f | cmp - "${{f%.in}}.out"; done')


def _wait_for_header(source: str, folder: Path) -> None:
    made = set(folder.glob(".cache/*/*.header"))
    run(_judged(source), folder)
    deadline = time.monotonic() + _HEADER_SECONDS
    while set(folder.glob(".cache/*/*.header")) == made and time.monotonic() < deadline:
        time.sleep(0.2)


def _row(name: str, ours: float, theirs: float) -> str:
    return row(name, f"{ours:.2f} s", f"{theirs:.2f} s", f"{theirs / ours:.2f}")


def edit_to_verdict(bench: Bench) -> Iterator[str]:
    folder = _folder(bench)
    yield header("Language", "`judge run`", "Compiler and a loop", "Ratio")
    if shutil.which("g++"):
        _wait_for_header("sol.cpp", folder)
        commands = [_judged("sol.cpp"), _judged("sol.cpp", precompile=0)]
        commands += [_by_hand("sol.cpp", f"g++ -O2 {flag} sol.cpp", "./a.out") for flag in ("-std=gnu++23", "")]
        ours, first, same, default = (cost.wall for cost in in_turn(commands, _RUNS, folder))
        yield _row("C++ with bits/stdc++.h", ours, same)
        yield _row("The same, beside g++ at its default standard", ours, default)
        yield _row("The same, before the header is precompiled", first, same)
        _wait_for_header("tuned.cpp", folder)
        commands = [_judged("tuned.cpp"), _by_hand("tuned.cpp", "g++ -O2 -std=gnu++23 tuned.cpp", "./a.out")]
        ours, theirs = (cost.wall for cost in in_turn(commands, _RUNS, folder))
        yield _row("With `#pragma GCC optimize` above the include", ours, theirs)
    if shutil.which("javac"):
        commands = [_judged("Main.java"), _by_hand("Main.java", "javac Main.java", "java Main")]
        ours, theirs = (cost.wall for cost in in_turn(commands, _RUNS, folder))
        yield _row("Java", ours, theirs)
