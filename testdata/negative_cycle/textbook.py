"""Bellman-Ford as a table: distance[k][v] is the least weight of a path that ends at v with at most k edges."""

import sys

Edge = tuple[int, int, int]


def table(n: int, edges: list[Edge]) -> tuple[list[list[int]], list[list[int]]]:
    """Rows 0 to n, and the parent pointers: parent[k][v] is the node before v, or 0 if row k gains nothing there."""
    distance = [[0] * (n + 1)]
    parent = [[0] * (n + 1) for _ in range(n + 1)]
    for k in range(1, n + 1):
        distance.append(distance[k - 1].copy())
        for u, v, w in edges:  # Guess the last edge.
            if distance[k - 1][u] + w < distance[k][v]:
                distance[k][v], parent[k][v] = distance[k - 1][u] + w, u
    return distance, parent


def main() -> None:
    n, _, *numbers = map(int, sys.stdin.read().split())
    _, parent = table(n, list(zip(numbers[::3], numbers[1::3], numbers[2::3])))
    improved = [v for v in range(1, n + 1) if parent[n][v]]
    if not improved:
        print("NO")
        return
    # This path has n edges, so it repeats a node. It beats every shorter path, so that cycle is negative.
    k, v = n, improved[0]
    backwards = []
    while v not in backwards:
        backwards.append(v)
        k, v = k - 1, parent[k][v]
    print("YES")
    print(v, *reversed(backwards[backwards.index(v) :]))


if __name__ == "__main__":
    main()
