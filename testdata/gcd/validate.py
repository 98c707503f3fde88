from judge.reader import Reader


def validate(data: Reader) -> None:
    data.integers("a", "b")
