"""The usual Bellman-Ford with an early exit: n - 1 passes over the edges, then n more to spread minus infinity."""

from __future__ import annotations

import sys
from math import inf


def bellman_ford(n: int, edges: list[tuple[int, int, int]], source: int) -> list[float]:
    distance = [inf] * n
    distance[source] = 0
    for passes in range(2 * n):
        changed = False
        for tail, head, weight in edges:
            if distance[tail] + weight < distance[head]:
                distance[head] = distance[tail] + weight if passes < n - 1 else -inf
                changed = True
        if not changed:
            break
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
