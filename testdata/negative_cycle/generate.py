"""Inputs for negative_cycle: random graphs, and graphs built against each way of finding a cycle."""

from __future__ import annotations

from itertools import combinations
from random import Random

N, M, MAX_WEIGHT = 2500, 5000, 10**9
Edge = tuple[int, int, int]


def as_input(n: int, edges: list[Edge]) -> str:
    """Edges are given with 0-based nodes."""
    return f"{n} {len(edges)}\n" + "".join(f"{tail + 1} {head + 1} {weight}\n" for tail, head, weight in edges)


def random_graph(rng: Random, n: int = N, m: int = M) -> str:
    """Heights make many edges negative but no cycle."""
    height = [rng.randint(0, MAX_WEIGHT // 2) for _ in range(n)]
    ends = [(rng.randrange(n), rng.randrange(n)) for _ in range(m)]
    return as_input(n, [(tail, head, height[head] - height[tail] + rng.randint(0, 1000)) for tail, head in ends])


def against_early_exit(rng: Random, cycle_weight: int) -> str:
    """One light cycle through every node, listed backwards, so that each pass gains one node."""
    ring = rng.sample(range(N), N)
    edges = [(ring[index - 1], ring[index], -1) for index in range(N - 1, 0, -1)]
    edges.append((ring[-1], ring[0], N - 1 + cycle_weight))
    edges += [(rng.randrange(N), rng.randrange(N), MAX_WEIGHT) for _ in range(M - N)]
    return as_input(N, edges)


def against_queue(rng: Random) -> str:
    """A path that a queue walks one node a pass. Each node improves a hub, which passes that on to a crowd."""
    hub = N // 2
    crowd = range(hub + 1, N)
    edges = [(node, hub, 0) for node in range(hub)] + [(node, node - 1, -1) for node in range(1, hub)]
    edges += [(hub, node, 0) for node in crowd]
    edges.append((N - 1, hub - 1, MAX_WEIGHT))  # Makes one strongly connected piece of the path and the hub.
    while len(edges) < M:
        edges.append((rng.choice(crowd), rng.choice(crowd), rng.randint(1, 9)))
    return as_input(N, edges)


def against_random_order(rng: Random, strands: int) -> str:
    """Against adding edges in random order. A braid holds long paths while many edges are still missing."""
    length = M // strands
    steps = [(node, node + step) for node in range(length) for step in range(1, strands + 1) if node + step < length]
    edges = [(tail, head, -MAX_WEIGHT) for tail, head in steps]
    edges += [(length - 1, rng.randrange(length, N), 0) for _ in range(M - len(edges))]
    return as_input(N, edges)


def braid_and_crowd(rng: Random) -> str:
    """A braid whose long strands are nearly as good as its short ones, leading into a dense crowd."""
    length, step = 1100, 10**6
    jumps = [(node, jump) for node in range(length) for jump in (1, 3, 11) if node + jump < length]
    edges = [(node, node + jump, -step * jump + rng.randint(0, 999) * (jump - 1)) for node, jump in jumps]
    crowd = range(length, length + 80)
    edges += [(length - 1, node, 0) for node in crowd]
    edges += [(tail, head, -1) for tail, head in rng.sample(list(combinations(crowd, 2)), M - len(edges))]
    name = rng.sample(range(N), N)
    return as_input(N, [(name[tail], name[head], weight) for tail, head, weight in edges])


def against_shortcuts(rng: Random) -> str:
    """Against scanning the largest drop first. The best path zigzags up a ladder, whose rails hide it.

    A hill-climbing search over repeated gadgets found the shape.
    """
    rungs = M // 5
    hub = 2 * rungs
    edges = []
    for rung in range(rungs):
        low, high = 2 * rung, 2 * rung + 1
        edges += [(high, low, rung - rungs), (high, hub, 2 * rung - 52)]
        if rung + 1 < rungs:
            edges.append((low, high + 2, -122))
        if rung + 2 < rungs:
            edges += [(low, low + 4, 5), (high, high + 4, 4)]
    return as_input(N, rng.sample(edges, len(edges)))
