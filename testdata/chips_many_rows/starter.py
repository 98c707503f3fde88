def totals(rows: list[list[int]]) -> tuple[int, int]:
    """Alice's and Bob's."""
    return 0, 0  # TODO


def main() -> None:
    rows = [list(map(int, input().split()[1:])) for _ in range(int(input()))]
    print(*totals(rows))


if __name__ == "__main__":
    main()
