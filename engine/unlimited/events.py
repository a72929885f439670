"""What happened in a game, as JSON-able events with a sentence for each."""

from collections.abc import Mapping, Sequence
from typing import Any, Self

from msgspec import Struct, structs

from engine.messages import Message
from engine.unlimited.describe import Sums, modifier_json, number_of, sums
from engine.unlimited.faces import Face
from engine.unlimited.manual import Change
from engine.unlimited.questions import FACE_DOWN_CARD, PLACES
from engine.unlimited.state import NOBODY, Effect, Listener, Modifier, Table
from engine.unlimited.terms import (
    ENDING_NAMES,
    PLACE_NAMES,
    VERB_NAMES,
    Decision,
    Lasts,
    Place,
    Verb,
    verb_of,
)
from engine.unlimited.zone import Zone


class Event(Struct, frozen=True, omit_defaults=True):
    """See docs/engine.md for the kinds, and the fields that each uses."""

    kind: str
    turn: int
    seat: int | None = None
    card: str | None = None
    source: str | None = None
    target: str | None = None
    """An event with a `source` and a `target` moves one card between the seat's zones."""
    secret: bool = False
    """Only the seat may know which card it was."""
    amount: int = 0
    detail: str | None = None
    sums: Sums | None = None

    def seen_by(self, seat: int | None) -> Self:
        """What a seat, or an onlooker, may know of the event."""
        return structs.replace(self, card=None) if self.secret and seat != self.seat else self


class Log(Listener):
    """Collects a game's events, secrets and all. Show them through `Event.seen_by`."""

    def __init__(self) -> None:
        self.events: list[Event] = []
        self._verb: int = Verb.PASS
        """The action whose card has yet to move."""

    def _note(self, table: Table, kind: str, seat: int | None, **fields: Any) -> None:
        self.events.append(Event(kind, table.turn, seat, **fields))

    def turn_began(self, table: Table) -> None:
        self._note(table, "turn", table.active.seat, amount=table.own_turn(table.active.seat))

    def acting(self, table: Table, option: int) -> None:
        verb = verb_of(table.options.action(option))
        self._verb = verb if verb <= Verb.FLIGHT or verb == Verb.PICK else Verb.PASS
        if verb == Verb.PASS and table.decision == Decision.DEFEND:
            self._note(table, "no_defense", table.decider.seat)

    def moved(self, table: Table, card: Face, source: Zone, target: Zone) -> None:
        kind, picked = "move", self._verb == Verb.PICK
        if source.place != Place.CHARACTER:
            if self._verb != Verb.PASS and not picked and source.place != Place.COSTUME:
                kind, self._verb = VERB_NAMES[self._verb], Verb.PASS
            elif picked:
                self._verb = Verb.PASS
        hidden = {source.place, target.place} == {Place.DECK, Place.HAND}
        # A card that is searched for is shown.
        if hidden and source.place == Place.DECK and not picked:
            kind = "draw"
        elif source.place == Place.CHARACTER_DECK:
            kind = "character"
        elif target.place == Place.DAMAGE:
            kind = "damage"
        self._note(
            table,
            kind,
            source.seat,
            card=number_of(card),
            source=PLACE_NAMES[source.place],
            target=PLACE_NAMES[target.place],
            secret=hidden and (kind == "draw" or target.place == Place.DECK),
        )

    def shuffled(self, table: Table, zone: Zone) -> None:
        if zone.place == Place.DECK:
            self._note(table, "shuffle", zone.seat)

    def compared(self, table: Table, hit: bool) -> None:
        self._note(table, "battle", table.active.seat, sums=sums(table))

    def resolving(self, table: Table, effect: Effect) -> None:
        index = effect.card.abilities.index(effect.ability)
        self._note(table, "effect", effect.seat, card=effect.card.number, amount=index)

    def modified(self, table: Table, seat: int, modifier: Modifier) -> None:
        facts = modifier_json(table, modifier)
        if modifier.lasts != Lasts.IN_PLAY and facts["kind"] != "destination":
            detail = facts.get("icon", facts["kind"])
            self._note(
                table, "modifier", seat, card=facts["card"], amount=facts.get("amount", 0), detail=detail
            )

    def changing(self, table: Table, change: object) -> None:
        assert isinstance(change, Change)
        self._note(table, "manual", change.seat, detail=change.kind)

    def ended(self, table: Table) -> None:
        self._note(
            table, "end", None if table.winner == NOBODY else table.winner, detail=ENDING_NAMES[table.ending]
        )


