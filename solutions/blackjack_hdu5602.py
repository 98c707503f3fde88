"""Blackjack with all cards face up: does the player win more often than not?

Problem:  T, then T deals such as TTT9: the player's two cards, then the banker's. Print YES or NO for each.
Judge:    HDU 5602 (Black Jack), https://acm.hdu.edu.cn/showproblem.php?pid=5602
Approach: A table of winning chances by the two totals, filled from 21 down. The deals are then looked up all at once,
          a byte each, by slicing, bytes.translate and big-integer addition: no Python step runs per deal.
Time:     O(T)
Memory:   O(T)
"""

import gc
import sys

# Annotations are quoted because even importing __future__ would show in the running time.

CARDS = b"Aa23456789TJQKtjqk"
POINTS = [1, *range(1, 10)] + [10] * 8
TOTALS = range(2, 21)  # of two cards


def winning_chances(banker: int) -> "list[float]":
    """The player's chance against this banker's total, indexed by the player's total."""
    # The banker draws until level with the player, and stops[t] is the chance of ending on t. One more point for the
    # player only makes the banker draw from one more total, so one pass replaces a table for each player's total.
    stops = [0.0] * 32
    stops[banker] = 1.0
    stand = [0.0] * 22
    for total in range(banker, 21):
        share = stops[total] / 13
        for card in range(1, 10):
            stops[total + card] += share
        stops[total + 10] += 4 * share
        stand[total + 1] = sum(stops[22:])

    best = [0.0] * 32  # over 21 has lost
    for total in range(21, 1, -1):
        hit = (sum(best[total + 1 : total + 10]) + 4 * best[total + 10]) / 13
        best[total] = max(stand[total], hit)
    return best


def lookup_table(keys: "bytes | range", values: "bytes | list[int]") -> bytes:
    """A table for bytes.translate, which looks up a whole string in one C loop. Other bytes become 0."""
    table = bytearray(256)
    for key, value in zip(keys, values):
        table[key] = value
    return bytes(table)


def lanes(values: bytes) -> int:
    """The bytes as one big integer. Adding two such adds them byte to byte, as long as no sum passes 255."""
    return int.from_bytes(values, "little")


def verdicts(cards: "list[bytes]") -> bytearray:
    """The output, given the points of every deal's first card, of every deal's second card, and so on."""
    columns = [bytes([chance > 0.5 for chance in winning_chances(banker)[2:21]]) for banker in TOTALS]
    # 19 * 19 pairs of totals do not fit in a byte, but the banker's totals have only a few distinct columns of answers.
    wins = b"".join(set(columns))
    column_starts = lookup_table(TOTALS, [wins.index(column) for column in columns])
    count = len(cards[0])
    bankers = (lanes(cards[2]) + lanes(cards[3])).to_bytes(count, "little")
    cells = (lanes(bankers.translate(column_starts)) + lanes(cards[0]) + lanes(cards[1])).to_bytes(count, "little")

    # Lines padded to one length can be written by slice, a letter at a time, which beats joining T strings.
    output = bytearray(b"...\n") * count
    for place, no_or_yes in enumerate((b"NY", b"OE", b".S")):
        letters = wins.translate(lookup_table(range(2), no_or_yes))
        output[place::4] = cells.translate(lookup_table(range(2, 256), letters))  # the least total is 2
    return output.translate(None, b".")


def tidy(data: bytes) -> bytes:
    """The input with one word to a line. Only untidy or bad input pays for this loop."""
    if b"\0" in data:
        raise ValueError("the input is UTF-16 or binary; save it as UTF-8")
    words = data.lstrip(b"\xef\xbb\xbf").split()
    if not words or not words[0].isdigit():
        raise ValueError("the input must start with the number of deals" if words else "the input is empty")
    count = int(words[0])
    if len(words) <= count:
        raise ValueError(f"expected {count} deals, found {len(words) - 1}")
    for number, deal in enumerate(words[1 : count + 1], 1):
        if len(deal) != 4 or deal.strip(CARDS):
            raise ValueError(f"deal {number} is {repr(deal[:20])[1:]}, not four cards from A23456789TJQK")
    return b"\n".join(words) + b"\n"


def read_cards(data: bytes) -> "tuple[list[bytes], bool]":
    """The points of the cards, in one string for each of a deal's four places, and whether data is left over."""
    start = data.find(b"\n") + 1
    if data[:start].strip().isdigit():
        count = int(data[:start])
        end = start + 5 * count
        # In tidy input each deal takes five bytes, so slices pick the cards out with no object made per deal.
        points = lookup_table(CARDS, POINTS)
        cards = [data[start + place : end : 5].translate(points) for place in range(4)]
        if len(cards[3]) == count and not (any(0 in place for place in cards) or data[start + 4 : end : 5].strip()):
            return cards, bool(data[end:].strip())
    return read_cards(tidy(data))


def main() -> None:
    if hasattr(gc, "freeze"):  # PyPy has none
        gc.freeze()  # The collections at exit then skip the interpreter's own objects, which shows in so short a run.
    try:
        cards, left_over = read_cards(sys.stdin.buffer.read())
    except ValueError as error:
        print(f"error: {error}", file=sys.stderr)
        sys.exit(2)
    sys.stdout.buffer.write(verdicts(cards))
    if left_over:
        print("warning: data is left over after the last deal", file=sys.stderr)


if __name__ == "__main__":
    try:
        main()
    except BrokenPipeError:  # The reader has gone, as in `| head`.
        sys.stderr.close()  # Otherwise the flush at exit would complain.
