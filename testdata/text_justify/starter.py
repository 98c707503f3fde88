import sys


def best_layout(words: list[str], width: int) -> tuple[int, list[list[str]]]:
    """The least cost, and the words of each line. No word is longer than the width."""
    return 0, [[word] for word in words]  # TODO


def stretched(words: list[str], width: int) -> str:
    """One line, with its wider gaps on the left."""
    if len(words) == 1:
        return words[0]
    gaps = len(words) - 1
    spaces, extra = divmod(width - sum(map(len, words)), gaps)
    widths = [spaces + 1] * extra + [spaces] * (gaps - extra)
    return "".join(word + " " * gap for word, gap in zip(words, widths)) + words[-1]


def main() -> None:
    first, *rest = sys.stdin.buffer.read().split()  # as bytes, so that only ASCII white space splits
    width, words = int(first), [word.decode() for word in rest]
    if any(len(word) > width for word in words):
        print("IMPOSSIBLE")
        return
    cost, lines = best_layout(words, width)
    print(cost)
    for line in lines:
        print(stretched(line, width))


if __name__ == "__main__":
    main()
