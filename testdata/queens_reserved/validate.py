from judge.reader import Reader


def validate(data: Reader) -> None:
    reserved = 0
    for _ in range(8):
        row = data.line()
        data.require(len(row) == 8 and set(row) <= set(".*"), "expected eight squares, each . or *")
        reserved += row.count("*")
    data.bound("reserved", reserved)
