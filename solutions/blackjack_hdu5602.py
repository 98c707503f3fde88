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
    wins = b"".join(dict.fromkeys(columns))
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


def solve(cards: "list[bytes]") -> str:
    if hasattr(gc, "freeze"):  # PyPy has none
        gc.freeze()  # The collections at exit then skip the interpreter's own objects, which shows in so short a run.
    return str(verdicts(cards), "ascii")


def read(text: str) -> "tuple[list[bytes], bool]":
    """The points of the cards, in one string for each of a deal's four places."""
    data = text.encode()
    start = data.find(b"\n") + 1
    if data[:start].strip().isdigit():
        count = int(data[:start])
        end = start + 5 * count
        # In tidy input each deal takes five bytes, so slices pick the cards out with no object made per deal.
        cards = [data[start + place : end : 5].translate(lookup_table(CARDS, POINTS)) for place in range(4)]
        if len(cards[3]) == count and not (any(0 in place for place in cards) or data[start + 4 : end : 5].strip()):
            return cards, bool(data[end:].strip())

    # Only untidy or bad input pays for a loop.
    words = iter(text.split())
    count, deals = int(next(words)), list(words)
    if not 0 <= count <= len(deals):
        raise ValueError("T is negative" if count < 0 else f"expected {count} deals, found {len(deals)}")
    for number, deal in enumerate(deals[:count], 1):
        if len(deal) != 4 or deal.encode().strip(CARDS):
            raise ValueError(f"deal {number} is {deal[:20]!r}, not four cards from A23456789TJQK")
    return read("\n".join([str(count), *deals, ""]))


def main() -> None:
    """Answer stdin. Every script ends with these same lines."""
    try:
        case, left_over = read(sys.stdin.buffer.read().decode("utf-8-sig"))
        sys.stdout.buffer.write(solve(case).encode())
        sys.stdout.flush()
        if left_over:
            print("warning: data is left over after the last case", file=sys.stderr)
    except (ValueError, StopIteration) as error:
        cause = str(error).replace("invalid literal for int() with base 10:", "not an integer:")
        cause = "the input is not UTF-8" if isinstance(error, UnicodeError) else cause[:200]
        print("error:", cause or "the input is empty or ends early", file=sys.stderr)
        sys.exit(2)
    except BrokenPipeError:  # As in `| head`. With stderr open, Python would complain at exit.
        sys.stderr.close()


if __name__ == "__main__":
    main()
