from judge.reader import Reader


def validate(data: Reader) -> None:
    data.integer("width")
    words = size = 0
    while not data.at_end:
        line = data.line().encode()
        words += len(line.split())
        size += len(line) + 1
    data.bound("words", words)
    data.bound("text_bytes", size)
