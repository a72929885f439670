"""What one copy of each part is thought to add to the win rate, learnt from many variants at once."""

from collections import defaultdict
from collections.abc import Sequence
from math import hypot
from random import Random
from statistics import NormalDist
from typing import NamedTuple, Self

from msgspec import Struct

from play.tuner.space import Build, Space

# All are in win rate. A character is in play in every game, so it matters more than one copy in forty.
CARD_DOUBT = 0.01
CHARACTER_DOUBT = 0.03
CHOSEN_ON_PURPOSE = 0.007
# A card's worth depends on the deck around it, so what was learnt fades as the deck changes.
DRIFT_OF_A_CHANGE = 0.0012
SWEEPS = 12


class Trial(NamedTuple):
    """How one variant of the deck did."""

    block: int
    """The trials of a block had the same opponent and shuffles."""
    change: dict[int, int]
    """The copies of each part that it had more, or fewer, than the deck."""
    points: int


class Beliefs(Struct, frozen=True):
    """Both lists are indexed by part. Only differences between worths mean anything."""

    worths: list[float]
    doubts: list[float]
    """Standard deviations."""

    @classmethod
    def at_first(cls, space: Space, build: Build) -> Self:
        count = len(space.cards)
        worths = [0.0] * 2 * count
        for part in build.parts():
            worths[part] = CHOSEN_ON_PURPOSE
        return cls(worths, [CARD_DOUBT] * count + [CHARACTER_DOUBT] * count)

    def chance_above(self, part: int, worth: float) -> float:
        return 1 - NormalDist(self.worths[part], self.doubts[part]).cdf(worth)

    def guess(self, chance: Random, daring: float) -> list[float]:
        """Worths that might be the true ones."""
        pairs = zip(self.worths, self.doubts, strict=True)
        return [chance.gauss(worth, daring * doubt) for worth, doubt in pairs]

    def faded(self, changes: int) -> Self:
        drift = DRIFT_OF_A_CHANGE * changes**0.5
        return type(self)(self.worths, [hypot(doubt, drift) for doubt in self.doubts])

    def after(self, trials: Sequence[Trial], points_a_win_rate: float) -> Self:
        """Ridge regression towards the present beliefs, with a level for each block, by Gauss-Seidel."""
        worths, doubts = list(self.worths), list(self.doubts)
        blocks: dict[int, list[int]] = defaultdict(list)
        columns: dict[int, list[tuple[int, int]]] = defaultdict(list)
        errors = []
        for row, (block, change, points) in enumerate(trials):
            blocks[block].append(row)
            for part, copies in change.items():
                columns[part].append((row, copies))
            expected = sum(worths[part] * copies for part, copies in change.items())
            errors.append(points / points_a_win_rate - expected)
        level_blocks(errors, blocks)
        # Measured before the fit, it errs towards doubt, even with more parts than trials.
        noise = max(sum(error**2 for error in errors) / max(len(trials) - len(blocks), 1), 1e-4)
        pulls = {part: noise / doubts[part] ** 2 for part in columns}
        weights = {part: pulls[part] + sum(copies**2 for _, copies in columns[part]) for part in columns}
        for _ in range(SWEEPS):
            for part, column in columns.items():
                slope = sum([errors[row] * copies for row, copies in column])
                step = (slope - pulls[part] * (worths[part] - self.worths[part])) / weights[part]
                worths[part] += step
                for row, copies in column:
                    errors[row] -= step * copies
            level_blocks(errors, blocks)
        for part, weight in weights.items():
            doubts[part] = (noise / weight) ** 0.5
        return type(self)(worths, doubts)


def level_blocks(errors: list[float], blocks: dict[int, list[int]]) -> None:
    """Takes out the luck that a block's trials shared."""
    for rows in blocks.values():
        mean = sum([errors[row] for row in rows]) / len(rows)
        for row in rows:
            errors[row] -= mean
