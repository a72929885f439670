"""Replaying a record through the rules, move by move."""

from collections import deque
from collections.abc import Iterator, Mapping
from typing import Any, NamedTuple

from engine.game import EngineError
from engine.messages import Message
from engine.unlimited.cards import Card, Deck
from engine.unlimited.faces import FACE_DOWN, Face, card_key
from engine.unlimited.flow import play_on
from engine.unlimited.game import Game
from engine.unlimited.questions import why_not
from engine.unlimited.records.format import Record, RecordError, Turn
from engine.unlimited.records.writer import FACE_DOWN_PICK, Recorder
from engine.unlimited.start import lineup_of, new_table, stack
from engine.unlimited.state import Table
from engine.unlimited.terms import VERB_NAMES, Decision, Place, Stage, Verb, action_of
from engine.unlimited.turn import begin, set_up
from engine.unlimited.zone import Zone


class RuleBrokenError(EngineError):
    """The record is readable, but what it says cannot happen. Turn 0 is the set-up."""

    def __init__(self, turn: int, message: Message) -> None:
        super().__init__(message)
        self.turn = turn


class _Move(NamedTuple):
    decision: int
    verb: int
    number: str
    gauge: str = ""


def _play(decision: int, verb: int, play: str) -> _Move:
    number, arrow, gauge = play.rpartition(">")
    if arrow and gauge in ("yang", "yin"):
        return _Move(decision, verb, number, gauge)
    return _Move(decision, verb, play)


def _moves(turn: Turn) -> Iterator[_Move]:
    for entry in turn.standby:
        verb, number = entry.split(" ", 1)
        yield _Move(Decision.STANDBY, VERB_NAMES.index(verb), number)
    if turn.support:
        yield _play(Decision.SUPPORT, Verb.SUPPORT, turn.support)
    for battle in turn.battles:
        for index, play in enumerate(battle.attack):
            yield _play(Decision.ADD_ATTACK if index else Decision.ATTACK, Verb.ATTACK, play)
        for index, play in enumerate(battle.defend):
            yield _play(Decision.ADD_DEFENSE if index else Decision.DEFEND, Verb.DEFEND, play)
        if battle.follow:
            yield _play(Decision.FOLLOW, VERB_NAMES.index(battle.follow), battle.attack[0])


def _never_asked(move: _Move, turn: int) -> Message:
    """Why the rules never came to the decision that a move answers."""
    if move.decision == Decision.FOLLOW:
        return Message(
            "%(card)s cannot start another battle: that takes a hit and the icon.", card=move.number
        )
    if move.decision in (Decision.ADD_ATTACK, Decision.ADD_DEFENSE):
        return Message("%(card)s cannot be added: only heavy cards are played together.", card=move.number)
    if move.decision == Decision.ATTACK and turn == 1:
        return Message("There is no battle on the game's first turn.")
    return Message("There is no further chance to play %(card)s in this turn.", card=move.number)


