"""Moves that make an input shorter."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Sequence
from functools import partial
from itertools import pairwise, product
from math import prod
from random import Random

from judge.search.inputs.format import Format
from judge.search.inputs.layout import Case
from judge.search.inputs.parts import Lists
from judge.search.inputs.rules.graphs import Components, Graph
from judge.search.shrinking.attempts import Attempts

_MOST_PAIRS = 60
_SLOW_SECONDS = 0.7


def _drop_runs(attempts: Attempts, total: Callable[[], int], try_keeping: Callable[[list[int]], bool]) -> None:
    """Try to drop ever shorter runs of members, from half of them down to one."""
    run = total() // 2 or 1
    while run and run * attempts.most_runs >= total():
        end = total()
        while end > 0:
            start = max(0, end - run)
            try_keeping([*range(start), *range(end, total())])
            end = min(start, total())
        run = min(run // 2 + (run == 3), total())


def drop_cases(attempts: Attempts) -> None:
    if len(attempts.cases) > 1:
        _drop_runs(
            attempts,
            lambda: len(attempts.cases),
            lambda kept: attempts.offer_cases([attempts.cases[place] for place in kept]),
        )


def _own_first(format: Format) -> list[str]:
    """Queries and edges go before what they point at, so that most of that is then unused."""
    return sorted(format.sizes, key=lambda count: bool(format.pointers(count)))


def _used(format: Format, case: Case, count: str) -> list[int]:
    """The members of a count that some value names, with the first and the last."""
    total = case.number(count)
    named = {value - rule.first for rule in format.pointers(count) for value in case[rule.name]}
    return sorted(member for member in named | {0, total - 1} if 0 <= member < total)


def _keep(attempts: Attempts, place: int, count: str, kept: Sequence[int]) -> bool:
    format, case = attempts.format, attempts.cases[place]
    if not kept and format.bounds(case, count)[0] > 0:
        return False
    can_drop = any(case.row_count(rule.name) not in ("", count) for rule in format.pointers(count))
    ways = (True, False) if can_drop else (False,)
    return any(attempts.offer(place, format.cut(case, count, kept, drop)) for drop in ways)


def drop_members(attempts: Attempts, place: int) -> None:
    for count in _own_first(attempts.format):
        if attempts.format.pointers(count):
            _keep(attempts, place, count, _used(attempts.format, attempts.cases[place], count))
        total = partial(_total, attempts, place, count)
        _drop_runs(attempts, total, partial(_keep, attempts, place, count))


def _total(attempts: Attempts, place: int, count: str) -> int:
    return attempts.cases[place].number(count)


def drop_list_values(attempts: Attempts, place: int) -> None:
    def keep(part: Lists, kept: list[int]) -> bool:
        case = attempts.cases[place].copy()
        name = part.names[1]
        owners, rows = part.rows_of(case, name), part.rows(case)
        shorter: list[list[object]] = [[] for _ in rows]
        for position in kept:
            shorter[owners[position]].append(case[name][position])
        part.set_rows(case, shorter)
        return attempts.offer(place, case)

    def total(part: Lists) -> int:
        return len(attempts.cases[place][part.names[1]])

    for part in attempts.format.layout.parts:
        if isinstance(part, Lists):
            _drop_runs(attempts, partial(total, part), partial(keep, part))


def contract_edges(attempts: Attempts, place: int) -> None:
    """Merge the ends of some edges, which shortens a path or a cycle that must stay whole."""
    format = attempts.format

    def keep(graph: Graph, kept: list[int]) -> bool:
        case, components, stays = attempts.cases[place].copy(), Components(), set(kept)
        gone = [(row, edge) for row, edge in enumerate(graph.edges(case)) if row not in stays]
        for _, edge in gone:
            components.join(*edge)
        nodes = range(case.number(graph.count))
        if not gone:
            return False
        last = components.leader(nodes[-1])  # the last node is often the goal, so it stays last
        names = [nodes[-1] if (name := components.leader(node)) == last else name for node in nodes]
        for rule in format.pointers(graph.count):
            case[rule.name] = [names[v - rule.first] + rule.first if v >= rule.first else v for v in case[rule.name]]
        graph.drop(case, [row for row, _ in gone])
        return attempts.offer(place, format.cut(case, graph.count, sorted(set(names))))

    for graph in format.rules:
        if isinstance(graph, Graph) and {graph.name, graph.other} <= {p.name for p in format.pointers(graph.count)}:
            rows = attempts.cases[place].row_count(graph.name)
            if rows not in ("", graph.count):
                _drop_runs(attempts, partial(_total, attempts, place, rows), partial(keep, graph))


def drop_from_two_counts(attempts: Attempts, place: int) -> None:
    """Some failures need two lengths to stay in step, as a text and its pattern may."""
    for counts in pairwise(attempts.format.sizes):
        case = attempts.cases[place]
        totals = [case.number(count) for count in counts]
        if min(totals) > 1 and prod(totals) <= _MOST_PAIRS:
            for gone in product(*map(range, totals)):
                shorter = case
                for count, total, member in zip(counts, totals, gone):
                    shorter = attempts.format.cut(shorter, count, [*range(member), *range(member + 1, total)])
                if attempts.offer(place, shorter):
                    break


def try_pieces(attempts: Attempts, rng: Random) -> None:
    """Try small pieces of a large input before large ones, on which a reference may be slow."""
    total = len(attempts.cases)
    if total > 1:
        _grow(attempts, total, rng, lambda choose: attempts.offer_cases([attempts.cases[at] for at in choose(total)]))
        drop_cases(attempts)
    if len(attempts.cases) == 1 and attempts.format.sizes:
        largest = max(attempts.cases[0].number(count) for count in attempts.format.sizes)
        _grow(attempts, largest, rng, partial(_try_piece, attempts, rng))


Choice = Callable[[int], Sequence[int]]  # which to keep of so many members


def _try_piece(attempts: Attempts, rng: Random, choose: Choice) -> bool:
    format, case = attempts.format, attempts.cases[0]
    for count in _own_first(format):
        total = case.number(count)
        kept = choose(total)
        if len(kept) < total:
            if any(case.row_count(rule.name) not in ("", count) for rule in format.pointers(count)):
                # Keep all that the rows name, or make them share a few: that gives overlaps and cycles.
                most = rng.choice([4 * len(kept), 4 * len(kept), len(kept) // 2 + 2])
                used = _used(format, case, count)
                kept = sorted(rng.sample(used, min(most, len(used))))
            case = format.cut(case, count, kept)
            attempts.check_time()
    return attempts.offer(0, case.copy())


def _grow(attempts: Attempts, total: int, rng: Random, try_piece: Callable[[Choice], bool]) -> None:
    """Try a few pieces of each size. Once they get slow, go through all of the size before."""
    length, slow = 4, _SLOW_SECONDS
    while length < total / 2:
        for choose in _some_pieces(length, rng):
            if try_piece(choose):
                return
            if length == 4:  # this is what starting the programs costs
                slow = max(slow, 3 * attempts.last_seconds)
            elif attempts.last_seconds > slow:
                quick = length // 4
                windows = -(-total // quick)
                any(try_piece(partial(_window, quick, at / max(1, windows - 1))) for at in range(windows))
                return
        length *= 4


def _some_pieces(length: int, rng: Random) -> Iterator[Choice]:
    yield partial(_window, length, 0)
    yield partial(_window, length, 1)
    for _ in range(3):
        yield partial(_window, length, rng.random())
        yield lambda total: sorted(rng.sample(range(total), min(length, total)))


def _window(length: int, where: float, total: int) -> range:
    start = round(where * max(0, total - length))
    return range(start, min(total, start + length))
