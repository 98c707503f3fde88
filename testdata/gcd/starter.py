def greatest_common_divisor(a: int, b: int) -> int:
    return 0  # TODO


def main() -> None:
    a, b = map(int, input().split())
    print(greatest_common_divisor(a, b))


if __name__ == "__main__":
    main()
