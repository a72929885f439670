"""Moving cards between a player's zones. Every move in a game goes through here."""

from mypy_extensions import i64

from engine.unlimited.effects.program import Trigger
from engine.unlimited.effects.triggers import enter_play, fire_card, leave_play
from engine.unlimited.faces import FACE_DOWN
from engine.unlimited.state import Player, Table
from engine.unlimited.terms import Decision, Place, Tag
from engine.unlimited.zone import Zone


def move(table: Table, source: Zone, index: i64, target: Zone) -> None:
    card = source.take(index)
    target.push(card)
    if table.listener is not None:
        table.listener.moved(table, card, source, target)
    if card.triggers:
        if source.place >= Place.CHARACTER:
            leave_play(table, source, card)
        if target.place >= Place.CHARACTER:
            enter_play(table, target)


def move_top(table: Table, source: Zone, target: Zone) -> None:
    move(table, source, source.size - 1, target)


def draw(table: Table, player: Player, count: i64) -> None:
    """Draw that many cards, or what is left."""
    while count > 0 and player.deck.size:
        move_top(table, player.deck, player.hand)
        count -= 1


def transfer(table: Table, source: Zone, index: i64, target: Zone) -> None:
    """A move by an effect or by hand. From the deck a card enters a gauge face down; it leaves face up."""
    face_down = table.player(source.seat).face_down
    if source.at(index) is FACE_DOWN:
        source.take(index)
        source.push(FACE_DOWN if _is_gauge(target) else face_down.take(face_down.size - 1))
        move_top(table, source, target)
    elif source.place == Place.DECK and _is_gauge(target):
        face_down.push(source.take(index))
        source.push(FACE_DOWN)
        move_top(table, source, target)
    else:
        move(table, source, index, target)


def _is_gauge(zone: Zone) -> bool:
    return zone.place == Place.YANG or zone.place == Place.YIN


def shuffle(table: Table, zone: Zone) -> None:
    zone.shuffle(table.player(zone.seat).rng)
    if table.listener is not None:
        table.listener.shuffled(table, zone)


def become_character(table: Table, player: Player, source: Zone, index: i64) -> None:
    """Put a card in the place of the character that has just left."""
    move(table, source, index, player.character)
    player.level = player.character.top().level
    fire_card(table, player, player.character, 0, Trigger.ENTRY)


def leave_by_color(table: Table, player: Player, zone: Zone, index: i64) -> None:
    """A used card goes to its gauge, or is discarded if it has none. For yellow, its owner is asked."""
    tags = zone.at(index).tags
    if tags & Tag.YELLOW:
        table.ask(player, Decision.GAUGE, zone)
        table.subject = index
    elif tags & Tag.RED:
        move(table, zone, index, player.yang)
    elif tags & Tag.BLUE:
        move(table, zone, index, player.yin)
    else:
        move(table, zone, index, player.discard)
