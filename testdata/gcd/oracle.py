"""List the divisors of a by trial, and keep the greatest that divides b."""

from math import isqrt

a, b = map(int, input().split())
small_divisors = [divisor for divisor in range(1, isqrt(a) + 1) if a % divisor == 0]
divisors = small_divisors + [a // divisor for divisor in small_divisors]
print(max(divisor for divisor in divisors if b % divisor == 0))
