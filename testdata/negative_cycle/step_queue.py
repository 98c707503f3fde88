"""Bellman-Ford with a queue of the nodes that have dropped, less those whose paths are out of date."""

import sys
from collections import deque


def find_negative_cycle(graph: list[list[tuple[int, int]]]) -> list[int]:
    distance, parent = [0] * len(graph), [0] * len(graph)
    children: list[set[int]] = [set() for _ in graph]
    queue = deque(range(len(graph)))
    waiting = set(queue)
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
                if u in stale:
                    cycle = [u]
                    while cycle[-1] != v:
                        cycle.append(parent[cycle[-1]])
                    return cycle[::-1]
                waiting.difference_update(stale)
                children[parent[v]].discard(v)
                children[u].add(v)
                distance[v], parent[v] = distance[u] + w, u
                waiting.add(v)
                queue.append(v)
    return []


def main() -> None:
    n, _, *numbers = map(int, sys.stdin.read().split())
    graph: list[list[tuple[int, int]]] = [[] for _ in range(n + 1)]
    for u, v, w in zip(numbers[::3], numbers[1::3], numbers[2::3]):
        graph[u].append((v, w))
    cycle = find_negative_cycle(graph)
    print("YES" if cycle else "NO")
    if cycle:
        print(*cycle, cycle[0])


if __name__ == "__main__":
    main()
