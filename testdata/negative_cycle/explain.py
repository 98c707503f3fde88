"""The cycle, edge by edge, and for a small graph Bellman-Ford's rounds."""

from collections.abc import Iterator
from itertools import pairwise

from solutions import negative_cycle as solution
from testdata.negative_cycle import textbook
from testdata.shortest_paths.explain import MOST_IN_TABLE, show_rounds, triples

read = solution.read


def show_cycle(cycle: list[int], edges: list[textbook.Edge]) -> Iterator[object]:
    if not cycle:
        yield "No cycle has a negative weight."
        return
    first = cycle.index(min(cycle))
    cycle = cycle[first:] + cycle[: first + 1]
    lightest = {(tail, head): weight for tail, head, weight in sorted(edges, reverse=True)}
    steps: list[list[object]] = [["from", "to", "weight", "total"]]
    total = 0
    for tail, head in pairwise(cycle):
        total += lightest[tail, head]
        steps.append([tail, head, lightest[tail, head], total])
    yield f"A cycle of length {len(cycle) - 1} weighs {total}."
    yield steps


def explain(case: tuple[int, list[int]]) -> Iterator[object]:
    n, edges = case[0], triples(case[1])
    yield from show_cycle(solution.find_negative_cycle(*case), edges)
    if n <= MOST_IN_TABLE:
        distance, _ = textbook.table(n, edges)
        yield from show_rounds(distance, range(1, n + 1))
