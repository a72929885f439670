"""Writing the record of a game as it is played."""

from collections.abc import Callable
from functools import partial

from msgspec import structs

from engine.unlimited.dummy import Dummy
from engine.unlimited.events import Log
from engine.unlimited.faces import FACE_DOWN, Face
from engine.unlimited.manual import Change
from engine.unlimited.records.format import Battle, Record, Seat, TimedChange, Turn
from engine.unlimited.state import Player, Table
from engine.unlimited.table_rules import RULES_VERSION
from engine.unlimited.terms import VERB_NAMES, Decision, Place, Stage, Verb, key_of, verb_of
from engine.unlimited.zone import Zone

FACE_DOWN_PICK = "face-down"


def _top_first(zone: Zone) -> list[str]:
    return [card.number for card in reversed(zone.cards())]


def _seat(player: Player) -> Seat:
    lineup = player.lineup
    dummy = Dummy(lineup.characters[0].df, lineup.hits_every) if lineup.is_dummy else None
    return Seat(_top_first(player.character_deck), _top_first(player.deck), dummy)


class Recorder(Log):
    """A listener that keeps the game's `record` as well as its events. The record is whole once it ends."""

    record: Record

    def __init__(self) -> None:
        super().__init__()
        self._in_use: dict[tuple[int, str], list[Callable[[str], None]]] = {}
        """For each seat's card that is in play, oldest copy first, how to rewrite its entry."""
        self._gauge = ""

    def began(self, table: Table) -> None:
        players = (table.active, table.waiting)
        lineups = [player.lineup for player in players if not player.lineup.is_dummy]
        cards = {face.number: face.card for lineup in lineups for face in lineup.characters + lineup.battle}
        self.record = Record(
            format="dojo-game/1",
            players=(_seat(table.active), _seat(table.waiting)),
            turns=[],
            rules=table.rules,
            cards=[cards[number] for number in sorted(cards)],
            rules_version=RULES_VERSION,
        )

    def _catch_up(self, table: Table) -> None:
        """A turn has an entry once it is past its draw."""
        if table.stage > Stage.DRAW and len(self.record.turns) < table.turn:
            self.record.turns.append(Turn())

    def acting(self, table: Table, option: int) -> None:
        super().acting(table, option)
        self._catch_up(table)
        action, card = table.options.action(option), table.option_card(option)
        verb = verb_of(action)
        if table.decision > Decision.GAUGE:
            picked = FACE_DOWN_PICK if card is FACE_DOWN else card.number
            operand = {Verb.PICK: f" {picked}", Verb.OPTION: f" {key_of(action) + 1}"}.get(verb, "")
            self.record.choices.append(VERB_NAMES[verb] + operand)
        elif table.decision == Decision.GAUGE:
            self._gauge = VERB_NAMES[verb]
        elif verb != Verb.PASS:
            self._write_play(table, self.record.turns[-1], verb, card.number)

    def _write_play(self, table: Table, turn: Turn, verb: int, number: str) -> None:
        in_use = self._in_use.setdefault((table.decider.seat, number), [])
        if table.decision == Decision.STANDBY:
            turn.standby.append(f"{VERB_NAMES[verb]} {number}")
        elif table.decision == Decision.SUPPORT:
            turn.support = number
            in_use.append(partial(setattr, turn, "support"))
        elif table.decision == Decision.FOLLOW:
            turn.battles[-1].follow = "chain" if verb == Verb.CHAIN else "flight"
        else:
            if table.decision == Decision.ATTACK:
                turn.battles.append(Battle([]))
            plays = turn.battles[-1].attack if verb == Verb.ATTACK else turn.battles[-1].defend
            in_use.append(partial(plays.__setitem__, len(plays)))
            plays.append(number)

    def moved(self, table: Table, card: Face, source: Zone, target: Zone) -> None:
        super().moved(table, card, source, target)
        in_use = self._in_use.get((source.seat, card.number))
        if source.place >= Place.COSTUME and in_use:
            rewrite = in_use.pop(0)
            if self._gauge:
                rewrite(f"{card.number}>{self._gauge}")
        elif self._gauge:
            # It was put into play by hand, so no play carries its gauge.
            self.record.choices.append(self._gauge)
        self._gauge = ""

    def shuffled(self, table: Table, zone: Zone) -> None:
        super().shuffled(table, zone)
        self.record.shuffles.append(_top_first(zone))

    def changing(self, table: Table, change: object) -> None:
        super().changing(table, change)
        assert isinstance(change, Change)
        seat = change.seat ^ table.first
        self.record.changes.append(TimedChange(table.decisions, structs.replace(change, seat=seat)))

    def ended(self, table: Table) -> None:
        super().ended(table)
        self._catch_up(table)
