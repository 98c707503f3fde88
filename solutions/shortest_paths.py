"""Shortest paths from one source when weights may be negative.

Problem: For each target print its distance, Impossible if no path leads there, or -Infinity if a
    negative cycle lies on the way.
Judge: Kattis shortestpath3.
Approach: Bellman-Ford, sweeping up and down a random order of the nodes, so that a sweep gains
    three edges of any path on average. Between sweeps, two shortcuts follow long paths at once.
    A cycle of parents is negative, and all that it reaches is at minus infinity.
Time: a case takes about n / 3 sweeps of O(m) at worst, and n / 96 shortcuts of O(m log m).
Memory: O(n + m).

To *scan* a node is to offer its distance along its edges; `sent` is the distance that it last
offered, and its *drop* is how far it has fallen since. Its *parent* made the best offer so far.
"""

from __future__ import annotations

import sys
from heapq import heapify, heappop, heappush
from math import inf

TYPE_CHECKING = False  # Importing typing would slow start-up.
if TYPE_CHECKING:
    from collections.abc import Iterator

    Graph = list[list[tuple[int, int]]]  # For each node, the (head, weight) of its edges.
    Nodes = list[int]
    Lengths = list[float]
    Case = tuple[int, list[list[int]], int, Nodes]  # n, the edges, the source and the targets.

ROOT = -1  # The parent of a node that has none.
MOST_SWEEPS = 32  # In a round. More would delay the search for a cycle.
MAX_NODES = 5 * 10**6
NAMES = {inf: "Impossible", -inf: "-Infinity"}


def top_down(parent: Nodes) -> Nodes:
    """The nodes, each after its parent. Those on or behind a cycle of parents are missing."""
    children: list[Nodes] = [[] for _ in range(len(parent) + 1)]  # The last is ROOT's.
    for node, above in enumerate(parent):
        children[above].append(node)
    order = children[ROOT]
    for node in order:
        order += children[node]
    return order


def scan(graph: Graph, order: Nodes, distance: Lengths, sent: Lengths, parent: Nodes) -> None:
    """Scan, in this order, the nodes that have dropped."""
    for tail in order:
        if distance[tail] < sent[tail]:
            here = sent[tail] = distance[tail]
            for head, weight in graph[tail]:
                if here + weight < distance[head]:
                    distance[head], parent[head] = here + weight, tail


def scan_largest_drop_first(graph: Graph, distance: Lengths, sent: Lengths, parent: Nodes) -> None:
    """Each node at most once: with negative weights, scanning again could take exponential time."""
    heap = [(now - sent[node], node) for node, now in enumerate(distance) if now < sent[node]]
    heapify(heap)
    scanned = [False] * len(graph)
    while heap:
        _, tail = heappop(heap)
        if not scanned[tail]:
            scanned[tail] = True
            here = sent[tail] = distance[tail]
            for head, weight in graph[tail]:
                if here + weight < distance[head]:
                    distance[head], parent[head] = here + weight, tail
                    if not scanned[head]:
                        heappush(heap, (here + weight - sent[head], head))


def rounds(graph: Graph, distance: Lengths, parent: Nodes, far: int) -> Iterator[set[int]]:
    """Each round yields the nodes found on or behind a negative cycle. `far` means not reached."""
    nodes = range(len(graph))
    # Shuffled by a hash of the graph: the same on every run, yet no fixed order to build against.
    seed = hash(tuple(map(tuple, graph)))
    upward = sorted(nodes, key=lambda node: hash((node, seed)))
    rank = sorted(nodes, key=upward.__getitem__)
    up = [[edge for edge in graph[node] if rank[edge[0]] >= rank[node]] for node in nodes]
    down = [[edge for edge in graph[node] if rank[edge[0]] < rank[node]] for node in nodes]
    sent: Lengths = [far] * len(graph)
    sent_up, sent_down = sent.copy(), sent.copy()
    sweeps = 2
    while distance != sent:
        sweeps = min(2 * sweeps, MOST_SWEEPS)  # The longer the shortcuts fail, the rarer they get.
        for _ in range(sweeps):
            scan(up, upward, distance, sent_up, parent)
            scan(down, upward[::-1], distance, sent_down, parent)
        tree = top_down(parent)
        yield set(nodes).difference(tree)
        for node in nodes:
            if distance[node] == -inf:  # The caller has marked all that it reaches.
                sent[node] = sent_up[node] = sent_down[node] = -inf
        scan(graph, tree, distance, sent, parent)
        scan_largest_drop_first(graph, distance, sent, parent)


