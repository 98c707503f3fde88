"""Whether `judge stress --slowest` finds planted faults from a sample alone, and clears their mended twins."""

from __future__ import annotations

import re
import shutil
import subprocess
import sys
import time
from collections.abc import Iterator
from textwrap import dedent
from typing import NamedTuple

from benchmarks.measure import ROOT, Bench, header, row

_ARRAY = "6\n14 3 27 3 9 20\n"
_TREE = "6\n1 2\n1 3\n3 4\n3 5\n5 6\n"
_GRAPH = "6 5\n1 2\n4 3\n2 1\n5 6\n2 6\n"
_SIZE = 200_000


class Fault(NamedTuple):
    name: str
    sample: str
    source: str
    mend: tuple[str, str]  # replacing the first with the second makes it quick on every input
    file: str = "sol.py"


FAULTS = (
    Fault(
        "Quicksort on the first element",
        _ARRAY,
        """
        import random
        input()
        pending, ordered = [list(map(int, input().split()))], []
        while pending:
            row = pending.pop()
            if len(row) < 20 or min(row) == max(row):
                ordered += sorted(row)
                continue
            pivot = row[0]
            pending += [x for x in row if x > pivot], [pivot] * row.count(pivot), [x for x in row if x < pivot]
        print(*ordered)
        """,
        ("row[0]", "random.choice(row)"),
    ),
    Fault(
        "Union-find without ranks",
        _GRAPH,
        """
        import sys
        n, m, *ends = map(int, sys.stdin.read().split())
        above, size = list(range(n + 1)), [1] * (n + 1)
        def leader(node):
            while above[node] != node:
                node = above[node]
            return node
        for a, b in zip(ends[::2], ends[1::2]):
            a, b = leader(a), leader(b)
            if a != b:
                above[a], size[b], n = b, size[a] + size[b], n - 1
        print(n)
        """,
        ("leader(a), leader(b)", "sorted((leader(a), leader(b)), key=size.__getitem__)"),
    ),
    Fault(
        "Deep recursion",
        _TREE,
        """
        import sys
        n, *ends = map(int, sys.stdin.read().split())
        around = [[] for _ in range(n + 1)]
        for a, b in zip(ends[::2], ends[1::2]):
            around[a].append(b)
            around[b].append(a)
        def height(node, above):
            best = 0
            for other in around[node]:
                if other != above:
                    best = max(best, height(other, node) + 1)
            return best
        print(height(1, 0))
        """,
        ("import sys", "import sys; sys.setrecursionlimit(10**6)"),
    ),
    Fault(
        "`list.pop(0)`",
        _ARRAY,
        """
        input()
        queue, total = list(map(int, input().split())), 0
        while queue:
            total += queue.pop(0)
        print(total)
        """,
        ("pop(0)", "pop()"),
    ),
    Fault(
        "Python's dict",
        _ARRAY,
        """
        from collections import Counter
        input()
        print(max(Counter(map(int, input().split())).values()))
        """,
        ("map(int, input().split())", "input().split()"),
    ),
    Fault(
        "Python's set",
        _ARRAY,
        """
        input()
        print(len(set(map(int, input().split()))))
        """,
        ("map(int, input().split())", "input().split()"),
    ),
    Fault(
        "C++'s unordered_map",
        _ARRAY,
        """
        #include <cstdio>
        #include <map>
        #include <unordered_map>
        int main() {
            int n, value;
            std::unordered_map<int, int> times;
            for (scanf("%d", &n); n--; times[value]++) scanf("%d", &value);
            printf("%zu\\n", times.size());
        }
        """,
        ("std::unordered_map", "std::map"),
        "sol.cpp",
    ),
)


def _search(bench: Bench, fault: Fault, source: str) -> subprocess.CompletedProcess[str]:
    folder = bench.folder / "slow-fault"
    shutil.rmtree(folder, ignore_errors=True)
    folder.mkdir()
    for name, text in {fault.file: dedent(source), "1.in": fault.sample, "1.out": ""}.items():
        (folder / name).write_text(text)
    start = f"import sys; sys.path[0] = {str(ROOT)!r}; from judge.boot import main; sys.exit(main())"
    words = f"stress {fault.file} --slowest --size {_SIZE} --seed 1 -t 1.5".split()
    return subprocess.run([sys.executable, "-c", start, *words], cwd=folder, capture_output=True, text=True)


def planted(bench: Bench) -> Iterator[str]:
    yield header("Planted fault", "Found by", "Growth", "Searched for", "Exit status: planted, mended")
    for fault in FAULTS:
        started = time.monotonic()
        faulty = _search(bench, fault, fault.source)
        seconds = time.monotonic() - started
        statuses = faulty.returncode, _search(bench, fault, fault.source.replace(*fault.mend)).returncode
        found = re.search(r"^(?:TLE|MLE|RE) on [^:]*", faulty.stdout, re.MULTILINE)
        growth = re.search(r"^growth .*: ([^;\n]*)", faulty.stdout, re.MULTILINE)
        cells = found[0] if found else "nothing", growth[1] if growth else "not measured", f"{seconds:.0f} s"
        yield row(fault.name, *cells, "{}, {}".format(*statuses))
