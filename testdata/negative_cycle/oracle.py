"""Find the cheapest walk of 1, 2, ... n edges between every two nodes.

The first closed walk to come out negative is a simple cycle: otherwise a shorter part of it would be negative.
"""

import sys


def negative_cycle(n: int, edges: list[list[int]]) -> list[int]:
    walks = {(node, node): (0, [node]) for node in range(1, n + 1)}
    for _ in range(n):
        longer: dict[tuple[int, int], tuple[int, list[int]]] = {}
        for origin in range(1, n + 1):
            for start, end, weight in edges:
                if (origin, start) in walks:
                    cost, nodes = walks[origin, start]
                    if (origin, end) not in longer or cost + weight < longer[origin, end][0]:
                        longer[origin, end] = cost + weight, [*nodes, end]
        walks = longer
        for cost, nodes in walks.values():
            if cost < 0 and nodes[0] == nodes[-1]:
                return nodes
    return []


n, m = map(int, input().split())
if n * n * m > 3_000_000:
    sys.exit(3)
cycle = negative_cycle(n, [list(map(int, input().split())) for _ in range(m)])
print("YES\n" + " ".join(map(str, cycle)) if cycle else "NO")
