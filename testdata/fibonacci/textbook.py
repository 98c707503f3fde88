"""The table F[0], F[1], ..., F[n], filled bottom-up. O(n) time and space."""

MODULUS = 10**9 + 7


def fibonacci(n: int) -> int:
    F = [0, 1]
    for k in range(2, n + 1):
        F.append((F[k - 1] + F[k - 2]) % MODULUS)
    return F[n]


if __name__ == "__main__":
    print(fibonacci(int(input())))
