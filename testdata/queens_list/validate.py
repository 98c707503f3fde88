from judge.reader import Reader


def validate(data: Reader) -> None:
    n, k = data.integers("n", "k")
    if k > 1:
        data.bound("n_with_several", n)
