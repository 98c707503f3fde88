"""Floyd-Warshall. A distance is unbounded when the route can visit a node with a negative walk to itself."""

import sys
from itertools import product

Edge = tuple[int, int, int]


def all_distances(n: int, edges: list[Edge]) -> dict[tuple[int, int], int]:
    distance = {(node, node): 0 for node in range(n)}
    for start, end, weight in edges:
        distance[start, end] = min(weight, distance.get((start, end), weight))
    for via, start, end in product(range(n), repeat=3):
        if (start, via) in distance and (via, end) in distance:
            detour = distance[start, via] + distance[via, end]
            distance[start, end] = min(detour, distance.get((start, end), detour))
    return distance


def main() -> None:
    numbers = map(int, sys.stdin.read().split())
    cases = []
    while n := next(numbers):
        m, q, source = next(numbers), next(numbers), next(numbers)
        edges = [(next(numbers), next(numbers), next(numbers)) for _ in range(m)]
        cases.append((n, source, edges, [next(numbers) for _ in range(q)]))
    if sum(n**3 for n, *_ in cases) > 3_000_000:
        sys.exit(3)
    for n, source, edges, targets in cases:
        distance = all_distances(n, edges)
        looping = [node for node in range(n) if (source, node) in distance and distance[node, node] < 0]
        for target in targets:
            unbounded = any((node, target) in distance for node in looping)
            print("-Infinity" if unbounded else distance.get((source, target), "Impossible"))
        print()


main()
