def first_placements(n: int, k: int) -> list[list[int]]:
    """Up to k of them, in order. Each lists its queens' columns, numbered from 1."""
    return []  # TODO


def main() -> None:
    n, k = map(int, input().split())
    placements = first_placements(n, k)
    for placement in placements:
        print(*placement)
    if not placements:
        print("NONE")


if __name__ == "__main__":
    main()
