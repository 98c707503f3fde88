"""The definition, as it stands. Exponential time."""

MODULUS = 10**9 + 7


def F(k: int) -> int:
    if k < 2:
        return k
    return (F(k - 1) + F(k - 2)) % MODULUS


if __name__ == "__main__":
    print(F(int(input())))