class _Replayer(Recorder):
    """Answers each decision from the record, passing where it says nothing, and stacks each shuffle."""

    def __init__(self, source: Record, catalog: Mapping[str, Card]) -> None:
        super().__init__()
        self.source = source
        self.cards = {**catalog, **{card.number: card for card in source.cards}}
        for seat in source.players:
            self.cards.update({card.number: card for card in seat.dummy.cards} if seat.dummy else {})
        self.choices, self.shuffles = deque(source.choices), deque(source.shuffles)
        self.changes = deque(source.changes)
        self.turn = 0
        self.moves: deque[_Move] = deque()
        self.gauges: dict[tuple[int, str], deque[str]] = {}
        """For each seat's card that is in play, oldest copy first, the gauge that the record gives it."""
        self.chose_gauge = False

    def card(self, number: str, place: str) -> Card:
        if number not in self.cards:
            raise RecordError(Message("%(place)s: there is no card %(number)s.", place=place, number=number))
        return self.cards[number]

    def lay_table(self) -> Table:
        for index, turn in enumerate(self.source.turns):
            for move in _moves(turn):
                self.card(move.number, f"turns[{index}]")
        lineups, orders = [], []
        for index, seat in enumerate(self.source.players):
            characters = [self.card(number, f"players[{index}].characters") for number in seat.characters]
            battle = [self.card(number, f"players[{index}].deck") for number in seat.deck]
            orders.append([card.number for card in battle])
            lineups.append(lineup_of(seat.dummy or Deck.of(characters, battle)))
        table = new_table(lineups[0], lineups[1], self.source.rules)
        table.listener = self
        set_up(table, 0, 0)
        for index, order in enumerate(orders):
            table.player(index).always_asked = True
            stack(table.player(index).deck, order)
        return table

    def play(self) -> Game:
        table = self.lay_table()
        game = Game(table)
        begin(table)
        play_on(table)
        while not table.ending:
            if self.changes and self.changes[0].after == table.decisions:
                game.change(self.changes.popleft().change)
            else:
                game.apply(table.decider.seat, self.answer(table))
        self.end_turn()
        played = table.turn if table.stage > Stage.DRAW else table.turn - 1
        if len(self.source.turns) > played or self.choices or self.shuffles or self.changes:
            self.turn = min(played + 1, len(self.source.turns))
            raise EngineError(Message("The record goes on after the game has ended."))
        if any(any(gauges) for gauges in self.gauges.values()):
            raise EngineError(Message("The record gives a gauge for a card that never gets to one."))
        return game

    def end_turn(self) -> None:
        if self.moves:
            raise EngineError(_never_asked(self.moves[0], self.turn))

    def turn_began(self, table: Table) -> None:
        super().turn_began(table)
        self.end_turn()
        self.turn = table.turn
        if table.turn <= len(self.source.turns):
            self.moves.extend(_moves(self.source.turns[table.turn - 1]))

    def answer(self, table: Table) -> int:
        if table.stage > Stage.DRAW and table.turn > len(self.source.turns):
            raise EngineError(Message("The record stops before the game has ended."))
        if table.decision == Decision.GAUGE:
            return self.answer_gauge(table, table.choosing_from.at(table.subject))
        if table.decision > Decision.GAUGE:
            return self.answer_effect()
        if not self.moves or self.moves[0].decision != table.decision:
            return Verb.PASS
        move = self.moves.popleft()
        number = self.cards[move.number].number
        action = action_of(move.verb, card_key(number))
        if table.options.find(action) < 0:
            raise EngineError(self.why_illegal(table, move, number))
        if Decision.SUPPORT <= move.decision <= Decision.ADD_DEFENSE:
            self.gauges.setdefault((table.decider.seat, number), deque()).append(move.gauge)
        return action

    def why_illegal(self, table: Table, move: _Move, number: str) -> Message:
        if move.decision == Decision.FOLLOW:
            return _never_asked(move, self.turn)
        index = table.decider.hand.find(card_key(number))
        if index < 0:
            return Message("%(card)s is not in the player's hand.", card=move.number)
        reason = why_not(table, table.decider, table.decider.hand.at(index))
        if reason is None or (move.decision == Decision.STANDBY and move.verb != Verb.SWAP):
            reason = Message("It cannot be used in that way.")
        return Message("%(card)s cannot be played. %(reason)s", card=move.number, reason=reason)

    def answer_gauge(self, table: Table, card: Face) -> int:
        gauges = self.gauges.get((table.decider.seat, card.number))
        gauge = gauges[0] if gauges else self.choices.popleft() if self.choices else ""
        if gauge not in ("yang", "yin"):
            raise EngineError(
                Message("The record does not say which gauge %(card)s goes to.", card=card.number)
            )
        self.chose_gauge = True
        return action_of(VERB_NAMES.index(gauge), card.key)

    def answer_effect(self) -> int:
        if not self.choices:
            raise EngineError(Message("An effect asks for a choice that the record does not have."))
        verb, _, operand = self.choices.popleft().partition(" ")
        if verb == "pick":
            key = (
                FACE_DOWN.key if operand == FACE_DOWN_PICK else card_key(self.card(operand, "choices").number)
            )
            return action_of(Verb.PICK, key)
        return action_of(VERB_NAMES.index(verb), int(operand or 1) - 1)

    def moved(self, table: Table, card: Face, source: Zone, target: Zone) -> None:
        super().moved(table, card, source, target)
        gauges = self.gauges.get((source.seat, card.number))
        if source.place >= Place.COSTUME and gauges and gauges.popleft() and not self.chose_gauge:
            raise EngineError(
                Message("%(card)s does not go to a gauge of its owner's choice.", card=card.number)
            )
        self.chose_gauge = False

    def shuffled(self, table: Table, zone: Zone) -> None:
        order = (
            [self.card(number, "shuffles").number for number in self.shuffles.popleft()]
            if self.shuffles
            else []
        )
        if len(order) != zone.size:
            raise EngineError(Message("An effect shuffles cards whose new order the record does not have."))
        stack(zone, order)
        super().shuffled(table, zone)


class Replay(NamedTuple):
    game: Game
    """At its end. Seat 0 is the record's first player."""
    log: Recorder


def replay(record: Record, catalog: Mapping[str, Card]) -> Replay:
    """`catalog` maps the number of every printing to its card.

    Raises `RecordError` for an unknown card, and `RuleBrokenError` at the first illegal move.
    """
    replayer = _Replayer(record, catalog)
    try:
        return Replay(replayer.play(), replayer)
    except RecordError:
        raise
    except EngineError as error:
        raise RuleBrokenError(replayer.turn, error.message) from error


def replay_to_json(record: Record, catalog: Mapping[str, Card]) -> dict[str, Any]:
    """The final state, or the turn and cause of the first illegal move. Raises `RecordError`."""
    try:
        return replay(record, catalog).game.final_state()
    except RuleBrokenError as error:
        return {"error": {"turn": error.turn, "message": str(error.message)}}
