"""The strongest player: a tree search whose playouts are games of `greedy` against itself."""

from typing import cast

from engine import game as protocol
from engine.build import COMPILED
from engine.rng import Rng
from engine.search import Policy, RankedMove, rank_moves
from engine.unlimited import runner  # As a module, because it imports this package.
from engine.unlimited.bots.base import Bot
from engine.unlimited.bots.greedy import GreedyBot
from engine.unlimited.game import Game, View

ITERATIONS = 2000 if COMPILED else 150
"""Playouts for a move: about a tenth of a second when compiled."""


class _GreedyPolicy(Policy):
    head_start = 6.0

    def __init__(self) -> None:
        self._bots = (GreedyBot(), GreedyBot())

    def choose(self, view: protocol.View, rng: Rng) -> int:
        return self._bots[view.seat].choose(cast(View, view), rng)

    def finish(self, game: protocol.Game, rng: Rng) -> None:
        runner.Runner(cast(Game, game).table, *self._bots).finish(rng.next_seed())


class ExpertBot(Bot):
    def __init__(self, iterations: int = ITERATIONS) -> None:
        self.iterations = iterations

    def rank(self, view: View, rng: Rng) -> list[RankedMove]:
        """Every legal action, best first, with the seat's chance of winning after it."""
        return rank_moves(view, rng, self.iterations, _GreedyPolicy())

    def choose(self, view: View, rng: Rng) -> int:
        return view.action(0) if view.option_count() == 1 else self.rank(view, rng)[0].action
