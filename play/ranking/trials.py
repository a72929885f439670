"""Games between bots, as work for the workers or for a command."""

from collections.abc import Sequence
from operator import add
from typing import Self

from engine.ranking.batch import Lineup, Tally, play_games
from play.jobs.work import Work, deal
from play.ranking.roster import Roster
from play.seeds import given_or_new

MAX_GAMES = 1_000_000
DEFAULT_GAMES = 2000


class Trial(Work[list[Tally]], frozen=True):
    """Each lineup plays the same seeds, and has its own tally."""

    lineups: list[Lineup]
    games: int

    @classmethod
    def of(
        cls, bots: Sequence[str], roster: Roster, games: int, seed: int | None, *, genocide: Sequence[bool]
    ) -> Self:
        seed = given_or_new(seed)
        return cls([Lineup(tuple(bots), seed, option, roster.for_engine()) for option in genocide], games)

    @property
    def bots(self) -> tuple[str, ...]:
        return self.lineups[0].bots

    @property
    def seed(self) -> int:
        return self.lineups[0].seed

    def step_count(self) -> int:
        return self.games * len(self.lineups)

    def run(self, steps: range) -> list[Tally]:
        shares = zip(self.lineups, deal(steps, len(self.lineups)), strict=True)
        return [play_games(lineup, games.start, games.stop) for lineup, games in shares]

    def merge(self, first: list[Tally], second: list[Tally]) -> list[Tally]:
        return list(map(add, first, second))
