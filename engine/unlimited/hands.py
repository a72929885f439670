"""Test hands, which any deck can deal, however unfinished."""

from msgspec import Struct

from engine.game import EngineError
from engine.messages import Message
from engine.rng import MASK
from engine.unlimited.cards import Card, Deck
from engine.unlimited.faces import Face
from engine.unlimited.start import copies
from engine.unlimited.state import Lineup, Player
from engine.unlimited.table_rules import DEFAULT_RULES, TableRules
from engine.unlimited.turn import OPENING_HAND, cards_to_draw, shuffle_up

MAX_CARDS = 1000


class Deal(Struct, frozen=True):
    opening: tuple[Card, ...]
    draws: tuple[tuple[Card, ...], ...]
    """What is drawn on each of the player's own turns, until the deck runs out."""


def deal_hand(deck: Deck, seed: int, *, first: bool = True, rules: TableRules = DEFAULT_RULES) -> Deal:
    """The cards that seat 0 would draw in a game with this seed, if nothing else took any."""
    if sum(count for _, count in deck.battle) > MAX_CARDS:
        raise EngineError(Message("A deck of more than %(limit)s cards cannot be dealt.", limit=MAX_CARDS))
    player = Player(0, Lineup([], [Face(card) for card in copies(deck.battle)]))
    shuffle_up(player, seed & MASK)
    cards = tuple(face.card for face in reversed(player.deck.cards()))
    opening, cards = cards[:OPENING_HAND], cards[OPENING_HAND:]
    draws: list[tuple[Card, ...]] = []
    while cards:
        count = cards_to_draw(2 * len(draws) + (1 if first else 2), rules.draw)
        draws.append(cards[:count])
        cards = cards[count:]
    return Deal(opening, tuple(draws))
