"""A cycle of negative weight in a directed graph.

Problem: Print NO, or YES and any negative cycle.
Judge: CSES 1197, Cycle Finding.
Approach: Bellman-Ford from all nodes at once, in the order of shortest_paths.py: in rounds, the largest drop first,
    and none whose path is out of date. An edge back up the tree of best paths closes a negative cycle.
Time: O(n m log m) at worst; a few scans of each node on an ordinary graph.
Memory: O(n + m) besides the heap.
"""

import sys
from heapq import heappop, heappush

# Annotations are quoted because even importing __future__ would show in the running time.

MAX_NODES = 5 * 10**6


def cut_subtree(root: int, children: "list[set[int]]") -> "list[int]":
    """The root and all below it, which are taken out of the tree."""
    nodes = [root]
    for node in nodes:
        nodes += children[node]
        children[node].clear()
    return nodes


def find_negative_cycle(n: int, edges: "list[int]") -> "list[int]":
    """The nodes of a negative cycle in order, or [] if there is none. The edges are flat: a, b, c, a, ..."""
    size = n + 1
    graph: list[list[tuple[int, int]]] = [[] for _ in range(size)]
    for tail, edge in zip(edges[::3], zip(edges[1::3], edges[2::3])):
        graph[tail].append(edge)
    distance, parent = [0] * size, [0] * size
    sent = [0] * size  # Each node's distance at its last scan.
    children: list[set[int]] = [set() for _ in graph]
    waiting = {tail for tail, weight in zip(edges[::3], edges[2::3]) if weight < 0}  # No other can improve on 0.
    while waiting:
        # An entry is minus the drop, then the node. As one integer it compares faster than as a pair.
        heap = sorted([(distance[node] - sent[node]) * size + node for node in waiting])
        scanned = set()  # With negative weights, scanning again at once could take exponential time.
        while heap:
            tail = heappop(heap) % size
            if tail in scanned or tail not in waiting:
                continue
            scanned.add(tail)
            waiting.remove(tail)
            here = sent[tail] = distance[tail]
            for head, weight in graph[tail]:
                if here + weight < distance[head]:
                    if children[head] or head == tail:
                        stale = cut_subtree(head, children)
                        if tail in stale:  # A path from `head` has come back to it, and gained.
                            return tree_path(head, tail, parent)
                        waiting.difference_update(stale)
                    children[parent[head]].discard(head)
                    children[tail].add(head)
                    distance[head], parent[head] = here + weight, tail
                    waiting.add(head)
                    heappush(heap, (here + weight - sent[head]) * size + head)
    return []


def tree_path(top: int, bottom: int, parent: "list[int]") -> "list[int]":
    upwards = [bottom]
    while upwards[-1] != top:
        upwards.append(parent[upwards[-1]])
    return upwards[::-1]


def solve(case: "tuple[int, list[int]]") -> str:
    cycle = find_negative_cycle(*case)
    if not cycle:
        return "NO\n"
    first = cycle.index(min(cycle))
    return f"YES\n{' '.join(map(str, cycle[first:] + cycle[: first + 1]))}\n"


def read(text: str) -> "tuple[tuple[int, list[int]], bool]":
    words = iter(text.split())
    n, m, rest = int(next(words)), int(next(words)), list(words)
    if not 1 <= n <= MAX_NODES or m < 0:
        raise ValueError(f"the first line '{n} {m}' needs 1 <= n <= {MAX_NODES} and m >= 0")
    if len(rest) != 3 * m:  # Only then do lines matter: one number too many would shift every later edge.
        for line in list(filter(str.strip, text.splitlines()))[1 : m + 1]:
            if len(line.split()) != 3:
                raise ValueError(f"expected a line 'a b c', not {line[:40]!r}")
    if len(rest) < 3 * m:
        raise ValueError(f"the input ends early, before edge {len(rest) // 3 + 1} of {m}")
    edges = list(map(int, rest[: 3 * m]))
    for node in {*edges[::3], *edges[1::3]}:
        if not 1 <= node <= n:
            raise ValueError(f"the node {node} is outside 1..{n}")
    return (n, edges), len(rest) > 3 * m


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
