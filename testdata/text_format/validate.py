from judge.reader import Reader


def validate(data: Reader) -> None:
    while (header := data.line()) != "0":
        width = data.number("width", header)
        characters = 0
        while line := data.line():
            words = line.split()
            data.require(words and line.isascii() and line.isprintable(), "expected words of printable ASCII")
            data.require(max(map(len, words)) <= width, "a word is longer than the width")
            characters += sum(map(len, words))
        data.bound("characters", characters)
