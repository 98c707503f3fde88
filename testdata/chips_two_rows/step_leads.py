"""The O(n^4) table over what remains of both rows."""

import sys


def alice_total(top: list[int], bottom: list[int]) -> int:
    n = len(top)
    size = range(n + 1)
    # lead[i][j][k][m]: the mover's lead on top[i:j] and bottom[k:m]
    lead = [[[[0] * (n + 1) for _ in size] for _ in size] for _ in size]
    intervals = [(start, start + length) for length in size for start in range(n - length + 1)]
    for i, j in intervals:
        here = lead[i][j]
        for k, m in intervals:
            moves: list[int] = []
            if i < j:
                moves += top[i] - lead[i + 1][j][k][m], top[j - 1] - lead[i][j - 1][k][m]
            if k < m:
                moves += bottom[k] - here[k + 1][m], bottom[m - 1] - here[k][m - 1]
            if moves:
                here[k][m] = max(moves)
    return (sum(top) + sum(bottom) + lead[0][n][0][n]) // 2


def main() -> None:
    numbers = map(int, sys.stdin.read().split())
    for _ in range(next(numbers)):
        n = next(numbers)
        top, bottom = ([next(numbers) for _ in range(n)] for _ in range(2))
        print(alice_total(top, bottom))


if __name__ == "__main__":
    main()
