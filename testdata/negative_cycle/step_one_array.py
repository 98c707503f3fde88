"""The usual Bellman-Ford with an early exit: a node that still improves in pass n leads back to a negative cycle."""

from __future__ import annotations

import sys


def main() -> None:
    n, _, *numbers = map(int, sys.stdin.read().split())
    edges = list(zip(numbers[::3], numbers[1::3], numbers[2::3]))
    distance = [0] * (n + 1)
    parent = [0] * (n + 1)
    for _ in range(n):
        improved = 0
        for tail, head, weight in edges:
            if distance[tail] + weight < distance[head]:
                distance[head] = distance[tail] + weight
                parent[head] = tail
                improved = head
        if not improved:
            print("NO")
            return
    for _ in range(n):
        improved = parent[improved]
    cycle = [improved, parent[improved]]
    while cycle[-1] != improved:
        cycle.append(parent[cycle[-1]])
    print("YES")
    print(*reversed(cycle))


if __name__ == "__main__":
    main()
