"""Cutting a count so that what names its members, and the trees and permutations among them, stay whole."""

from __future__ import annotations

from bisect import bisect_left
from collections.abc import Callable, Sequence

from judge.search.notation.clauses import marks_its_root
from judge.search.notation.format import InputFormat, without_rows
from judge.search.notation.graphs import both_ways, explore
from judge.search.notation.terms import is_kind
from judge.search.notation.values import Axis, Column, Field, TooLarge, Values


class Members:
    """What one value of a count counts: the value in row `row` of the field."""

    def __init__(self, format: InputFormat, count: Field, row: int = 0) -> None:
        self.format, self.count, self.row = format, count, row
        self.pointers = format.pointers[count]
        self.can_drop_rows = any(map(self._row_axis, self.pointers))

    def total(self, values: Values) -> int:
        """0 if a repair has dropped the row."""
        return int(sum(values[self.count.name][self.row : self.row + 1]))

    def places(self, values: Values, field: Field) -> slice:
        return slice(*values.spans(field.axis, self.count.axis)[self.row])

    def used(self, values: Values) -> list[int]:
        """The members that some value names, with the first and the last."""
        total, named = self.total(values), set()
        for field, first in self.pointers.items() if total else ():
            named |= {value - first for value in values[field.name][self.places(values, field)]}
        return sorted(member for member in named | {0, total - 1} if 0 <= member < total)

    def renamed(self, values: Values, name: Callable[[int], int]) -> Values:
        """Each value that names a member names this other one."""
        values = values.copy()
        for field, first in self.pointers.items():
            column, places = list(values[field.name]), self.places(values, field)
            column[places] = [value if value < first else name(value - first) + first for value in column[places]]
            values.put(field, column)
        return values

    def cut(self, values: Values, kept: Sequence[int], drop: bool = False) -> Values | None:
        """Only these members, in rising order. The result may still need repair.

        A row that names a member which is gone is dropped if `drop`, and else names the next one that stays.
        """
        if not self.total(values):
            return None
        values, chosen = self._prepared(values, kept) if kept else (values, {})
        stays = {-1, *kept}
        for field, first in self.pointers.items() if drop else ():
            if axis := self._row_axis(field):
                column, owners = values[field.name], values.owners(field.axis, axis)
                places = range(len(column))[self.places(values, field)]
                values = without_rows(values, axis, {owners[at] for at in places if column[at] - first not in stays})
        values = self.renamed(values, lambda member: min(bisect_left(kept, member), len(kept) - 1))
        try:
            return values.cut(self.count, {self.row: kept}, chosen)
        except TooLarge:
            return None

    def _row_axis(self, field: Field) -> Axis | None:
        """That of the rows which can go when the member that they name does."""
        axis = field.axis.parent if is_kind(field.axis) else field.axis
        return axis if axis.own_count not in (None, self.count) and axis is not self.count.axis else None

    def _prepared(self, values: Values, kept: Sequence[int]) -> tuple[Values, dict[Axis, list[int]]]:
        """The values changed so that a rule outlives the cut, and the rows that stay where a rule has chosen them."""
        values, chosen, total = values.copy(), {}, self.total(values)
        for rule in self.format.properties("tree", "parents", "distinct"):
            field = rule.fields[0]
            if (
                field not in self.pointers
                or self.count not in rule.axis.count.fields
                or rule.scope is not self.count.axis
            ):
                continue
            found, first = rule.groups(values, self.format.bounds), self.pointers[field]
            groups, (rows, allowed) = [rows for rows, _ in found], found[self.row]
            skipped = total - len(rows)  # 1 where the first member has no row
            if rule.name == "tree":
                groups[self.row], chosen[rule.axis] = _tree_among(rows, first, kept)
            elif rule.name == "parents" and skipped == allowed.start - first + 1 == (not marks_its_root(field)):
                ancestors = _kept_ancestors([-1] * skipped + [above - first for above in rows], kept)
                groups[self.row] = [ancestors.get(node, 0) + first for node in range(skipped, total)]
            elif len(rule.fields) == 1 and skipped in (0, 1):
                groups[self.row] = _permutation_among(rows, range(first, first + total), kept)
            rule.put(values, groups)
        return values, chosen


def _permutation_among(rows: Column, names: range, kept: Sequence[int]) -> Column:
    """Give the values that stay the names that stay, in the same order. One name may be missing."""
    missing = len(names) - len(rows)
    staying = [rows[member - missing] for member in kept[missing:]]
    new = dict(zip(sorted([*staying, *set(names).difference(rows)]), kept))
    return [new.get(value, 0) + names.start for value in rows]


def _tree_among(edges: Column, first: int, kept: Sequence[int]) -> tuple[Column, list[int]]:
    """The edges, and the rows that stay: a kept node's edge upwards now leads to its nearest kept ancestor."""
    edges, rows = list(edges), []
    doubled = both_ways([(tail - first, head - first) for tail, head in edges])
    reached = explore(doubled, kept[0])
    if reached.keys() != set(range(len(edges) + 1)):
        return edges, list(range(len(kept) - 1))
    parents = [doubled[reached[node]][0] if reached[node] >= 0 else -1 for node in range(len(reached))]
    for node, above in _kept_ancestors(parents, kept).items():
        if above >= 0:
            is_reversed, row = divmod(reached[node], len(edges))
            edges[row] = (node + first, above + first) if is_reversed else (above + first, node + first)
            rows.append(row)
    return edges, sorted(rows)


def _kept_ancestors(parents: Sequence[int], kept: Sequence[int]) -> dict[int, int]:
    """The nearest kept ancestor of each kept node. Of those that have none, the first is the root."""
    nearest = {node: node for node in kept} | {-1: -1}
    found = {}
    for node in kept:
        path = [parents[node]]
        while path[-1] not in nearest:
            path.append(parents[path[-1]])
        found[node] = nearest[path[-1]]
        nearest.update(dict.fromkeys(path, found[node]))
    root = next(node for node in kept if found[node] < 0)
    return {node: root if above < 0 else above for node, above in found.items()} | {root: -1}