def event_message(event: Event, players: Sequence[object], names: Mapping[str, object]) -> Message:
    """The event as a sentence. `players` names each seat, and `names` each card, by number.

    Sentences are in the past tense, so that a player may be called "You".
    """
    player = None if event.seat is None else players[event.seat]
    if event.card is not None:
        card = names.get(event.card, event.card)
    else:
        card = Message("a card") if event.secret else FACE_DOWN_CARD
    if event.sums is not None:
        return _battle_message(event.sums)
    if event.kind == "modifier":
        return _modifier_message(event, player, card)
    if event.kind == "end":
        return _end_message(event.detail, player)
    if event.kind == "move" and event.source and event.target:
        return Message(
            "%(player)s moved %(card)s from %(source)s to %(target)s.",
            player=player,
            card=card,
            source=PLACES[event.source],
            target=PLACES[event.target],
        )
    return {
        "turn": Message("%(player)s began turn %(turn)s.", player=player, turn=event.amount),
        "draw": Message("%(player)s drew %(card)s.", player=player, card=card),
        "swap": Message("%(player)s swapped in %(card)s.", player=player, card=card),
        "cycle": Message("%(player)s discarded %(card)s to draw.", player=player, card=card),
        "ability": Message("%(player)s discarded %(card)s for its effect.", player=player, card=card),
        "support": Message("%(player)s used %(card)s.", player=player, card=card),
        "attack": Message("%(player)s attacked with %(card)s.", player=player, card=card),
        "defend": Message("%(player)s defended with %(card)s.", player=player, card=card),
        "no_defense": Message("%(player)s played no card in defence.", player=player),
        "chain": Message("%(player)s discarded %(card)s to chain another battle.", player=player, card=card),
        "flight": Message("%(player)s discarded %(card)s to take flight.", player=player, card=card),
        "damage": Message("%(player)s took 1 damage: %(card)s.", player=player, card=card),
        "character": Message("%(player)s turned up %(card)s.", player=player, card=card),
        "shuffle": Message("%(player)s shuffled the battle deck.", player=player),
        "effect": Message("%(player)s resolved the text of %(card)s.", player=player, card=card),
        "manual": Message("A change was made by hand."),
    }[event.kind]


def _battle_message(battle: Sums) -> Message:
    attack, defense = battle.attack.total, battle.defense.total
    if battle.hits:
        return Message(
            "The attack hit: AT %(attack)s against DF %(defense)s.", attack=attack, defense=defense
        )
    return Message(
        "The attack was blocked: AT %(attack)s against DF %(defense)s.", attack=attack, defense=defense
    )


def _modifier_message(event: Event, player: object, card: object) -> Message:
    if event.detail == "ban":
        return Message("%(player)s came under a ban from %(card)s.", player=player, card=card)
    icons = {"heavy": Message("heavy"), "chain": Message("chain"), "flight": Message("flight")}
    if event.detail in icons:
        return Message("%(player)s gained the %(icon)s icon.", player=player, icon=icons[event.detail])
    return Message(
        "%(player)s got %(boost)s.", player=player, boost=f"{event.amount:+} {event.detail}".upper()
    )


def _end_message(reason: str | None, player: object) -> Message:
    if reason == "damage":
        return Message("%(player)s won by dealing 5 damage.", player=player)
    if reason == "overrun":
        return Message("%(player)s won: damage emptied the other battle deck.", player=player)
    if reason == "deck_out":
        return Message("%(player)s won: the other battle deck ran out.", player=player)
    return Message("The game was drawn at the turn limit.")
