"""The n-th power of the matrix [[1, 1], [1, 0]], by repeated squaring."""

MODULUS = 10**9 + 7

Matrix = list[list[int]]


def multiply(left: Matrix, right: Matrix) -> Matrix:
    return [[(row[0] * right[0][j] + row[1] * right[1][j]) % MODULUS for j in range(2)] for row in left]


n = int(input())
power, square = [[1, 0], [0, 1]], [[1, 1], [1, 0]]
while n:
    if n % 2:
        power = multiply(power, square)
    square = multiply(square, square)
    n //= 2
print(power[0][1])
