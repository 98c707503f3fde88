"""The solution, but the pair cards of a resplit do not change the odds of the other hands."""

import sys
from math import perm
from pathlib import Path

sys.path.insert(0, str(Path(__file__).parents[3]))
from solutions import blackjack_shoe as solution


class Split(solution.Split):
    def hand_gains(self, pairs: int) -> tuple[float, float]:
        shoe = self.player.shoe
        chance = perm(shoe[self.rank - 1] - 2, pairs) / perm(sum(shoe) - 2, pairs)
        unpaired, paired = super().hand_gains(0)
        return chance * unpaired, chance * paired


vars(solution).update(Split=Split)
solution.main()
