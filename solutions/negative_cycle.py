"""A cycle of negative weight in a directed graph.

Problem: Print NO, or YES and any negative cycle.
Judge: CSES 1197, Cycle Finding.
Approach: Bellman-Ford from all nodes at once, sweeping up and down a random order of the nodes, so
    that a sweep gains three edges of any path on average. Between sweeps, two shortcuts follow long
    paths at once. A cycle of parents is a negative cycle.
Time: about n / 3 sweeps of O(m) at worst, and n / 96 shortcuts of O(m log m).
Memory: O(n + m).

To *scan* a node is to offer its distance along its edges; `sent` is the distance that it last
offered, and its *drop* is how far it has fallen since. Its *parent* made the best offer so far.
"""

from __future__ import annotations

import sys
from heapq import heapify, heappop, heappush

TYPE_CHECKING = False  # Importing typing would slow start-up.
if TYPE_CHECKING:
    from collections.abc import Iterator

    Graph = list[list[tuple[int, int]]]  # For each node, the (head, weight) of its edges.
    Nodes = list[int]
    Lengths = list[int]

ROOT = -1  # The parent of a node that has none.
MOST_SWEEPS = 32  # In a round. More would delay the search for a cycle.
MAX_NODES = 5 * 10**6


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
        scan(graph, tree, distance, sent, parent)
        scan_largest_drop_first(graph, distance, sent, parent)


def find_negative_cycle(n: int, edges: list[list[int]]) -> list[int]:
    """The nodes of a negative cycle in order, or [] if there is none."""
    graph: Graph = [[] for _ in range(n + 1)]
    for tail, head, weight in edges:
        graph[tail].append((head, weight))
    parent = [ROOT] * (n + 1)
    behind_cycle = next(filter(None, rounds(graph, [0] * (n + 1), parent, far=1)), None)
    if not behind_cycle:
        return []
    node = min(behind_cycle)
    for _ in range(n):  # From behind a cycle, this many steps back end on it.
        node = parent[node]
    cycle = [node]
    while parent[cycle[-1]] != node:
        cycle.append(parent[cycle[-1]])
    return cycle[::-1]


def solve(case: tuple[int, list[list[int]]]) -> str:
    cycle = find_negative_cycle(*case)
    if not cycle:
        return "NO\n"
    first = cycle.index(min(cycle))
    return f"YES\n{' '.join(map(str, cycle[first:] + cycle[: first + 1]))}\n"


def integers(lines: Iterator[str], shape: str) -> list[int]:
    """The next line, which must have an integer for each letter in `shape`."""
    line = next(lines)
    row = list(map(int, line.split()))
    if len(row) != len(shape):
        raise ValueError(f"expected a line '{' '.join(shape)}', not {line[:40]!r}")
    return row


def read(text: str) -> tuple[tuple[int, list[list[int]]], bool]:
    lines = filter(str.strip, text.splitlines())
    n, m = integers(lines, "nm")
    if not 1 <= n <= MAX_NODES or m < 0:
        raise ValueError(f"the first line '{n} {m}' needs 1 <= n <= {MAX_NODES} and m >= 0")
    edges = [integers(lines, "abc") for _ in range(m)]
    for tail, head, weight in edges:
        if not (1 <= tail <= n and 1 <= head <= n):
            raise ValueError(f"the edge '{tail} {head} {weight}' has a node outside 1..{n}")
    return (n, edges), any(lines)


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
