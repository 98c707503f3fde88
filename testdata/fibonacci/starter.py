MODULUS = 10**9 + 7


def fibonacci(n: int) -> int:
    """F(n) modulo MODULUS."""
    return 0  # TODO


def main() -> None:
    print(fibonacci(int(input())))


if __name__ == "__main__":
    main()
