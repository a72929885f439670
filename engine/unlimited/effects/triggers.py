"""Which abilities are live, and putting them in the queue when their moment comes."""

from typing import Final

from mypy_extensions import i64

from engine.unlimited.effects.conditions import holds
from engine.unlimited.effects.modifiers import impose, lift_step
from engine.unlimited.effects.program import Ability, Trigger
from engine.unlimited.faces import Face
from engine.unlimited.state import Effect, Modifier, Player, Table
from engine.unlimited.terms import Lasts, Place, Tag
from engine.unlimited.zone import Zone

MAX_EFFECTS_PER_TURN: Final = 100
"""Further abilities do nothing, so effects cannot loop for ever."""


def is_live(ability: Ability, zone: Zone, index: i64) -> bool:
    """Whether a card's ability applies where the card lies."""
    if zone.place != Place.BATTLE:
        return True
    if zone.at(index).tags & Tag.CHARACTER and ability.trigger != Trigger.USE:
        return False
    return index == 0 or ability.even_if_not_first


def is_ready(table: Table, player: Player, ability: Ability) -> bool:
    return (
        table.effects_this_turn < MAX_EFFECTS_PER_TURN
        and not (ability.once_per_turn and ability in player.spent)
        and holds(table, player, ability.condition)
    )


def fire(table: Table, player: Player, trigger: i64) -> None:
    """Trigger the player's cards in play: character, costume, supports, then battle cards."""
    if player.triggers & trigger:
        _fire_zone(table, player, player.character, trigger)
        _fire_zone(table, player, player.costume, trigger)
        _fire_zone(table, player, player.supports, trigger)
        _fire_zone(table, player, player.battle, trigger)


def _fire_zone(table: Table, player: Player, zone: Zone, trigger: i64) -> None:
    for index in range(zone.size):
        fire_card(table, player, zone, index, trigger)


def fire_card(table: Table, player: Player, zone: Zone, index: i64, trigger: i64) -> None:
    if zone.at(index).triggers & trigger:
        card = zone.at(index)
        for ability in card.abilities:
            if (
                ability.trigger == trigger
                and is_live(ability, zone, index)
                and is_ready(table, player, ability)
            ):
                enqueue(table, player, card, ability)


def enqueue(table: Table, player: Player, card: Face, ability: Ability) -> None:
    table.effects_this_turn += 1
    if ability.once_per_turn:
        player.spent.append(ability)
    table.queue.append(Effect(ability, card, player.seat))


def enter_play(table: Table, zone: Zone) -> None:
    """The zone's top card has just come into play."""
    player = table.player(zone.seat)
    card = zone.top()
    player.triggers |= card.triggers
    if card.triggers & Trigger.IN_PLAY:
        for ability in card.abilities:
            if ability.trigger == Trigger.IN_PLAY and is_live(ability, zone, zone.size - 1):
                for step in ability.steps:
                    modifier = Modifier(step, card, player.seat, Lasts.IN_PLAY, 0, ability.condition)
                    impose(table, table.opponent(player) if step.opponent else player, modifier)


def leave_play(table: Table, zone: Zone, card: Face) -> None:
    player = table.player(zone.seat)
    player.triggers = (
        _triggers(player.character)
        | _triggers(player.costume)
        | _triggers(player.supports)
        | _triggers(player.battle)
    )
    # A character in battle gave no modifiers, though a copy of it that is the current character has.
    if card.triggers & Trigger.IN_PLAY and not (zone.place == Place.BATTLE and card.tags & Tag.CHARACTER):
        for ability in card.abilities:
            if ability.trigger == Trigger.IN_PLAY:
                for step in ability.steps:
                    lift_step(table.opponent(player) if step.opponent else player, step, player.seat)


def _triggers(zone: Zone) -> i64:
    triggers: i64 = 0
    for index in range(zone.size):
        triggers |= zone.at(index).triggers
    return triggers
