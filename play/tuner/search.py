"""What a tuning was asked to do, and how far it has come."""

from typing import Literal

from msgspec import Struct

from engine.rng import game_seed
from engine.unlimited.batch import Matchup
from play.lab.experiments import Entrant
from play.tuner.beliefs import Beliefs
from play.tuner.space import Build, Space
from play.tuner.sparring import Sparring

Goal = Literal["improve", "complete", "build"]

# Until a round has been timed, and low enough for an engine that is not compiled.
GAMES_A_SECOND_AT_FIRST = 200


class Budget(Struct, frozen=True):
    """It ends with whichever runs out first. Without `seconds`, a seed always gives the same deck."""

    games: int
    seconds: float | None

    def share_spent(self, games: float, seconds: float) -> float:
        return max(games / self.games, seconds / self.seconds if self.seconds else 0)

    def games_in_all(self, games: int, seconds: float) -> float:
        """At the pace so far."""
        pace = games / seconds if games and seconds else GAMES_A_SECOND_AT_FIRST
        return min(self.games, pace * self.seconds) if self.seconds else self.games


class Task(Struct, frozen=True):
    goal: Goal
    name: str
    deck_id: int | None
    title_id: int
    card_ids: tuple[int, ...]
    """Those of the space's cards, whose numbers may yet be corrected."""
    space: Space
    opponents: tuple[Entrant, ...]
    conditions: Matchup
    """The seed, bots and rules."""
    budget: Budget
    owned_only: bool
    left_out: int
    """How many cards could not be tried, because too little is known of them."""


class Search(Struct, frozen=True):
    task: Task
    start: Build
    """What the outcome is measured against: the player's deck, or one filled up by rule of thumb."""
    best: Build
    beliefs: Beliefs
    rounds: int = 0
    games: int = 0
    seconds: float = 0

    @property
    def spent(self) -> float:
        return self.task.budget.share_spent(self.games, self.seconds)

    def games_in(self, share: float) -> int:
        """How many games this share of the whole budget buys."""
        return int(share * self.task.budget.games_in_all(self.games, self.seconds))

    @property
    def round_seed(self) -> int:
        """No two rounds share games, and none shares any with the confirmation, which has the seed itself."""
        return game_seed(self.task.conditions.seed, self.rounds)

    def sparring(self) -> Sparring:
        task = self.task
        return Sparring(task.space, [each.deck for each in task.opponents], task.conditions, self.round_seed)
