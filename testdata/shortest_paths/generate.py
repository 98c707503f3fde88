"""Inputs for shortest_paths: random graphs, and graphs built against each way of running Bellman-Ford."""

from __future__ import annotations

from itertools import combinations
from random import Random

N, M, Q, MAX_WEIGHT = 1000, 5000, 100, 2000
Edge = tuple[int, int, int]


def case(rng: Random, n: int, edges: list[Edge], queries: int = Q) -> str:
    """Node 0 is the source. Nodes are renamed at random, but the edges keep their order."""
    name = rng.sample(range(n), n)
    lines = [f"{n} {len(edges)} {queries} {name[0]}"]
    lines += [f"{name[tail]} {name[head]} {weight}" for tail, head, weight in edges]
    lines += [str(rng.randrange(n)) for _ in range(queries)]
    return "\n".join(lines) + "\n"


def random_graph(rng: Random) -> list[Edge]:
    """Heights make many edges negative but no cycle. A few planted cycles then sink all that lies after them."""
    height = [rng.randint(0, 1000) for _ in range(N)]
    edges = [(0, 1, MAX_WEIGHT), (0, 2, -MAX_WEIGHT)]
    for _ in range(rng.randint(0, 3)):
        node = rng.randrange(N // 2, N - 1)
        edges += [(node, node + 1, 5), (node + 1, node, -6)]
    while len(edges) < M:
        tail = rng.randrange(N)
        head = rng.randint(tail - tail % 20, min(tail + 40, N - 1))
        edges.append((tail, head, height[head] - height[tail] + rng.randint(0, 1000)))
    rng.shuffle(edges)
    return edges


def against_early_exit(rng: Random) -> list[Edge]:
    """A path listed from its far end, so each pass gains one node. In half the graphs it ends in a negative cycle."""
    edges = [(node - 1, node, -1) for node in range(N - 1, 0, -1)]
    edges.append((N - 1, N // 2, N // 2 - rng.randint(1, 2)))
    while len(edges) < M:
        edges.append((rng.randrange(N), rng.randrange(N), rng.randint(N, MAX_WEIGHT)))
    return edges


def against_queue(rng: Random) -> list[Edge]:
    """Every node of a long path improves a hub, and a queue passes each improvement on to a dense crowd behind it."""
    hub = N // 2
    crowd = range(hub + 1, N)
    edges = [(node, hub, 0) for node in range(hub)] + [(node, node + 1, -1) for node in range(hub - 1)]
    edges += [(hub, node, MAX_WEIGHT) for node in crowd]
    while len(edges) < M:
        edges.append((rng.choice(crowd), rng.choice(crowd), rng.randint(0, 9)))
    return edges


def against_rounds(rng: Random) -> list[Edge]:
    """Against scanning each node once a round. Each round a hub improves the rest of a path, far end first."""
    hub = N - 1
    edges = [(node, hub, 2 * (hub - node)) for node in range(0, hub, 2)]
    edges += [(node, node + 1, 0) for node in range(hub - 1)]
    edges += [(hub, node, node) for node in range(hub - 1, 0, -1)]
    while len(edges) < M:
        edges.append((rng.randrange(hub - 100, hub), rng.randrange(hub), MAX_WEIGHT))
    return edges


def hub_and_crowd(rng: Random) -> list[Edge]:
    """As `against_rounds`, and each time the hub also improves a dense crowd of negative edges."""
    hub = N - 80
    crowd = range(hub + 1, N)
    edges = [(node, hub, 2 * (hub - node)) for node in range(0, hub, 2)]
    edges += [(node, node + 1, 0) for node in range(hub - 1)]
    edges += [(hub, node, node) for node in range(hub - 1, 0, -1)]
    edges += [(hub, node, 0) for node in reversed(crowd)]
    return edges + [(tail, head, -1) for tail, head in rng.sample(list(combinations(crowd, 2)), M - len(edges))]


def against_shortcuts(rng: Random) -> list[Edge]:
    """Against scanning the largest drop first. The best path zigzags up a ladder, whose rails hide it.

    A hill-climbing search over repeated gadgets found the shape.
    """
    rungs = (N - 1) // 2
    hub = 2 * rungs
    edges = []
    for rung in range(rungs):
        low, high = 2 * rung, 2 * rung + 1
        edges += [(high, low, rung - 300), (high, hub, 2 * rung - 52)]
        if rung + 1 < rungs:
            edges.append((low, high + 2, -122))
        if rung + 2 < rungs:
            edges += [(low, low + 4, 5), (high, high + 4, 4)]
    while len(edges) < M:  # Useless edges, which every scan has to look at.
        tail, head = sorted(rng.sample(range(hub), 2))
        edges.append((tail, head, MAX_WEIGHT))
    return edges


def graphs(rng: Random, shape: str, count: int) -> str:
    builders = random_graph, against_early_exit, against_queue, against_rounds, hub_and_crowd, against_shortcuts
    shapes = {build.__name__: build for build in builders}
    return "".join(case(rng, N, shapes[shape](rng)) for _ in range(count)) + "0 0 0 0\n"


def long_paths(rng: Random) -> str:
    """A few edges beside one path, which takes many sweeps to follow. Heavy edges let a node stay away from a cycle."""
    n = rng.randint(10, 60)
    edges = [(node, node + 1, rng.randint(-2, 1)) for node in range(n - 1)]
    edges += [(head, tail, -weight) for tail, head, weight in edges if not rng.randint(0, 9)]  # cycles of weight 0
    weights = [0, 1, -1, 20, 100, MAX_WEIGHT, -MAX_WEIGHT]
    edges += [(rng.randrange(n), rng.randrange(n), rng.choice(weights)) for _ in range(rng.randint(0, 6))]
    return case(rng, n, edges, n // 2)


def medium_graphs(rng: Random, count: int) -> str:
    return "".join(long_paths(rng) for _ in range(count)) + "0 0 0 0\n"
