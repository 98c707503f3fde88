"""Shortest paths from one source when weights may be negative.

Problem: For each target print its distance, Impossible if no path leads there, or -Infinity if a
    negative cycle lies on the way.
Judge: Kattis shortestpath3.
Approach: Bellman-Ford in rounds, each of which scans a node at most once, the largest drop first.
    When a node drops, those whose paths lead through it leave the tree of best paths, and are not
    scanned until the drop has reached them. An edge back up that tree closes a negative cycle.
Time: O(n m log m) at worst; a scan or two of each node on an ordinary graph.
Memory: O(n + m) besides the heap.

To *scan* a node is to offer its distance along its edges. Its *drop* is how far it has fallen since
its last scan, and its *parent* made the best offer so far.
"""

from __future__ import annotations

import sys
from heapq import heappop, heappush
from itertools import chain, islice
from math import inf

TYPE_CHECKING = False  # Importing typing would slow start-up.
if TYPE_CHECKING:
    from collections.abc import Iterator
    from typing import Any

    Graph = list[list[tuple[int, int]]]  # For each node, the (head, weight) of its edges.
    Case = tuple[int, list[int], int, list[int]]  # n, the edges, the source and the targets.

MAX_NODES = 5 * 10**6
NAMES = {inf: "Impossible", -inf: "-Infinity"}


def cut_subtree(root: int, children: list[set[int]]) -> list[int]:
    """The root and all below it, which are taken out of the tree."""
    nodes = [root]
    for node in nodes:
        nodes += children[node]
        children[node].clear()
    return nodes


def mark_unbounded(start: int, graph: Graph, distance: list[float]) -> list[int]:
    """Puts all that `start` reaches at minus infinity, and lists it."""
    reached = [start]
    for node in reached:
        if distance[node] != -inf:  # Nothing improves on that, so a node is marked only once.
            distance[node] = -inf
            reached += [head for head, _ in graph[node]]
    return reached


def best_paths(source: int, graph: Graph) -> tuple[list[float], list[int]]:
    """Each node's distance (an exact integer, inf or -inf), and the node before it on a shortest path."""
    n = len(graph)
    distance: list[Any] = [inf] * n
    distance[source] = 0
    sent = [0] * n  # Each node's distance at its last scan.
    parent = [source] * n
    children: list[set[int]] = [set() for _ in graph]
    waiting = {source}
    while waiting:
        # An entry is minus the drop, then the node. As one integer it compares faster than as a pair.
        heap = sorted((distance[node] - sent[node]) * n + node for node in waiting)
        scanned = set()  # With negative weights, scanning again at once could take exponential time.
        while heap:
            tail = heappop(heap) % n
            if tail in scanned or tail not in waiting:
                continue
            scanned.add(tail)
            waiting.remove(tail)
            here = sent[tail] = distance[tail]
            for head, weight in graph[tail]:
                if here + weight < distance[head]:
                    if children[head] or head == tail:
                        stale = cut_subtree(head, children)
                        if tail in stale:  # A path from `head` has come back to it, and gained.
                            waiting.difference_update(mark_unbounded(head, graph, distance))
                            break
                        waiting.difference_update(stale)
                    children[parent[head]].discard(head)
                    children[tail].add(head)
                    distance[head], parent[head] = here + weight, tail
                    waiting.add(head)
                    heappush(heap, (here + weight - sent[head]) * n + head)
    return distance, parent


def distances_from(source: int, graph: Graph) -> list[float]:
    return best_paths(source, graph)[0]


def as_graph(n: int, edges: list[int]) -> Graph:
    """From a flat list: tail, head, weight, tail, ..."""
    graph: Graph = [[] for _ in range(n)]
    for tail, edge in zip(edges[::3], zip(edges[1::3], edges[2::3])):
        graph[tail].append(edge)
    return graph


def solve(cases: list[Case]) -> str:
    output = []
    for n, edges, source, targets in cases:
        distance = distances_from(source, as_graph(n, edges))
        output += [f"{NAMES.get(distance[target], distance[target])}\n" for target in targets]
        output.append("\n")
    return "".join(output)


class Numbers(dict):  # type: ignore[type-arg]
    """Words as integers. The same few thousand recur, and a look-up is faster than `int`."""

    def __missing__(self, word: str) -> int:
        number = self[word] = int(word)
        return number


def integers(lines: Iterator[str], count: int, shape: str, known: Numbers) -> list[int]:
    """Those of the next `count` lines, which each have one for every letter in `shape`."""
    block = list(islice(lines, min(count, sys.maxsize)))
    if len(block) < count:
        raise ValueError("the input is empty or ends early")
    # One split of the whole block is far faster than one for each line. The semicolons keep the lines apart.
    words = " ; ".join(block).split()
    del words[len(shape) :: len(shape) + 1]
    if len(words) != count * len(shape) or ";" in words:
        odd = next((line for line in block if len(line.split()) != len(shape)), ";")
        raise ValueError(f"expected a line '{' '.join(shape)}', not {odd[:40]!r}")
    return list(map(known.__getitem__, words))


def read(text: str) -> tuple[list[Case], bool]:
    lines = filter(str.strip, text.splitlines())
    cases: list[Case] = []
    known = Numbers()
    for header in chain([next(lines)], lines):  # Judges' data may lack the final `0 0 0 0`.
        n, m, q, source = integers(iter([header]), 1, "nmqs", known)
        if n == m == q == source == 0:
            break
        if not 0 <= source < n <= MAX_NODES or m < 0 or q < 0:
            rule = f"0 <= s < n <= {MAX_NODES} and no negative count"
            raise ValueError(f"the case '{n} {m} {q} {source}' needs {rule}")
        edges = integers(lines, m, "uvw", known)
        targets = integers(lines, q, "t", known)
        for node in {*edges[::3], *edges[1::3], *targets}:
            if not 0 <= node < n:
                raise ValueError(f"the node {node} in case {len(cases) + 1} is outside 0..{n - 1}")
        cases.append((n, edges, source, targets))
    return cases, any(lines)


def main() -> None:
    """Answer stdin. Every script ends with these same lines."""
    try:
        case, left_over = read(sys.stdin.buffer.read().decode("utf-8-sig"))
        sys.stdout.buffer.write(solve(case).encode())
        sys.stdout.flush()
        if left_over:
            print("warning: data is left over after the last case", file=sys.stderr)
    except (ValueError, StopIteration) as error:
        cause = str(error).replace("invalid literal for int() with base 10:", "not an integer:")
        cause = "the input is not UTF-8" if isinstance(error, UnicodeError) else cause[:200]
        print("error:", cause or "the input is empty or ends early", file=sys.stderr)
        sys.exit(2)
    except BrokenPipeError:  # As in `| head`. With stderr open, Python would complain at exit.
        sys.stderr.close()


if __name__ == "__main__":
    main()
