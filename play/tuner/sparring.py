"""The search's games. Scoring damage as well as wins tells decks apart in fewer games."""

from typing import NamedTuple

from engine.rng import game_seed
from engine.unlimited.batch import Matchup
from engine.unlimited.bots import make_bot
from engine.unlimited.cards import Deck
from engine.unlimited.damage import LETHAL_DAMAGE
from engine.unlimited.runner import Runner, first_seat
from engine.unlimited.start import face_of, lineup_of, new_table
from engine.unlimited.state import Lineup
from play.tuner.space import Build, Space

GAMES_A_BOUT = 16
WIN_POINTS = 12
# About what `Score.margin` and `Score.points` gain when a game is won rather than lost.
MARGIN_OF_A_WIN = 11
POINTS_OF_A_WIN = 10


class Score(NamedTuple):
    points: int
    """A win is worth the same however narrow, so a deck that always wins cannot be improved."""
    margin: int
    """It still grows for such a deck, and so still tells good cards from poor ones."""


class Sparring:
    def __init__(self, space: Space, opponents: list[Deck], conditions: Matchup, seed: int) -> None:
        self.faces = [face_of(card) for card in space.cards]
        self.opponents = [lineup_of(deck) for deck in opponents]
        self.conditions = conditions
        self.seed = seed

    def bout(self, build: Build, number: int) -> Score:
        """Every deck meets the same opponent and shuffles in the bout of one number."""
        conditions = self.conditions
        mine = Lineup(
            [self.faces[card] for card in build.ladder[::-1]], [self.faces[card] for card in build.battle]
        )
        table = new_table(mine, self.opponents[number % len(self.opponents)], conditions.rules)
        runner = Runner(table, make_bot(conditions.bot), make_bot(conditions.vs_bot))
        taken, dealt = table.player(0).damage, table.player(1).damage
        points = margin = 0
        for game in range(number * GAMES_A_BOUT, (number + 1) * GAMES_A_BOUT):
            runner.play(game_seed(self.seed, game), first_seat(conditions.first, game))
            won = table.winner == 0
            points += WIN_POINTS if won else dealt.size
            margin += won * LETHAL_DAMAGE + dealt.size - taken.size
        return Score(points, margin)
