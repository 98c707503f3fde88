"""Euclid's algorithm in its recursive form."""


def gcd(a: int, b: int) -> int:
    return gcd(b, a % b) if b else a


if __name__ == "__main__":
    print(gcd(*map(int, input().split())))
