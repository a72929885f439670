"""The strongest player: a tree search whose playouts are games of `greedy` against itself."""

from typing import cast

from engine import game as protocol
from engine.build import COMPILED
from engine.rng import Rng
from engine.search import Policy, RankedMove, rank_moves
from engine.unlimited import runner  # As a module, because it imports this package.
from engine.unlimited.bots.base import Bot
from engine.unlimited.bots.greedy import GreedyBot
from engine.unlimited.faces import FACE_DOWN
from engine.unlimited.game import Game, View
from engine.unlimited.terms import Tag

ITERATIONS = 1500 if COMPILED else 100
"""Playouts for a move: about a tenth of a second when compiled."""
KINDS_IN_A_DECK = 12
"""Roughly. Decks hold several copies, so a card that has been seen is likely to come again."""


class _GreedyPolicy(Policy):
    head_start = 6.0

    def __init__(self) -> None:
        self._bots = (GreedyBot(), GreedyBot())

    def choose(self, view: protocol.View, rng: Rng) -> int:
        return self._bots[view.seat].choose(cast(View, view), rng)

    def finish(self, game: protocol.Game, rng: Rng) -> None:
        runner.Runner(cast(Game, game).table, *self._bots).finish(rng.next_seed())


def _with_likely_cards(view: View, rng: Rng) -> View:
    """The same position, whose samples favour what the opponent has shown."""
    world = view.sample(rng)
    pool, own, opponent = world.table.pool, view.lineup.battle, view.opponent
    zones = (opponent.character, opponent.costume, opponent.supports, opponent.battle)
    zones_after_use = (opponent.yang, opponent.yin, opponent.discard, opponent.damage)
    seen = {
        card.key: card for zone in zones + zones_after_use for card in zone.cards() if card is not FACE_DOWN
    }
    if pool and own:
        fought_with = [card for card in seen.values() if not card.tags & Tag.CHARACTER]
        # The more of their cards the seat plays too, the better its own list stands in for the rest.
        shared = len(seen.keys() & {card.key for card in own + view.lineup.characters}) / len(seen)
        own_copies = round(2 * shared**2 * len(pool) / len(own))
        world.table.pool = pool + fought_with * (len(pool) // KINDS_IN_A_DECK) + own * own_copies
    return world.view(view.seat)


class ExpertBot(Bot):
    def __init__(self, iterations: int = ITERATIONS) -> None:
        self.iterations = iterations

    def rank(self, view: View, rng: Rng) -> list[RankedMove]:
        """Every legal action, best first, with the seat's chance of winning after it."""
        return rank_moves(_with_likely_cards(view, rng), rng, self.iterations, _GreedyPolicy())

    def choose(self, view: View, rng: Rng) -> int:
        return view.action(0) if view.option_count() == 1 else self.rank(view, rng)[0].action
