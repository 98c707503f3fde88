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


def solve(pair: tuple[int, int]) -> str:
    return f"{gcd(*pair)}\n"


def read(text: str) -> tuple[tuple[int, int], bool]:
    words = iter(text.split())
    return (int(next(words)), int(next(words))), any(words)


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
