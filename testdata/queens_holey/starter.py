import sys


def count_placements(n: int, holes: set[tuple[int, int]]) -> int:
    """Each hole is (row, column)."""
    return 0  # TODO


def main() -> None:
    numbers = map(int, sys.stdin.read().split())
    while n := next(numbers):
        m = next(numbers)
        holes = {(next(numbers), next(numbers)) for _ in range(m)}
        print(count_placements(n, holes))


if __name__ == "__main__":
    main()
