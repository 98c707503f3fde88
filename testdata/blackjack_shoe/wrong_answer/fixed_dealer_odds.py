"""The solution, but with dealer's odds as if the player's cards were still in the shoe."""

import sys
from pathlib import Path

sys.path.insert(0, str(Path(__file__).parents[3]))
from solutions import blackjack_shoe as solution


class Dealer(solution.Dealer):
    def counts(self, gone: int, draws: solution.Draws) -> list[int]:
        return [self.avoiding(0).get(0, 0)] * len(draws.cards)

    def weights(self, left: int) -> tuple[int, float]:
        return super().weights(sum(self.shoe))


vars(solution).update(Dealer=Dealer)
solution.main()
