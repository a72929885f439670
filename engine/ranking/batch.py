"""Many games between bots, and what they add up to."""

from collections import Counter
from operator import add
from typing import Any, Self

from msgspec import Struct

from engine.ranking.bots import BOTS
from engine.ranking.game import Game, new_game
from engine.ranking.hands import KIND_NAMES
from engine.ranking.idols import IDOLS, ONE_OF_EACH_PAIR, Roster, winning_seat
from engine.rng import Rng, derive, game_seed


class Lineup(Struct, frozen=True):
    bots: tuple[str, ...]
    """One for each seat."""
    seed: int
    genocide: bool = False
    roster: Roster = ONE_OF_EACH_PAIR


class Tally(Struct):
    """Tallies add up, in any order, to the tally of all their games."""

    wins: list[int]
    """By seat."""
    starts_by_rank: list[int]
    wins_by_rank: list[int]
    """By the rank that a player's best idol started at, from the top."""
    played: list[int]
    collided: list[int]
    """By kind of hand."""
    games: int = 0
    rounds: int = 0
    all_collided: int = 0
    """Rounds in which no hand took effect."""

    @classmethod
    def empty(cls, seats: int) -> Self:
        return cls([0] * seats, [0] * IDOLS, [0] * IDOLS, [0] * len(KIND_NAMES), [0] * len(KIND_NAMES))

    def __add__(self, other: Self) -> Self:
        def total(mine: Any, theirs: Any) -> Any:
            return list(map(add, mine, theirs)) if isinstance(mine, list) else mine + theirs

        return type(self)(
            *(total(getattr(self, name), getattr(other, name)) for name in self.__struct_fields__)
        )

    def count(self, game: Game) -> None:
        table = game.table
        winner = winning_seat(table.ranking, table.idols)
        self.games += 1
        self.rounds += table.round
        self.wins[winner] += 1
        for seat, idols in enumerate(table.idols):
            rank = min(map(table.starting_ranking.index, idols))
            self.starts_by_rank[rank] += 1
            self.wins_by_rank[rank] += seat == winner
        for kinds in table.kinds_shown:
            counts = Counter(kinds)
            self.all_collided += 1 not in counts.values()
            for kind, count in counts.items():
                self.played[kind] += count
                self.collided[kind] += count if count > 1 else 0


def play_game(lineup: Lineup, index: int) -> Game:
    seed = game_seed(lineup.seed, index)
    game = new_game(len(lineup.bots), seed, roster=lineup.roster, genocide=lineup.genocide)
    seats = [(BOTS[name], game.view(seat), Rng(derive(seed, seat))) for seat, name in enumerate(lineup.bots)]
    while deciding := game.deciding():
        choose, view, rng = seats[deciding[0]]
        game.apply(view.seat, choose(view, rng))
    return game


def play_games(lineup: Lineup, start: int, stop: int) -> Tally:
    tally = Tally.empty(len(lineup.bots))
    for index in range(start, stop):
        tally.count(play_game(lineup, index))
    return tally
