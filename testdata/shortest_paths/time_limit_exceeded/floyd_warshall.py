"""Finds the distances between all pairs, in O(n^3), when only one source is asked for."""

import sys
from itertools import product
from math import inf

numbers = map(int, sys.stdin.read().split())
for n, m, q, source in zip(numbers, numbers, numbers, numbers):
    if n == 0:
        break
    distance = [[0 if tail == head else inf for head in range(n)] for tail in range(n)]
    for _ in range(m):
        tail, head, weight = next(numbers), next(numbers), next(numbers)
        distance[tail][head] = min(distance[tail][head], weight)
    for via, tail, head in product(range(n), repeat=3):
        distance[tail][head] = min(distance[tail][head], distance[tail][via] + distance[via][head])
    cycles = [node for node in range(n) if distance[node][node] < 0 and distance[source][node] < inf]
    for _ in range(q):
        target = next(numbers)
        if any(distance[node][target] < inf for node in cycles):
            print("-Infinity")
        else:
            print("Impossible" if distance[source][target] == inf else distance[source][target])
    print()
