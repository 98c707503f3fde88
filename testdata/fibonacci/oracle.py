"""Apply the recurrence n times."""

import sys

n = int(input())
if n > 10**7:
    sys.exit(3)
current, following = 0, 1
for _ in range(n):
    current, following = following, (current + following) % (10**9 + 7)
print(current)
