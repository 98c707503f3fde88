"""The table P(i, j), two moves at a time: the mover's best end, after the opponent's best reply. O(n^2)."""


def table(chip: list[int]) -> list[list[int]]:
    """P[i][j] is what the player to move gets from chips i to j."""
    n = len(chip)
    P = [[0] * n for _ in range(n)]
    for length in range(1, n + 1):
        for i in range(n - length + 1):
            j = i + length - 1
            if length <= 2:
                P[i][j] = max(chip[i], chip[j])
            else:
                take_left = chip[i] + min(P[i + 2][j], P[i + 1][j - 1])
                take_right = chip[j] + min(P[i + 1][j - 1], P[i][j - 2])
                P[i][j] = max(take_left, take_right)
    return P


def alice_total(chips: list[int]) -> int:
    return table(chips)[0][-1]


if __name__ == "__main__":
    input()
    print(alice_total(list(map(int, input().split()))))
