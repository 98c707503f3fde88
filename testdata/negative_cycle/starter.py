import sys


def negative_cycle(n: int, edges: list[tuple[int, int, int]]) -> list[int]:
    """Its nodes in order, each once; empty if there is none. Each edge is (from, to, weight)."""
    return []  # TODO


def main() -> None:
    numbers = map(int, sys.stdin.read().split())
    n, m = next(numbers), next(numbers)
    edges = [(next(numbers), next(numbers), next(numbers)) for _ in range(m)]
    cycle = negative_cycle(n, edges)
    print("YES" if cycle else "NO")
    if cycle:
        print(*cycle, cycle[0])


if __name__ == "__main__":
    main()
