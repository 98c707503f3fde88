"""Shortest paths from one source when weights may be negative.

Problem: For each target print its distance, Impossible if no path leads there, or -Infinity if a negative cycle lies
    on the way.
Judge: Kattis shortestpath3.
Approach: Bellman-Ford in rounds, scanning only the nodes that improved, with Tarjan's subtree disassembly: when a node
    improves, everything below it in the tree of best paths is out of date and leaves the tree. If that includes the
    node being scanned, the new edge closes a negative cycle, and all that it reaches is at minus infinity.
Time: O(n m) a case at worst; a few passes over the edges on most graphs.
Memory: O(n + m).
"""

from __future__ import annotations

import sys
from itertools import islice
from math import inf

TYPE_CHECKING = False  # Importing typing would slow start-up.
if TYPE_CHECKING:
    from collections.abc import Iterator

    Graph = list[list[tuple[int, int]]]  # For each node, the (head, weight) of the edges that leave it.

DETACHED = -1
MAX_NODES = 5 * 10**6
NAMES = {inf: "Impossible", -inf: "-Infinity"}


def detach_subtree(root: int, parent: list[int], children: list[list[int]]) -> None:
    """Take every descendant of `root` out of the tree."""
    subtree = [root]
    for node in subtree:
        for child in children[node]:
            # A child that moved away is still listed: skipping it here is cheaper than removing it then.
            if parent[child] == node:
                parent[child] = DETACHED
                subtree.append(child)
        children[node].clear()


def mark_unbounded(start: int, graph: Graph, distance: list[float], parent: list[int]) -> None:
    """Put all that `start` reaches at minus infinity. Nothing improves on that, so each node is marked once."""
    reached = [start]
    for node in reached:
        if distance[node] != -inf:
            distance[node], parent[node] = -inf, DETACHED
            reached += [head for head, _ in graph[node]]


def distances_from(source: int, graph: Graph) -> list[float]:
    """Each node's distance: an exact integer, inf or -inf."""
    distance = [inf] * len(graph)
    parent = [DETACHED] * len(graph)
    children: list[list[int]] = [[] for _ in graph]
    waiting = [False] * len(graph)
    scanned_in = [0] * len(graph)
    distance[source], parent[source] = 0, len(graph)  # The root hangs from no real node.
    next_round = [source]
    round_number = 0
    while next_round:
        this_round, next_round = next_round, []
        round_number += 1
        for node in this_round:
            waiting[node] = False
            if parent[node] == DETACHED:
                continue  # A better distance is on its way, so passing this one on would be wasted work.
            scanned_in[node] = round_number
            here = distance[node]
            for head, weight in graph[node]:
                if here + weight < distance[head]:
                    if children[head]:
                        detach_subtree(head, parent, children)
                    if head == node or parent[node] == DETACHED:
                        mark_unbounded(node, graph, distance, parent)
                        break
                    distance[head] = here + weight
                    parent[head] = node
                    children[node].append(head)
                    if not waiting[head]:
                        waiting[head] = True
                        # One scan a round for each node: a long path is followed to its end at once, while a node
                        # that keeps improving waits, and passes on only its last distance.
                        (next_round if scanned_in[head] == round_number else this_round).append(head)
    return distance


def read_rows(lines: Iterator[str], count: int, shape: str) -> Iterator[list[int]]:
    """The next `count` lines, each with one integer for each name in `shape`."""
    size = len(shape.split())
    rows_read = 0
    for line in islice(lines, min(count, sys.maxsize)):
        try:
            row = list(map(int, line.split()))
        except ValueError:
            row = []
        if len(row) != size:
            raise ValueError(f"expected a line of integers '{shape}', found {line[:40]!r}")
        rows_read += 1
        yield row
    if rows_read < count:
        raise ValueError(f"the input is empty or cut short: expected a line '{shape}' (the last must be '0 0 0 0')")


def answer_cases(text: str) -> list[str]:
    """The lines to print."""
    if "\0" in text:
        raise ValueError("the input looks like UTF-16; save it as UTF-8")
    lines = filter(None, map(str.strip, text.splitlines()))
    output = []
    while any(header := next(read_rows(lines, 1, "n m q s"))):
        n, m, q, source = header
        if not 0 <= source < n <= MAX_NODES or m < 0 or q < 0:
            raise ValueError(f"the case '{n} {m} {q} {source}' needs 0 <= s < n <= {MAX_NODES} and no negative count")
        graph: Graph = [[] for _ in range(n)]
        for tail, head, weight in read_rows(lines, m, "u v w"):
            if not (0 <= tail < n and 0 <= head < n):
                raise ValueError(f"the edge '{tail} {head} {weight}' has a node outside 0..{n - 1}")
            graph[tail].append((head, weight))
        distance = distances_from(source, graph)
        for (target,) in read_rows(lines, q, "target"):
            if not 0 <= target < n:
                raise ValueError(f"the target {target} is outside 0..{n - 1}")
            output.append(f"{NAMES.get(distance[target], distance[target])}\n")
        output.append("\n")
    if any(lines):
        print("warning: ignored the data after '0 0 0 0'", file=sys.stderr)
    return output


def main() -> None:
    try:
        output = answer_cases(sys.stdin.buffer.read().decode("utf-8-sig", "replace"))
    except ValueError as error:
        print(f"error: {error}", file=sys.stderr)
        sys.exit(2)
    sys.stdout.write("".join(output))


if __name__ == "__main__":
    try:
        main()
    except BrokenPipeError:  # The reader has gone, as in `| head`.
        sys.stderr.close()  # Otherwise the flush at exit would complain.
