"""Moves that make an input shorter."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Sequence
from functools import partial
from itertools import pairwise, product
from math import prod
from random import Random

from judge.search.notation.format import without_rows
from judge.search.notation.graphs import Components
from judge.search.notation.properties import Property
from judge.search.notation.values import Field, Values
from judge.search.reduction.attempts import Attempts
from judge.search.reduction.cutting import Members

Choice = Callable[[int], Sequence[int]]  # which to keep of so many members
_MOST_MEMBERS = 50_000_000  # a count of nodes may be far larger than its input
_MOST_PAIRS = 60
_MOST_ROWS_OF_A_PIECE = 16
_SLOW_SECONDS = 0.7


def _drop_runs(attempts: Attempts, members: Members, try_keeping: Callable[[list[int]], bool]) -> None:
    """Try to drop ever shorter runs of members, from half of them down to one."""
    total = members.total(attempts.values)
    run = total // 2 or 1
    while run and run * attempts.most_runs >= total and total <= _MOST_MEMBERS:
        end = total
        while end > 0:
            start = max(0, end - run)
            try_keeping([*range(start), *range(end, total)])
            total = members.total(attempts.values)
            end = min(start, total)
        run = min(run // 2 + (run == 3), total)


def _own_first(attempts: Attempts) -> list[Field]:
    """Queries and edges go before what they point at, so that most of that is then unused."""
    return sorted(attempts.format.sizes, key=lambda count: bool(attempts.format.pointers[count]))


def _each_value(attempts: Attempts, count: Field, most: float) -> Iterator[Members]:
    rows = len(attempts.values[count.name])
    return (Members(attempts.format, count, row) for row in range(rows if rows <= most else 0))


def _keep(attempts: Attempts, members: Members, kept: Sequence[int]) -> bool:
    ways = (True, False) if members.can_drop_rows else (False,)
    return any(attempts.offer(members.cut(attempts.values, kept, drop)) for drop in ways)


def drop_members(attempts: Attempts) -> None:
    for count in _own_first(attempts):
        for members in _each_value(attempts, count, attempts.most_runs):
            if members.pointers:
                _keep(attempts, members, members.used(attempts.values))
            _drop_runs(attempts, members, partial(_keep, attempts, members))


def contract_edges(attempts: Attempts) -> None:
    """Merge the ends of some edges, which shortens a path or a cycle that must stay whole."""
    format = attempts.format
    for graph, count in product(format.properties("graph"), format.sizes):
        has_nodes = format.pointers[count].keys() >= set(graph.fields) and count.axis is graph.scope
        if has_nodes and (edges := graph.axis.own_count) and edges is not count:
            for members in _each_value(attempts, edges, attempts.most_runs):
                _drop_runs(attempts, members, partial(_contract, attempts, graph, Members(format, count, members.row)))


def _contract(attempts: Attempts, graph: Property, nodes: Members, kept: list[int]) -> bool:
    values, components, first = attempts.values, Components(), nodes.pointers[graph.fields[0]]
    if not 0 < nodes.total(values) <= _MOST_MEMBERS:
        return False
    rows = range(values.rows(graph.axis))[nodes.places(values, graph.fields[0])]
    gone = set(rows).difference(rows[at] for at in kept)
    for row in gone:
        components.join(*(values[end.name][row] - first for end in graph.fields))
    last = nodes.total(values) - 1  # it is often the goal, so it stays last
    leaders = list(map(components.leader, range(last + 1)))
    names = [last if leader == leaders[last] else leader for leader in leaders]
    merged = without_rows(nodes.renamed(values, names.__getitem__), graph.axis, gone)
    return attempts.offer(nodes.cut(merged, sorted(set(names))))


def drop_from_two_counts(attempts: Attempts) -> None:
    """Some failures need two lengths to stay in step, as a text and its pattern may."""
    counts = [members for count in attempts.format.sizes for members in _each_value(attempts, count, 2)]
    for pair in pairwise(counts):
        totals = [members.total(attempts.values) for members in pair]
        if min(totals) > 1 and prod(totals) <= _MOST_PAIRS:
            for gone in product(*map(range, totals)):
                shorter: Values | None = attempts.values
                for members, member in zip(pair, gone):
                    shorter = shorter and members.cut(
                        shorter, [at for at in range(members.total(shorter)) if at != member]
                    )
                if attempts.offer(shorter):
                    break


def try_pieces(attempts: Attempts, rng: Random) -> None:
    """Try small pieces of a large input before large ones, on which a reference may be slow."""
    if count := attempts.format.case_axis.own_count:
        cases = Members(attempts.format, count)
        _grow(attempts, cases.total(attempts.values), rng, partial(_try_piece, attempts, rng, [count]))
        _drop_runs(attempts, cases, partial(_keep, attempts, cases))
    counts = _own_first(attempts)
    largest = max((total for count in counts for total in attempts.values[count.name]), default=0)
    _grow(attempts, min(largest, _MOST_MEMBERS), rng, partial(_try_piece, attempts, rng, counts))


def _try_piece(attempts: Attempts, rng: Random, counts: Sequence[Field], choose: Choice) -> bool:
    values = attempts.values
    for count in counts:
        for row in range(min(len(values[count.name]), _MOST_ROWS_OF_A_PIECE)):
            members = Members(attempts.format, count, row)
            kept = choose(members.total(values))
            if len(kept) < members.total(values):
                if members.can_drop_rows:
                    # Keep all that the rows name, or make them share a few: that gives overlaps and cycles.
                    most = rng.choice([4 * len(kept), 4 * len(kept), len(kept) // 2 + 2])
                    used = members.used(values)
                    kept = sorted(rng.sample(used, min(most, len(used))))
                values = members.cut(values, kept) or values
                attempts.check_time()
    return attempts.offer(values)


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
