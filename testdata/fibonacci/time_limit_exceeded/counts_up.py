"""Takes all n steps."""

current, following = 0, 1
for _ in range(int(input())):
    current, following = following, (current + following) % (10**9 + 7)
print(current)
