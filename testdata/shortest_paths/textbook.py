"""Bellman-Ford as a table: distance[k][v] is the least weight of a path to v with at most k edges. O(n m)."""

import sys
from math import inf

Edge = tuple[int, int, int]


def table(n: int, edges: list[Edge], source: int) -> list[list[float]]:
    """Rows 0 to n."""
    distance = [[0 if v == source else inf for v in range(n)]]
    for k in range(1, n + 1):
        distance.append(distance[k - 1].copy())
        for u, v, w in edges:  # Guess the last edge.
            distance[k][v] = min(distance[k][v], distance[k - 1][u] + w)
    return distance


def bellman_ford(n: int, edges: list[Edge], source: int) -> list[float]:
    *_, shortest, longer = table(n, edges, source)
    # A path of n edges repeats a node, so it can only gain by a negative cycle. So does all that lies beyond it.
    unbounded = {v for v in range(n) if longer[v] < shortest[v]}
    while beyond := {v for u, v, _ in edges if u in unbounded} - unbounded:
        unbounded |= beyond
    return [-inf if v in unbounded else shortest[v] for v in range(n)]


def main() -> None:
    numbers = map(int, sys.stdin.read().split())
    while n := next(numbers):
        m, q, source = next(numbers), next(numbers), next(numbers)
        edges = [(next(numbers), next(numbers), next(numbers)) for _ in range(m)]
        distance = bellman_ford(n, edges, source)
        for _ in range(q):
            found = distance[next(numbers)]
            print({inf: "Impossible", -inf: "-Infinity"}.get(found, found))
        print()


if __name__ == "__main__":
    main()
