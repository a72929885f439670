"""Unlimited VS as a kind of stored game."""

from collections.abc import Sequence
from typing import Literal

import msgspec
from msgspec import Struct

from cards.catalog import current_catalog
from engine.game import IllegalActionError, Result
from engine.messages import Message
from engine.rng import Rng, derive
from engine.unlimited.bots import make_bot
from engine.unlimited.cards import Deck
from engine.unlimited.dummy import Dummy
from engine.unlimited.events import Event
from engine.unlimited.manual import Change
from engine.unlimited.records import Recorder
from engine.unlimited.start import face_of, new_game
from engine.unlimited.table_rules import DEFAULT_RULES, RULES_VERSION, TableRules
from engine.unlimited.terms import Decision, Verb
from play.bots import DEFAULT_BOT, SEARCH_BOT
from play.games.kinds import Kind, Move
from play.games.models import Seat, StoredGame
from play.opponents import playable_cards
from play.table.film import Film

END_TURN, RESIGN = "end_turn", "resign"
TableMove = int | Literal["end_turn", "resign"] | Change
"""A number is one of the engine's actions, at this timing or a later one of the same turn."""

OWN_TIMINGS = (Decision.STANDBY, Decision.SUPPORT, Decision.ATTACK)
# The seed's other streams shuffle the decks.
COIN_STREAM = 1 << 10


class Setup(Struct, frozen=True, omit_defaults=True):
    """Each seat brings its own deck, unless seat 1 is the dummy. The host sits in seat 0."""

    rules: TableRules = DEFAULT_RULES
    first: int | None = None
    """Unless it is given, the seed decides."""
    dummy: Dummy | None = None
    opening_hand: tuple[str, ...] = ()
    always_ask: bool = False
    """Stop at forced moves too. Between people a game always does, or a quick answer would show a hand."""
    teaches: bool = False


def setup_of(stored: StoredGame) -> Setup:
    return msgspec.json.decode(stored.setup, type=Setup)


class Match:
    def __init__(self, stored: StoredGame, seats: Sequence[Seat]) -> None:
        self.setup = setup = setup_of(stored)
        self.decks = [msgspec.json.decode(seat.brings, type=Deck) for seat in seats if seat.brings]
        self.is_solo = any(seat.bot for seat in seats)
        self.log = Recorder()
        self.resigned: int | None = None
        self.game = new_game(
            self.decks[0],
            setup.dummy or self.decks[1],
            stored.seed,
            first=derive(stored.seed, COIN_STREAM) & 1 if setup.first is None else setup.first,
            rules=setup.rules,
            always_ask=[
                seat.number for seat in seats if not seat.bot and (setup.always_ask or not self.is_solo)
            ],
            opening_hand=setup.opening_hand,
            listener=self.log,
        )

    def deciding(self) -> list[int]:
        return self.game.deciding() if self.resigned is None else []

    def result(self) -> Result | None:
        return self.game.result() if self.resigned is None else Result(1 - self.resigned, RESIGN)

    def play(self, seat: int, move: Move) -> None:
        if move == RESIGN:
            self.resigned = seat
            self.log.events.append(Event(RESIGN, self.game.turn, seat))
        elif isinstance(move, dict):
            self.change(seat, msgspec.convert(move, Change))
        elif move in self.game.legal_actions(seat):
            self.game.apply(seat, move)
        else:
            self.skip_to(seat, move)

    def skip_to(self, seat: int, move: Move) -> None:
        """Passes the turn's earlier timings, so that attacking or ending the turn takes one move."""
        game, view, turn = self.game, self.game.view(seat), self.game.turn
        has_passed = False
        while game.turn == turn and view.decision() in OWN_TIMINGS:
            if move in view.legal_actions():
                game.apply(seat, move)
                return
            game.apply(seat, Verb.PASS)
            has_passed = True
        if not (has_passed and move == END_TURN):
            raise IllegalActionError(Message("That move is not allowed now."))

    def may_change(self, seat: int) -> bool:
        """Between people, changes by hand are only for text that has no script."""
        return self.is_solo or any(card.is_unscripted for card in self.decks[seat].cards)

    def change(self, seat: int, change: Change) -> None:
        if seat not in self.deciding() or not self.may_change(seat):
            raise IllegalActionError(Message("You cannot make a change by hand now."))
        if change.seat != seat and change.card is not None and change.source in ("hand", "deck"):
            # Whether it worked would tell what is there.
            raise IllegalActionError(Message("You cannot name a card among the opponent’s hidden cards."))
        self.game.change(change)

    def bot_move(self, seat: int, bot: str, seed: int) -> Move:
        if bot == SEARCH_BOT:
            self.guess_from_title(seat)
        return make_bot(bot).choose(self.game.view(seat), Rng(seed))

    def guess_from_title(self, seat: int) -> None:
        """Lets a search from this seat take the other deck to be any cards of its title."""
        name, catalog = self.game.view(seat).opponent.character.top().card.title, current_catalog()
        titles = [title for title in catalog.titles.values() if title.name == name]
        self.game.table.pool = [face_of(card) for title in titles for card in playable_cards(title, catalog)]

    def film(self) -> Film:
        return Film.of(self.game, self.log)

    def archive(self) -> bytes:
        return self.film().to_archive()


TABLE = Kind("table", RULES_VERSION, Match, stand_in=DEFAULT_BOT)
