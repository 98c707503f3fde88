"""Bellman-Ford from all nodes at once, for n full rounds. A change in the last round leads back to a cycle."""


def negative_cycle(n: int, edges: list[list[int]]) -> list[int]:
    distance = [0] * (n + 1)
    parent = [0] * (n + 1)
    for _ in range(n):
        changed = 0
        for start, end, weight in edges:
            if distance[start] + weight < distance[end]:
                distance[end] = distance[start] + weight
                parent[end] = start
                changed = end
    if not changed:
        return []
    trail = [changed]
    while trail.count(trail[-1]) == 1:
        trail.append(parent[trail[-1]])
    return trail[trail.index(trail[-1]) :][::-1]


n, m = map(int, input().split())
cycle = negative_cycle(n, [list(map(int, input().split())) for _ in range(m)])
print("YES\n" + " ".join(map(str, cycle)) if cycle else "NO")
