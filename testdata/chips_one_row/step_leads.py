"""The table of leads, one move at a time: two terms a cell, where P(i, j) has four."""


def alice_total(chip: list[int]) -> int:
    n = len(chip)
    lead = [[0] * n for _ in range(n)]
    for i in reversed(range(n)):
        lead[i][i] = chip[i]
        for j in range(i + 1, n):
            lead[i][j] = max(chip[i] - lead[i + 1][j], chip[j] - lead[i][j - 1])
    return (sum(chip) + lead[0][-1]) // 2


if __name__ == "__main__":
    input()
    print(alice_total(list(map(int, input().split()))))
