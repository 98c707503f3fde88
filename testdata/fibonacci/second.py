"""F(n) is the top right entry of [[1, 1], [1, 0]] to the power n."""

Matrix = list[list[int]]


def multiply(left: Matrix, right: Matrix) -> Matrix:
    return [[sum(a * b for a, b in zip(row, column)) % (10**9 + 7) for column in zip(*right)] for row in left]


def power(matrix: Matrix, exponent: int) -> Matrix:
    if exponent == 0:
        return [[1, 0], [0, 1]]
    even_part = power(multiply(matrix, matrix), exponent // 2)
    return multiply(even_part, matrix) if exponent % 2 else even_part


print(power([[1, 1], [1, 0]], int(input()))[0][1])
