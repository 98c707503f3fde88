"""Relaxes edges out of nodes that were never reached, so a cycle that the source cannot reach counts."""

import sys

numbers = map(int, sys.stdin.read().split())
for n, m, q, source in zip(numbers, numbers, numbers, numbers):
    if n == 0:
        break
    edges = [(next(numbers), next(numbers), next(numbers)) for _ in range(m)]
    distance = [10**9] * n
    distance[source] = 0
    for passes in range(2 * n):
        for tail, head, weight in edges:
            if distance[tail] + weight < distance[head]:
                distance[head] = distance[tail] + weight if passes < n - 1 else -(10**18)
    for _ in range(q):
        found = distance[next(numbers)]
        print("Impossible" if found > 10**8 else "-Infinity" if found < -(10**8) else found)
    print()
