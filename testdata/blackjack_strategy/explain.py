"""The chart in colour, and each other answer in words. blackjack_shoe shows its answers the same way."""

from collections.abc import Iterator

from solutions import blackjack_strategy as solution

read = solution.read

COLOURS = {"S": "yellow", "H": "red", "D": "green", "P": "cyan", "R": "magenta", "-": "dim"}
MEANINGS = {letter: action for action, letter in solution.LETTERS.items()} | {"-": "never played"}
NAMES = dict(zip(solution.RANKS, "A23456789T"))


def percent(share: float, sign: str = "") -> str:
    return f"{round(100 * share, 4) + 0.0:{sign}8.4f}%"


def show_rules(settings: dict[str, object]) -> Iterator[object]:
    yield "Rules: " + " ".join(f"{key}={choice}" for key, choice in settings.items())
    yield ""


def show_chart(chart: str) -> Iterator[object]:
    header, *rows = map(str.split, chart.splitlines())
    yield "The best first play, by the player's hand and the dealer's upcard:"
    table: list[list[object]] = [[("T" if name == "10" else name, "bold") for name in header]]
    yield table + [[name, *((letter, COLOURS[letter]) for letter in letters)] for name, *letters in rows]
    used = {letter for _, *letters in rows for letter in letters}
    yield [[(f"{letter} {MEANINGS[letter]}", colour) for letter, colour in COLOURS.items() if letter in used]]


def show_dealer(up: int, results: dict[str, float]) -> Iterator[object]:
    yield f"The dealer shows {NAMES[up]} and ends on:"
    yield [
        [result, percent(chance), ("█" * round(50 * chance), "green" if result == "bust" else "red")]
        for result, chance in results.items()
    ]


def hand_name(hand: tuple[int, ...]) -> str:
    points = solution.total(sum(hand), 1 in hand)
    kind = "a natural" if hand == solution.NATURAL else f"{'soft' if points > sum(hand) else 'hard'} {points}"
    return f"{' '.join(NAMES[rank] for rank in hand)} ({kind})"


def show_hand(name: str, up: int, values: dict[str, float], best: str) -> Iterator[object]:
    yield f"{name} against {NAMES[up]}: {best}. Gain on a bet of 1:"
    yield [
        [
            (action, COLOURS[solution.LETTERS[action]]),
            f"{round(value, 6) + 0.0:+.6f}",
            ("best", "bold") if action == best else (f"{abs(values[best] - value):.6f} worse", "dim"),
        ]
        for action, value in values.items()
    ]


def show_edge(edge: float, play: str = "With best play") -> Iterator[object]:
    share = percent(abs(edge)).strip()
    yield f"{play} the player {'loses' if edge < 0 else 'wins'} {share} of the first bet, on average."


def show_fixed_rule(rules: solution.Rules, limit: int) -> Iterator[object]:
    edge = solution.edge(rules, limit)
    yield from show_edge(edge, f"Hitting below {limit},")
    yield f"That is {percent(solution.edge(rules) - edge).strip()} of the bet worse than best play."


def explain(lines: list[str]) -> Iterator[object]:
    shown = None
    for rules, kind, words, answer in list(solution.answered(lines)):  # Bad input is refused first.
        if shown:
            yield ""
        if rules != shown:
            yield from show_rules(rules._asdict())
            shown = rules
        if kind == "chart":
            yield from show_chart(answer)
        elif kind == "edge" and words:
            yield from show_fixed_rule(rules, int(words[1]))
        elif kind == "edge":
            yield from show_edge(solution.edge(rules))
        elif kind == "dealer":
            up = solution.read_card(words[0])
            yield from show_dealer(up, solution.dealer_results(rules.soft17, up, up == 1, True))
        else:
            *cards, _, upcard = words
            up = solution.read_card(upcard)
            values = solution.hand_values(rules, up, cards)
            if cards[0] in solution.TOTALS:
                name = " ".join(cards).capitalize()
            else:
                name = hand_name(tuple(sorted(map(solution.read_card, cards))))
            yield from show_hand(name, up, values, solution.best_action(values))
