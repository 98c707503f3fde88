"""The views of blackjack_strategy, and the effects of removal as bars."""

from collections.abc import Iterator

from solutions import blackjack_shoe as solution
from testdata.blackjack_strategy import explain as views

read = solution.read


def settings(rules: solution.Rules) -> dict[str, object]:
    others = rules._asdict()
    decks, shoe = others.pop("decks"), ",".join(map(str, others.pop("shoe")))
    return ({"shoe": shoe} if shoe else {"decks": decks}) | others


def show_removal(changes: list[float]) -> Iterator[object]:
    yield "The change in the player's edge when one card leaves the shoe:"
    largest = max(*map(abs, changes), 1e-9)
    rows: list[list[object]] = []
    for name, change in zip(solution.NAMES.values(), changes):
        bar = ("+" if change > 0 else "-") * round(20 * abs(change) / largest)
        rows.append([name, views.percent(change, "+"), (bar, "green" if change > 0 else "red")])
    yield rows


def explain(queries: list[solution.Query]) -> Iterator[object]:
    shown = None
    values: dict[solution.Query, dict[str, float]] = {}
    for query in queries:  # One at a time, so that no work goes into what is not shown.
        if shown:
            yield ""
        if query.rules != shown:
            yield from views.show_rules(settings(query.rules))
            shown = query.rules
        values |= solution.evaluate(set(solution.parts(query)) - values.keys())
        if query.kind == "chart":
            yield from views.show_chart(solution.chart(query.rules, values))
        elif query.kind == "edge":
            yield from views.show_edge(solution.edge(query.rules, values))
        elif query.kind == "removal":
            yield from show_removal(solution.removal(query.rules, values))
        elif query.kind == "dealer":
            yield from views.show_dealer(query.up, values[query])
        else:
            name = views.hand_name(query.hand)
            yield from views.show_hand(name, query.up, values[query], solution.best_action(values[query]))
