from judge.reader import Reader


def validate(data: Reader) -> None:
    data.row("value", data.integer("n"))
