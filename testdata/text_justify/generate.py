"""Inputs for text_justify. Long texts repeat a few sentences, so that their answers compress well."""

from __future__ import annotations

from random import Random
from string import ascii_lowercase

WORD_COUNT = 100_000
MAX_BYTES = 8 << 20


def as_input(width: int, words: list[str]) -> str:
    return f"{width}\n" + "".join(" ".join(words[start : start + 10]) + "\n" for start in range(0, len(words), 10))


def prose(rng: Random, width: int, count: int = WORD_COUNT) -> str:
    """Words of 1 to 9 letters, which average 5 as English does. One seed gives the same text at every width."""
    vocabulary = [ascii_lowercase[:length] for length in range(1, 10)]
    sentences = [rng.sample(vocabulary, len(vocabulary)) for _ in range(6)]
    words: list[str] = []
    while len(words) < count:
        words += rng.choice(sentences)
    return as_input(width, words[:count])


def largest_text(rng: Random, width: int) -> str:
    """Both size bounds at once, in characters of one to four bytes."""
    vocabulary = ["a" * 12, "é" * 30, "語" * 33, "🙂" * 24, "z" * 140]
    sentences = [rng.sample(vocabulary, len(vocabulary)) for _ in range(3)]
    words = [word for _ in range(WORD_COUNT // len(vocabulary)) for word in rng.choice(sentences)]
    words[rng.randrange(WORD_COUNT)] += "a" * (MAX_BYTES - sum(len(word.encode()) + 1 for word in words))
    return as_input(width, words)


def huge_slack(rng: Random, width: int, count: int) -> str:
    """No two words share a line and half of them are short, so the cost is far past the precision of a float."""
    lengths = [rng.randint(100, 200) if index % 2 == 0 else width - rng.randint(0, 99) for index in range(count)]
    return as_input(width, ["x" * length for length in lengths])


def stress(rng: Random) -> str:
    width = rng.randint(1, 30)
    longest = rng.randint(1, width + 1)
    return as_input(width, [rng.choice("aé🙂") * rng.randint(1, longest) for _ in range(rng.randint(0, 12))])
