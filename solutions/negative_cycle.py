"""A cycle of negative weight in a directed graph.

Problem: Print NO, or YES and any negative cycle.
Judge: CSES 1197, Cycle Finding.
Approach: Keep what Bellman-Ford computes, the least weight of a path that ends at each node, while the edges are added
    one by one in random order. An edge that improves its head starts a wave of improvements. Dijkstra's algorithm
    can run that wave, largest drop first, because a drop never grows along an old edge. If the wave comes back to the
    new edge's tail, it has gone round a negative cycle.
Time: O(m d log m) expected, where best paths have up to d edges; never more than O(m^2 log m). In a sparse graph d
    stays small until most of the edges are in.
Memory: O(n + m).
"""

from __future__ import annotations

import sys
from heapq import heappop, heappush
from random import Random
from zlib import crc32

MAX_NODES = 5 * 10**6


def lower(start: int, value: int, graph: list[list[tuple[int, int]]], distance: list[int], parent: list[int]) -> None:
    """Lower distance[start] to `value`, and with it every distance that depends on it. Each node falls at most once."""
    heap = [(value - distance[start], value, start, parent[start])]
    while heap:
        change, value, node, via = heappop(heap)
        if value >= distance[node]:
            continue
        distance[node], parent[node] = value, via
        # Most nodes fall exactly as far as their parent. None can fall further, so these skip the heap.
        falling = [node]
        for tail in falling:
            here = distance[tail]
            for head, weight in graph[tail]:
                head_change = here + weight - distance[head]
                if head_change == change:
                    distance[head], parent[head] = here + weight, tail
                    falling.append(head)
                elif head_change < 0:
                    heappush(heap, (head_change, here + weight, head, tail))


def find_negative_cycle(n: int, edges: list[list[int]]) -> list[int]:
    """The nodes of a negative cycle in order, or [] if there is none."""
    graph: list[list[tuple[int, int]]] = [[] for _ in range(n + 1)]
    distance = [0] * (n + 1)
    parent = [0] * (n + 1)
    # Only the lightest of parallel edges matters, and each of the others could start a wave.
    lightest = list({(tail, head): weight for tail, head, weight in sorted(edges, reverse=True)}.items())
    # In random order a long path grows by joining pieces, not an edge at a time, so its nodes fall far less often.
    # Seeding with the edges gives the same output on every run, yet no fixed order that an input could undo.
    Random(crc32(str(lightest).encode())).shuffle(lightest)  # PyPy takes quadratic time over a long seed.
    for (tail, head), weight in lightest:
        before = distance[tail]
        if before + weight < distance[head]:
            parent[head] = tail
            lower(head, before + weight, graph, distance, parent)
            if distance[tail] < before:
                cycle = [tail]
                while cycle[-1] != head:
                    cycle.append(parent[cycle[-1]])
                return cycle[::-1]
        graph[tail].append((head, weight))
    return []


def integers(line: str, shape: str) -> list[int]:
    """One integer for each name in `shape`."""
    try:
        row = list(map(int, line.split()))
    except ValueError:
        row = []
    if len(row) != len(shape.split()):
        raise ValueError(f"expected a line of integers '{shape}', found {line[:40]!r}")
    return row


def parse(text: str) -> tuple[int, list[list[int]]]:
    """The number of nodes, and the edges."""
    if "\0" in text:
        raise ValueError("the input looks like UTF-16; save it as UTF-8")
    if not text.strip():
        raise ValueError("the input is empty")
    header, *lines = filter(None, map(str.strip, text.splitlines()))
    n, m = integers(header, "n m")
    if not 1 <= n <= MAX_NODES or m < 0:
        raise ValueError(f"the first line '{n} {m}' needs 1 <= n <= {MAX_NODES} and m >= 0")
    edges = [integers(line, "a b c") for line in lines[:m]]
    if len(edges) < m:
        raise ValueError(f"the input is cut short: expected {m} edges, found {len(edges)}")
    for tail, head, weight in edges:
        if not (1 <= tail <= n and 1 <= head <= n):
            raise ValueError(f"the edge '{tail} {head} {weight}' has a node outside 1..{n}")
    if len(lines) > m:
        print(f"warning: ignored the data after edge {m}", file=sys.stderr)
    return n, edges


def main() -> None:
    try:
        n, edges = parse(sys.stdin.buffer.read().decode("utf-8-sig", "replace"))
    except ValueError as error:
        print(f"error: {error}", file=sys.stderr)
        sys.exit(2)
    cycle = find_negative_cycle(n, edges)
    if cycle:
        first = cycle.index(min(cycle))
        print("YES")
        print(*cycle[first:], *cycle[: first + 1])
    else:
        print("NO")


if __name__ == "__main__":
    main()
