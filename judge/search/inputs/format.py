"""A format: a layout and the rules that its values keep."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from functools import cached_property

from judge.search.inputs.layout import Case, Layout
from judge.search.inputs.parts import Cursor, Misfit
from judge.search.inputs.rules.base import Cut, Rule
from judge.search.inputs.rules.ranges import AtLeast, AtMost, Within

_ROUNDS = 4  # one repair can undo another
_OPEN_HIGH = 100  # the highest value drawn where no rule gives one


@dataclass(frozen=True)
class Format:
    layout: Layout
    rules: tuple[Rule, ...] = ()

    def read(self, data: bytes) -> list[Case] | None:
        """The cases of an input, or None if it has another layout. Rules play no part in this."""
        try:
            return self.layout.read(Cursor.over(data))
        except Misfit:
            return None

    def write(self, cases: Sequence[Case]) -> bytes:
        return self.layout.write(cases)

    def broken(self, cases: Sequence[Case]) -> list[Rule]:
        return [rule for rule in self.rules if not all(map(rule.holds, cases))]

    def repair(self, case: Case) -> bool:
        """Make the case keep every rule, and say whether that worked."""
        for _ in range(_ROUNDS):
            whole = True
            for rule in self.rules:
                if not rule.holds(case):
                    before = dict(case)
                    rule.repair(case, self.bounds)
                    if case == before and rule.name in self.layout.counts:
                        return False
                    whole = False
            if whole:
                return True
        return not self.broken([case])

    @cached_property
    def sizes(self) -> list[str]:
        """The counts that make an input large: lengths, and numbers of nodes."""
        nodes = [rule.count for rule in self.rules if isinstance(rule, Within) and rule.labels]
        sizes = [*self.layout.counts, *nodes]
        return [name for name in dict.fromkeys([*self.layout.singles, *sizes]) if name in sizes]

    def pointers(self, count: str) -> list[Within]:
        """The rules of the fields that name members of this count."""
        return [rule for rule in self.rules if isinstance(rule, Within) and rule.count == count]

    def bounds(self, case: Case, name: str) -> tuple[int, int]:
        """The lowest and highest value that the rules allow a field in this case."""
        lows, highs = [], []
        for rule in self.rules:
            if rule.name != name:
                continue
            if isinstance(rule, AtLeast):
                lows.append(rule.low)
            elif isinstance(rule, AtMost):
                highs.append(rule.high)
            elif isinstance(rule, Within) and rule.count in case:
                low, high = rule.limits(case)
                lows.append(low)
                highs.append(high)
        low = max(lows, default=0)
        return low, max(low, min(highs, default=_OPEN_HIGH))

    def cut(self, case: Case, count: str, kept: Sequence[int], drop: bool = False) -> Case:
        """A copy with only these members of a count, in rising order. It may still need repair.

        A row that names a member which is gone is dropped if `drop`, and else names a neighbour.
        """
        case, cut = case.copy(), Cut(count, kept)
        for rule in self.rules if kept else ():
            rule.prepare(case, cut)
        pointers = self.pointers(count)
        for pointer in pointers if drop else ():
            if case.row_count(pointer.name) not in ("", count):
                case.drop_rows(pointer.name, pointer.lost(case, kept))
        for part, rows in cut.rows.items():
            part.keep_rows(case, rows)
        case.keep(count, kept, but=cut.rows)
        for pointer in pointers:
            if pointer.name not in self.layout.counts:
                pointer.renumber(case, kept)
        return case

    def without(self, rules: Iterable[Rule]) -> Format:
        gone = set(rules)
        return replace(self, rules=tuple(rule for rule in self.rules if rule not in gone))

    def surer(self) -> Format:
        """The format without the rules that the examples most likely keep by chance."""
        return self.loosened(rule for rule in self.rules if rule.doubt >= 0.5)

    def loosened(self, rules: Iterable[Rule]) -> Format:
        """The format with each of these rules weaker by one step, or gone."""
        chosen = set(rules)
        kept: list[Rule] = []
        for rule in self.rules:
            weaker = rule.loosened() if rule in chosen else rule
            if isinstance(weaker, AtLeast) and weaker.low < 0 and rule.name in self.sizes:
                weaker = rule
            if weaker:
                kept.append(weaker)
        bounded = {rule.name for rule in kept if isinstance(rule, AtMost | Within)}
        unbounded = sorted({rule.name for rule in chosen if isinstance(rule, Within)} - bounded)
        return replace(self, rules=(*(AtMost(name, 10) for name in unbounded), *kept))

    def with_range(self, name: str, low: int, high: int) -> Format:
        """The format in which a field's values lie in this range, whatever was learned."""
        others = (r for r in self.rules if r.name != name or not isinstance(r, AtLeast | AtMost | Within))
        return replace(self, rules=(AtLeast(name, low), AtMost(name, high), *others))

    def describe(self) -> list[str]:
        """The layout in plain words, a line for each part."""
        return self.layout.describe()

    def describe_rules(self) -> list[str]:
        """The rules in plain words. Fields that have the same range share a line."""
        fields: dict[str, list[str]] = {}
        for name in self.layout.part_of:
            if words := self._describe_range(name):
                fields.setdefault(words, []).append(name)
        ranges = [f"{', '.join(names)} {'are' if names[1:] else 'is'} {words}" for words, names in fields.items()]
        return ranges + [rule.describe() for rule in self.rules if not isinstance(rule, AtLeast | AtMost | Within)]

    def _describe_range(self, name: str) -> str:
        own = [rule for rule in self.rules if rule.name == name]
        lows = [rule.low for rule in own if isinstance(rule, AtLeast)]
        lows += [rule.first - rule.spare for rule in own if isinstance(rule, Within)]
        highs = [rule.last for rule in own if isinstance(rule, Within)]
        highs += [f"{rule.high:,}" for rule in own if isinstance(rule, AtMost)]
        if not lows:
            return ""
        return f"from {max(lows):,} to {' and '.join(highs)}" if highs else f"at least {max(lows):,}"
