from judge.reader import Reader


def validate(data: Reader) -> None:
    boards = 0
    while (header := data.tokens()) != ["0", "0"]:
        boards += 1
        data.require(len(header) == 2, "expected N M")
        n, m = data.number("n", header[0]), data.number("m", header[1])
        data.require(m <= n * n, "more holes than squares")
        for _ in range(m):
            data.require(max(data.row("coordinate", 2)) < n, "the hole is off the board")
    data.bound("boards", boards)
