"""A shortest path to each target or the cycle that leaves it none, and for a small graph Bellman-Ford's rounds."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from math import inf

from solutions import negative_cycle
from solutions import shortest_paths as solution
from testdata.chips_one_row.explain import marked
from testdata.shortest_paths import textbook

read = solution.read
MOST_TARGETS = 20
MOST_NODES = 12
MOST_IN_TABLE = 12


def triples(numbers: list[int]) -> list[textbook.Edge]:
    return list(zip(numbers[::3], numbers[1::3], numbers[2::3]))


def show_rounds(distance: Sequence[Sequence[float]], nodes: range) -> Iterator[object]:
    """Up to the first that changes nothing."""
    rows: list[list[object]] = [["k", "v =", *nodes]]
    ending = f"Round {len(nodes)} still improves a node, so there is a negative cycle."
    for k, row in enumerate(distance):
        before = distance[max(k - 1, 0)]
        rows.append([k, "", *(marked("∞" if row[v] == inf else row[v], row[v] < before[v]) for v in nodes)])
        if k and row == before:
            ending = f"Round {k} changes nothing, so these are final."
            break
    yield ""
    yield "distance[k][v], round by round. A * marks what a round improves."
    yield rows
    yield ending


def arrows(nodes: list[int]) -> str:
    names = list(map(str, nodes))
    if len(names) > MOST_NODES:
        names[MOST_NODES // 2 : -MOST_NODES // 2] = [f"({len(names) - MOST_NODES:,} more)"]
    return " → ".join(names)


def path_to(target: int, parent: list[int]) -> list[int]:
    path = [target]
    while parent[path[-1]] != path[-1]:
        path.append(parent[path[-1]])
    return path[::-1]


def cycle_before(target: int, edges: list[textbook.Edge], distance: list[float]) -> list[int]:
    """A negative cycle that the source reaches, and that reaches the target."""
    n = len(distance)
    backwards = solution.as_graph(n, [number for tail, head, _ in edges for number in (head, tail, 0)])
    to_target = solution.distances_from(target, backwards)
    between = [edge for edge in edges if distance[edge[0]] == -inf and to_target[edge[1]] == 0]
    cycle = negative_cycle.find_negative_cycle(n, [number for edge in between for number in edge])
    first = cycle.index(min(cycle))
    return cycle[first:] + cycle[: first + 1]


def explain(cases: list[solution.Case]) -> Iterator[object]:
    for number, (n, numbers, source, targets) in enumerate(cases, 1):
        edges = triples(numbers)
        distance, parent = solution.best_paths(source, solution.as_graph(n, numbers))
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
        if n <= MOST_IN_TABLE and all(abs(weight) < 10**18 for _, _, weight in edges):
            yield from show_rounds(textbook.table(n, edges, source), range(n))
    if not cases:
        yield "There are no cases."
