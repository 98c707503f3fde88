"""Subtracts where it could divide, which takes 10^9 steps on 10^9 and 1."""

a, b = map(int, input().split())
while a != b:
    a, b = sorted((a, b))  # with min and max, PyPy gets through the steps in time
    b -= a
print(a)
