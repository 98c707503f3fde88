from judge.reader import Reader


def validate(data: Reader) -> None:
    chips = 0
    for _ in range(data.integer("k")):
        tokens = data.tokens()
        data.require(tokens, "a row needs its length")
        length = data.number("length", tokens[0])
        data.require(length == len(tokens) - 1, f"expected {length} values, found {len(tokens) - 1}")
        for token in tokens[1:]:
            data.number("value", token)
        chips += length
    data.bound("chips", chips)
