from judge.reader import Reader


def validate(data: Reader) -> None:
    for _ in range(data.integer("T")):
        n = data.integer("n")
        data.row("value", n)
        data.row("value", n)
