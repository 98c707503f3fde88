"""How many small cases a second `judge stress` tries, with one to a file and with many."""

from __future__ import annotations

import re
import subprocess
from collections.abc import Iterator
from pathlib import Path
from statistics import median

from benchmarks.measure import JUDGE, Bench, header, row

_ROUNDS, _SECONDS = 3, 5
_SOLUTION = """
#include <algorithm>
#include <cstdio>
int main() {
    for (int cases = CASES, n; cases-- && scanf("%d", &n) == 1;) {
        long long best = 0, ending = 0, value;
        while (n-- && scanf("%lld", &value) == 1) best = std::max(best, ending = std::max(0LL, ending + value));
        printf("%lld\\n", best);
    }
}
"""
_REFERENCE = """
for _ in range(CASES):
    n = int(input())
    row = list(map(int, input().split()))
    print(max(sum(row[i:j]) for i in range(n) for j in range(i, n + 1)))
"""
_ONE = {
    "sol.cpp": _SOLUTION.replace("CASES", "1"),
    "slow.py": _REFERENCE.replace("CASES", "1"),
    "rules": "n | 1 <= n <= 2e5\na[n] | -1e9 <= a <= 1e9\n",
}
_MANY = {
    "sol.cpp": _SOLUTION.replace("CASES", '[] { int t; return scanf("%d", &t) == 1 ? t : 0; }()'),
    "slow.py": _REFERENCE.replace("CASES", "int(input())"),
    "rules": "t | 1 <= t <= 1e4\nt times:\n  n | 1 <= n <= 2e5; sum n <= 2e5\n  a[n] | -1e9 <= a <= 1e9\n",
}


def _rate(bench: Bench, folder: Path) -> float:
    words = f"stress sol.cpp --reference slow.py --format rules --size 10 --seed 1 --seconds {_SECONDS}".split()
    said = subprocess.check_output([JUDGE, *words, "--python", bench.clean_python], cwd=folder, text=True)
    return float(re.findall(r"([\d.]+) (?:inputs )?per second", said)[0])


def rate(bench: Bench) -> Iterator[str]:
    folders = [bench.folder / "one-case", bench.folder / "many-cases"]
    for folder, files in zip(folders, (_ONE, _MANY)):
        folder.mkdir()
        for name, text in files.items():
            (folder / name).write_text(text)
    rounds = [[_rate(bench, folder) for folder in folders] for _ in range(_ROUNDS)]
    one, many = map(median, zip(*rounds))
    yield header("Cases a second", "One to a file", "Many to a file", "Ratio")
    yield row("A C++ solution against a Python reference", f"{one:,.0f}", f"{many:,.0f}", f"{many / one:.0f}")
