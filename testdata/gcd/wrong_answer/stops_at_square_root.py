"""Tries divisors up to the square root, as a primality test would, and forgets their larger partners."""

from math import isqrt

a, b = map(int, input().split())
print(max(divisor for divisor in range(1, isqrt(min(a, b)) + 1) if a % divisor == b % divisor == 0))
