"""The greatest common divisor, by Euclid's algorithm.

Problem:  a and b, each from 1 to 10^9. Print their greatest common divisor.
Judge:    Aizu ALDS1_1_B (Greatest Common Divisor), https://onlinejudge.u-aizu.ac.jp/problems/ALDS1_1_B
Approach: (a, b) and (b, a mod b) have the same common divisors, and gcd(a, 0) = a.
Time:     O(log min(a, b))
Memory:   O(1)
"""

from __future__ import annotations

import sys


def gcd(a: int, b: int) -> int:
    """The greatest common divisor, which is never negative; gcd(0, 0) is 0."""
    # A loop spares the recursive form's call per step, and has no depth to run out of.
    while b:
        a, b = b, a % b
    return abs(a)


def integer(word: str) -> int:
    try:
        return int(word)
    except ValueError:
        raise ValueError(f"cannot read {word[:20]!r} as an integer") from None


def read_pair(data: bytes) -> tuple[int, int, bool]:
    """a, b, and whether data is left over."""
    if b"\0" in data:
        raise ValueError("the input is UTF-16 or binary; save it as UTF-8")
    words = data.decode("utf-8-sig", "replace").split()
    if len(words) < 2:
        raise ValueError(f"expected two integers, found only {words[0][:30]!r}" if words else "the input is empty")
    return integer(words[0]), integer(words[1]), len(words) > 2


def main() -> None:
    try:
        a, b, left_over = read_pair(sys.stdin.buffer.read())
    except ValueError as error:
        print(f"error: {error}", file=sys.stderr)
        sys.exit(2)
    print(gcd(a, b))
    if left_over:
        print("warning: data is left over after a and b", file=sys.stderr)


if __name__ == "__main__":
    main()
