"""Fibonacci numbers, far beyond where counting up could reach.

Problem:  n, from 0 to 10^18. Print F(n) mod 10^9 + 7, where F(0) = 0 and F(1) = 1.
Judge:    CSES 1722 (Fibonacci Numbers), https://cses.fi/problemset/task/1722
Approach: Fast doubling: F(k) and F(k + 1) give F(2k) and F(2k + 1), so k grows into n a bit at a time.
Time:     O(log n)
Memory:   O(log n), for the bits of n
"""

from __future__ import annotations

import sys

MODULUS = 10**9 + 7


def fibonacci(n: int, modulus: int = MODULUS) -> int:
    """F(n) mod `modulus`, for n >= 0."""
    current, following = 0, 1  # F(k) and F(k + 1), where k is the bits of n read so far
    for bit in f"{n:b}":
        # Three products, where squaring a 2 x 2 matrix takes eight. Reducing at once keeps them small.
        even = current * (2 * following - current) % modulus  # F(2k)
        odd = (current * current + following * following) % modulus  # F(2k + 1)
        current, following = (odd, even + odd) if bit == "1" else (even, odd)
    return current


def integer(word: str) -> int:
    try:
        return int(word)
    except ValueError:
        raise ValueError(f"cannot read {word[:20]!r} as an integer") from None


def read_index(data: bytes) -> tuple[int, bool]:
    """n, and whether data is left over."""
    if b"\0" in data:
        raise ValueError("the input is UTF-16 or binary; save it as UTF-8")
    words = data.decode("utf-8-sig", "replace").split()
    if not words:
        raise ValueError("the input is empty")
    n = integer(words[0])
    if n < 0:
        raise ValueError("n is negative")
    return n, len(words) > 1


def main() -> None:
    try:
        n, left_over = read_index(sys.stdin.buffer.read())
    except ValueError as error:
        print(f"error: {error}", file=sys.stderr)
        sys.exit(2)
    print(fibonacci(n))
    if left_over:
        print("warning: data is left over after n", file=sys.stderr)


if __name__ == "__main__":
    main()
