"""95% intervals, and the verdicts that they allow."""

from math import sqrt
from typing import NamedTuple

Z = 1.959964


class Estimate(NamedTuple):
    value: float
    low: float
    high: float

    def side_of(self, line: float) -> int:
        """1 if it is surely above the line, -1 if surely below, and 0 if that is too close to tell."""
        return (self.low > line) - (self.high < line)


def win_rate(wins: int, games: int) -> Estimate:
    """Wilson's interval, which stays honest near 0 and 100%."""
    if not games:
        return Estimate(0, 0, 1)
    centre = (wins + Z**2 / 2) / (games + Z**2)
    margin = Z * sqrt(wins * (games - wins) / games + Z**2 / 4) / (games + Z**2)
    return Estimate(wins / games, centre - margin if wins else 0, centre + margin if wins < games else 1)


def paired_difference(ahead: int, behind: int, pairs: int) -> Estimate:
    """One deck's win rate less another's on the same seeds, given how many seeds only it, or the other, won.

    Its width is that of McNemar's test, with a made-up seed for each side and a correction for continuity.
    Without those, a few lucky seeds would tell equal decks apart more than one time in twenty.
    """
    size = pairs + 2
    centre = (ahead - behind) / size
    margin = (Z * sqrt(ahead + behind + 2) + 1) / size
    return Estimate((ahead - behind) / max(pairs, 1), max(-1, centre - margin), min(1, centre + margin))
