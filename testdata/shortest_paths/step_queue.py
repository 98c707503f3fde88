"""Bellman-Ford with a queue of the nodes that have dropped, less those whose paths are out of date."""

from __future__ import annotations

import sys
from collections import deque
from math import inf


def bellman_ford(n: int, edges: list[tuple[int, int, int]], source: int) -> list[float]:
    graph: list[list[tuple[int, int]]] = [[] for _ in range(n)]
    for u, v, w in edges:
        graph[u].append((v, w))
    distance = [inf] * n
    distance[source] = 0
    parent = [source] * n
    children: list[set[int]] = [set() for _ in range(n)]
    queue, waiting = deque([source]), {source}
    while queue:
        u = queue.popleft()
        if u not in waiting:
            continue
        waiting.remove(u)
        for v, w in graph[u]:
            if distance[u] + w < distance[v]:
                stale = [v]
                for node in stale:
                    stale += children[node]
                    children[node].clear()
                waiting.difference_update(stale)
                children[parent[v]].discard(v)
                if u in stale or distance[u] == -inf:  # On a negative cycle, or beyond one.
                    distance[v] = -inf
                else:
                    distance[v], parent[v] = distance[u] + w, u
                    children[u].add(v)
                waiting.add(v)
                queue.append(v)
    return distance


def main() -> None:
    numbers = map(int, sys.stdin.read().split())
    for n, m, q, source in zip(numbers, numbers, numbers, numbers):
        if n == 0:
            break
        distance = bellman_ford(n, [(next(numbers), next(numbers), next(numbers)) for _ in range(m)], source)
        for _ in range(q):
            found = distance[next(numbers)]
            print("Impossible" if found == inf else "-Infinity" if found == -inf else found)
        print()


if __name__ == "__main__":
    main()
