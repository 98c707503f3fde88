"""A shortest path to each target, or the negative cycle that leaves it none."""

from __future__ import annotations

from collections.abc import Iterator
from math import inf

from solutions import negative_cycle
from solutions import shortest_paths as solution

read = solution.read
MOST_TARGETS = 20
MOST_NODES = 12


def arrows(nodes: list[int]) -> str:
    names = list(map(str, nodes))
    if len(names) > MOST_NODES:
        names[MOST_NODES // 2 : -MOST_NODES // 2] = [f"({len(names) - MOST_NODES:,} more)"]
    return " → ".join(names)


def path_to(target: int, parent: list[int]) -> list[int]:
    path = [target]
    while parent[path[-1]] != solution.ROOT:
        path.append(parent[path[-1]])
    return path[::-1]


def cycle_before(target: int, edges: list[list[int]], distance: list[float]) -> list[int]:
    """A negative cycle that the source reaches, and that reaches the target."""
    n = len(distance)
    backwards = solution.as_graph(n, [[head, tail, 0] for tail, head, _ in edges])
    to_target = solution.distances_from(target, backwards)
    between = [edge for edge in edges if distance[edge[0]] == -inf and to_target[edge[1]] == 0]
    cycle = negative_cycle.find_negative_cycle(n, between)
    first = cycle.index(min(cycle))
    return cycle[first:] + cycle[: first + 1]


def explain(cases: list[solution.Case]) -> Iterator[object]:
    for number, (n, edges, source, targets) in enumerate(cases, 1):
        distance, parent = solution.best_paths(source, solution.as_graph(n, edges))
        rows: list[list[object]] = [["target", "distance", "why"]]
        for target in targets[:MOST_TARGETS]:
            if distance[target] == inf:
                rows.append([target, ("Impossible", "dim"), "no path leads there"])
            elif distance[target] == -inf:
                cycle = arrows(cycle_before(target, edges, distance))
                rows.append([target, ("-Infinity", "red"), f"the negative cycle {cycle} is on the way"])
            else:
                rows.append([target, distance[target], arrows(path_to(target, parent))])
        if number > 1:
            yield ""
        yield f"Case {number}, from node {source}:"
        yield rows
        if len(targets) > MOST_TARGETS:
            yield f"… {len(targets) - MOST_TARGETS:,} more targets"
    if not cases:
        yield "There are no cases."
