import sys


def count_placements(n: int) -> tuple[int, int]:
    """All of them, and those that differ however the board is turned or mirrored."""
    return 0, 0  # TODO


def main() -> None:
    for word in sys.stdin.read().split():
        print(*count_placements(int(word)))


if __name__ == "__main__":
    main()
