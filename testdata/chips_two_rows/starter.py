def alice_total(top: list[int], bottom: list[int]) -> int:
    return 0  # TODO


def main() -> None:
    for _ in range(int(input())):
        input()  # the length of each row
        top = list(map(int, input().split()))
        bottom = list(map(int, input().split()))
        print(alice_total(top, bottom))


if __name__ == "__main__":
    main()
