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


def solve(n: int) -> str:
    return f"{fibonacci(n)}\n"


def read(text: str) -> tuple[int, bool]:
    words = iter(text.split())
    if (n := int(next(words))) < 0:
        raise ValueError("n is negative")
    return n, any(words)


def main() -> None:
    """Answer stdin. Every script ends with these same lines."""
    try:
        case, left_over = read(sys.stdin.buffer.read().decode("utf-8-sig"))
        sys.stdout.buffer.write(solve(case).encode())
        sys.stdout.flush()
        if left_over:
            print("warning: data is left over after the last case", file=sys.stderr)
    except (ValueError, StopIteration) as error:
        cause = str(error).replace("invalid literal for int() with base 10:", "not an integer:")
        cause = "the input is not UTF-8" if isinstance(error, UnicodeError) else cause[:200]
        print("error:", cause or "the input is empty or ends early", file=sys.stderr)
        sys.exit(2)
    except BrokenPipeError:  # As in `| head`. With stderr open, Python would complain at exit.
        sys.stderr.close()


if __name__ == "__main__":
    main()
