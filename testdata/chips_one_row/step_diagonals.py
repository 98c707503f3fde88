"""The interval table as usually written in O(n) memory: a list comprehension per diagonal."""

from itertools import accumulate


def alice_total(chips: list[int]) -> int:
    sums = [0, *accumulate(chips)]
    best = chips  # best[i]: the mover's total from chips[i : i + length]
    for length in range(2, len(chips) + 1):
        best = [end - start - (a if a < b else b) for start, end, a, b in zip(sums, sums[length:], best, best[1:])]
    return best[0]


if __name__ == "__main__":
    input()
    print(alice_total(list(map(int, input().split()))))