def best_paths(source: int, graph: Graph) -> tuple[Lengths, Nodes]:
    """Each node's distance, and its parent: the node before it on a shortest path."""
    n = len(graph)
    # Beyond every path, yet finite, so that first drops can be compared: the nearest is largest.
    far = 1 + sum(weight for edges in graph for _, weight in edges if weight > 0)
    distance: Lengths = [far] * n
    distance[source], parent = 0, [ROOT] * n
    for behind_cycle in rounds(graph, distance, parent, far):
        unbounded = list(behind_cycle)
        for node in unbounded:
            if distance[node] != -inf:  # Nothing improves on that, so a node is marked only once.
                distance[node], parent[node] = -inf, ROOT
                unbounded += [head for head, _ in graph[node]]
    return [inf if found == far else found for found in distance], parent


def distances_from(source: int, graph: Graph) -> list[float]:
    """Each node's distance: an exact integer, inf or -inf."""
    return best_paths(source, graph)[0]


def as_graph(n: int, edges: list[list[int]]) -> Graph:
    graph: Graph = [[] for _ in range(n)]
    for tail, head, weight in edges:
        graph[tail].append((head, weight))
    return graph


def solve(cases: list[Case]) -> str:
    output = []
    for n, edges, source, targets in cases:
        distance = distances_from(source, as_graph(n, edges))
        output += [f"{NAMES.get(distance[target], distance[target])}\n" for target in targets]
        output.append("\n")
    return "".join(output)


def integers(lines: Iterator[str], shape: str) -> list[int]:
    """The next line, which must have an integer for each letter in `shape`."""
    line = next(lines)
    row = list(map(int, line.split()))
    if len(row) != len(shape):
        raise ValueError(f"expected a line '{' '.join(shape)}', not {line[:40]!r}")
    return row


def read(text: str) -> tuple[list[Case], bool]:
    lines = filter(str.strip, text.splitlines())
    cases = []
    while any(header := integers(lines, "nmqs")):
        n, m, q, source = header
        if not 0 <= source < n <= MAX_NODES or m < 0 or q < 0:
            rule = f"0 <= s < n <= {MAX_NODES} and no negative count"
            raise ValueError(f"the case '{n} {m} {q} {source}' needs {rule}")
        edges = [integers(lines, "uvw") for _ in range(m)]
        for tail, head, weight in edges:
            if not (0 <= tail < n and 0 <= head < n):
                raise ValueError(f"the edge '{tail} {head} {weight}' has a node outside 0..{n - 1}")
        targets = [integers(lines, "t")[0] for _ in range(q)]
        for target in targets:
            if not 0 <= target < n:
                raise ValueError(f"the target {target} is outside 0..{n - 1}")
        cases.append((n, edges, source, targets))
    return cases, any(lines)


def main() -> None:
    """Answer stdin. Every script ends with these same lines."""
    try:
        case, left_over = read(sys.stdin.buffer.read().decode("utf-8-sig"))
        sys.stdout.buffer.write(solve(case).encode())
        sys.stdout.flush()
        if left_over:
            print("warning: data is left over after the last case", file=sys.stderr)
    except (ValueError, StopIteration) as error:
        cause = str(error).replace("invalid literal for int() with base 10:", "not an integer:")
        cause = "the input is not UTF-8" if isinstance(error, UnicodeError) else cause[:200]
        print("error:", cause or "the input is empty or ends early", file=sys.stderr)
        sys.exit(2)
    except BrokenPipeError:  # As in `| head`. With stderr open, Python would complain at exit.
        sys.stderr.close()


if __name__ == "__main__":
    main()
