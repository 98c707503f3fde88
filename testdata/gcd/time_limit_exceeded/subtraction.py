"""Subtracts where it could divide, which takes 10^9 steps on 10^9 and 1."""

a, b = map(int, input().split())
while a != b:
    a, b = max(a, b) - min(a, b), min(a, b)
print(a)
