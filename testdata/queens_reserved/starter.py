def count_placements(board: list[str]) -> int:
    """board[row][column] is "." for a free square, and "*" for a reserved one."""
    return 0  # TODO


def main() -> None:
    board = [input() for _ in range(8)]
    print(count_placements(board))


if __name__ == "__main__":
    main()
