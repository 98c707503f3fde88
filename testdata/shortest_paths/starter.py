import sys
from math import inf


def distances(n: int, edges: list[tuple[int, int, int]], start: int) -> list[float]:
    """For each node a whole number, or inf if no route leads there, or -inf. Each edge is (from, to, weight)."""
    return [inf] * n  # TODO


def main() -> None:
    numbers = map(int, sys.stdin.read().split())
    while n := next(numbers):
        m, q, start = next(numbers), next(numbers), next(numbers)
        edges = [(next(numbers), next(numbers), next(numbers)) for _ in range(m)]
        found = distances(n, edges, start)
        for _ in range(q):
            distance = found[next(numbers)]
            print({inf: "Impossible", -inf: "-Infinity"}.get(distance, distance))
        print()


if __name__ == "__main__":
    main()
