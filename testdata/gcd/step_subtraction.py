"""Euclid's algorithm as he gave it: take the smaller number from the larger until they are equal."""


def gcd(a: int, b: int) -> int:
    while a != b:
        if a > b:
            a -= b
        else:
            b -= a
    return a


if __name__ == "__main__":
    print(gcd(*map(int, input().split())))
