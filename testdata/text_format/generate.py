"""Inputs for text_format."""

from __future__ import annotations

from random import Random

MAX_CHARACTERS = 10_000


def paragraph(width: int, lengths: list[int], letter: str = "x") -> str:
    words = [letter * length for length in lengths]
    return f"{width}\n" + "".join(" ".join(words[start : start + 8]) + "\n" for start in range(0, len(words), 8)) + "\n"


def full_paragraphs(rng: Random, widths: list[int], lengths: list[int]) -> str:
    """For each width, a paragraph of the greatest size, with word lengths drawn from `lengths`."""
    text = ""
    for width in widths:
        chosen = []
        room = MAX_CHARACTERS
        while room:
            chosen.append(min(rng.choice(lengths), width, room))
            room -= chosen[-1]
        text += paragraph(width, chosen)
    return text + "0\n"


def endless_ties(rng: Random, widths: list[int]) -> str:
    """An odd number of words, two to a line: the lone word may go anywhere, and no gap ever tells the layouts apart."""
    lengths = [(width - 1) // 2 for width in widths]
    texts = [paragraph(width, [size] * ((MAX_CHARACTERS // size - 1) | 1)) for width, size in zip(widths, lengths)]
    return "".join(texts) + "0\n"


def short_paragraphs(rng: Random, count: int) -> str:
    """Narrow paragraphs of few word lengths, in which ties and lone words are common."""
    text = ""
    for _ in range(count):
        width = rng.randint(1, rng.choice([12, 30, 80]))
        lengths = [rng.randint(1, width), rng.randint(1, (width + 1) // 2), rng.randint(1, (width + 1) // 2)]
        text += paragraph(width, [rng.choice(lengths) for _ in range(rng.randint(1, 11))], rng.choice("x0"))
    return text + "0\n"


def close_call(rng: Random) -> str:
    """Four words, for which two lines of two cost about as much as a lone word and a line of three."""
    width = rng.randint(26, 50)
    for _ in range(300):
        a, b, c, d = lengths = [rng.randint(1, width // 2) for _ in range(4)]
        pairs = (width - a - b - 1) ** 2 + (width - c - d - 1) ** 2
        slack = width - b - c - max(a, d) - 2
        if slack >= 0 and abs(500 + slack * slack // 2 - pairs) <= 2:
            break
    return paragraph(width, lengths) + "0\n"


def long_ends(rng: Random) -> str:
    """Short words between two long ones of one length, so that a lone word first may tie with a lone word last."""
    text = ""
    for _ in range(8):
        count, short = rng.randint(3, 5), rng.randint(1, 12)
        middle = [short + rng.randint(0, 1) for _ in range(count)]
        width = sum(middle) + count - 1 + rng.randint(0, 5)
        end = max(1, width - short - rng.randint(2, 6))
        text += paragraph(width, [end, *middle, end])
    return text + "0\n"


def stress(rng: Random) -> str:
    return short_paragraphs(rng, rng.randint(1, 3)) if rng.randint(0, 2) else rng.choice([close_call, long_ends])(rng)
