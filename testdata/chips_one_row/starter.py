def alice_total(chips: list[int]) -> int:
    return 0  # TODO


def main() -> None:
    input()  # the number of chips
    chips = list(map(int, input().split()))
    print(alice_total(chips))


if __name__ == "__main__":
    main()
