"""The solution, but in the European game the dealer's natural takes only the first bet."""

import sys
from pathlib import Path

sys.path.insert(0, str(Path(__file__).parents[3]))
from solutions import blackjack_shoe as solution


class Player(solution.Player):
    def action_values(self, rules: solution.Rules, hand: tuple[int, ...]) -> dict[str, float]:
        goes_on = self.no_natural(solution.multiset(hand))
        if rules.hole == "yes" or hand == solution.NATURAL or not goes_on:
            return super().action_values(rules, hand)
        after_a_peek = super().action_values(rules._replace(hole="yes"), hand)
        return {action: goes_on * value - (1 - goes_on) for action, value in after_a_peek.items()}


vars(solution).update(Player=Player)
solution.main()
