"""The definition, with each F(k) written down the first time that it is worked out. O(n) time and space."""

import sys

MODULUS = 10**9 + 7
memo = {0: 0, 1: 1}


def F(k: int) -> int:
    if k not in memo:
        memo[k] = (F(k - 1) + F(k - 2)) % MODULUS
    return memo[k]


if __name__ == "__main__":
    n = int(input())
    sys.setrecursionlimit(n + 1000)  # F(n) waits for F(n - 1), which waits for F(n - 2), and so on.
    print(F(n))
