"""Accepts any correctly padded layout that has the least cost."""

from __future__ import annotations


def split_words(text: str) -> list[str]:
    return [word.decode() for word in text.encode().split()]  # Only ASCII white space parts words.


def split_lines(text: str) -> list[str]:
    return [line.rstrip(" \t\r") for line in text.rstrip(" \t\r\n").split("\n")]


def padded(words: list[str], width: int) -> str:
    spaces, gap_count = width - sum(map(len, words)), len(words) - 1
    gaps = [" " * ((spaces + index) // gap_count) for index in reversed(range(gap_count))]
    return "".join(word + gap for word, gap in zip(words, [*gaps, ""]))


def check(input_text: str, output: str, answer: str) -> str | None:
    first, *words = split_words(input_text.removeprefix("\ufeff"))
    width = int(first)
    claim, *lines = split_lines(output)
    least = split_lines(answer)[0]
    if any(len(word) > width for word in words):
        return None if claim == "IMPOSSIBLE" and not lines else "expected only IMPOSSIBLE: a word is too long"
    if not (claim.isascii() and claim.isdigit()):
        return f"line 1: expected the cost {least}, found {claim[:40]!r}"

    placed = cost = 0
    for number, line in enumerate(lines, 2):
        row = split_words(line)
        if not row or row != words[placed : placed + len(row)]:
            return f"line {number}: these are not the next words of the text"
        slack = width - len(" ".join(row))
        if slack < 0:
            return f"line {number}: the words do not fit in {width}"
        if line != padded(row, width):
            return f"line {number}: not padded to {width} with even gaps, the wider ones on the left"
        placed += len(row)
        cost += slack**3
    if placed < len(words):
        return f"the layout has only {placed} of the {len(words)} words"
    if claim != str(cost):
        return f"the layout costs {cost}, not {claim[:40]}"
    if cost < int(least):
        raise ValueError(f"the output costs {cost}, less than the answer's {least}")
    return None if cost == int(least) else f"the layout costs {cost}, but {least} is possible"
