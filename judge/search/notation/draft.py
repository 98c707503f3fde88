"""A generator around a format's text, for a person to edit."""

from __future__ import annotations

from functools import lru_cache
from random import Random

from judge.search.notation.format import InputFormat
from judge.search.notation.generate import make, small_input
from judge.search.notation.parser import parse

_DRAFT = '''"""Makes random inputs. This is a draft: check the format against the statement."""

import random
import sys

from judge.search.notation.draft import random_input

FORMAT = """\\
{format}"""
SIZE = 8  # the largest count


def stress(rng):
    return random_input(FORMAT, rng, SIZE)


if __name__ == "__main__":
    print(stress(random.Random(int(sys.argv[1]))), end="")
'''


def draft(format: InputFormat) -> str:
    """Rules that the tests may keep by chance would hide bugs, so they are only named."""
    chance = [rule for rule in format.rules if rule.trust == "chance"]
    text = format.without(chance).text()
    text += "".join(f"# left out, as the tests may keep it by chance: {rule.text}\n" for rule in chance)
    return _DRAFT.format(format=text.replace("\\", "\\\\").replace('"""', '""\\"'))


_parsed = lru_cache(maxsize=4)(parse)


def random_input(text: str, rng: Random, size: int) -> str:
    """Drafts that users have saved call this."""
    format = _parsed(text)
    return (small_input(format, rng, size) or make(format, rng)).decode()
