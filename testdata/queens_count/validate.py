from judge.reader import Reader


def validate(data: Reader) -> None:
    data.integer("n")
    while not data.at_end:
        data.integer("n")
