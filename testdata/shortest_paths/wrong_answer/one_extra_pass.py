"""Marks minus infinity in one extra pass, which does not reach the nodes far behind a cycle."""

import sys
from math import inf

numbers = map(int, sys.stdin.read().split())
for n, m, q, source in zip(numbers, numbers, numbers, numbers):
    if n == 0:
        break
    edges = [(next(numbers), next(numbers), next(numbers)) for _ in range(m)]
    distance = [inf] * n
    distance[source] = 0
    for passes in range(n):
        for tail, head, weight in edges:
            if distance[tail] + weight < distance[head]:
                distance[head] = distance[tail] + weight if passes < n - 1 else -inf
    for _ in range(q):
        found = distance[next(numbers)]
        print("Impossible" if found == inf else "-Infinity" if found == -inf else found)
    print()
