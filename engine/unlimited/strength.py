"""The sums of a battle: attack, defence and DP."""

from mypy_extensions import i64

from engine.unlimited.effects.conditions import holds, how_much, matches
from engine.unlimited.effects.modifiers import amount_of, applies
from engine.unlimited.effects.program import Op, Step, Trigger
from engine.unlimited.effects.triggers import is_live, is_ready
from engine.unlimited.faces import FACE_DOWN, Face
from engine.unlimited.state import Player, Table
from engine.unlimited.terms import Place, Stat
from engine.unlimited.zone import Zone

Terms = list[tuple[str, Face, int]]
"""A sum item by item: where each comes from (`character`, `costume`, `card`, `effect`), and its value."""


def strength(table: Table, player: Player, stat: i64, terms: Terms | None = None) -> i64:
    """AT and DF are character + costume + cards + effects. DP is the first card's + effects."""
    total: i64 = 0
    if stat != Stat.DP:
        total += _printed(player.character, stat, "character", terms)
        total += _printed(player.costume, stat, "costume", terms)
        total += _printed(player.battle, stat, "card", terms)
    elif player.battle.size:
        total = player.battle.at(0).dp
        if terms is not None:
            terms.append(("card", player.battle.at(0), total))
    if player.modified & Op.BOOST:
        total += _boosts(table, player, stat, terms)
    return total


def _printed(zone: Zone, stat: i64, origin: str, terms: Terms | None) -> i64:
    total: i64 = 0
    for index in range(zone.size):
        card = zone.at(index)
        value = card.at if stat == Stat.AT else card.df
        total += value
        if terms is not None:
            terms.append((origin, card, value))
    return total


def _first_card(player: Player) -> Face:
    return player.battle.at(0) if player.battle.size else FACE_DOWN


def _boosts(table: Table, player: Player, stat: i64, terms: Terms | None) -> i64:
    total: i64 = 0
    card = _first_card(player)
    for modifier in player.modifiers:
        if modifier.step.op == Op.BOOST and modifier.step.stat == stat and applies(table, modifier, card):
            value = amount_of(table, modifier)
            total += value
            if terms is not None:
                terms.append(("effect", modifier.card, value))
    return total


def forecast(table: Table, player: Player, card: Face | None, stat: i64) -> i64:
    """The player's sum if they added `card`, or nothing, and then stopped.

    It includes the boosts to themselves that would trigger and take no choice. It leaves the table as it was.
    """
    trigger: i64 = Trigger.DEFENSE if stat == Stat.DF else Trigger.ATTACK
    if stat == Stat.DP:
        trigger |= Trigger.HIT
    if card is not None:
        player.battle.push(card)
    total = strength(table, player, stat)
    if card is not None and card.triggers & (Trigger.USE | Trigger.IN_PLAY):
        total += _coming(
            table, player, player.battle, player.battle.size - 1, Trigger.USE | Trigger.IN_PLAY, stat
        )
    if player.triggers & trigger or (card is not None and card.triggers & trigger):
        for place in range(i64(Place.CHARACTER), Place.BATTLE + 1):
            zone = player.zones[place]
            for index in range(zone.size):
                if zone.at(index).triggers & trigger:
                    total += _coming(table, player, zone, index, trigger, stat)
    if card is not None:
        player.battle.take(player.battle.size - 1)
    return total


def _coming(table: Table, player: Player, zone: Zone, index: i64, triggers: i64, stat: i64) -> i64:
    total: i64 = 0
    for ability in zone.at(index).abilities:
        if ability.trigger & triggers and is_live(ability, zone, index) and is_ready(table, player, ability):
            total += _sure_boosts(table, player, ability.steps, stat)
    return total


def _sure_boosts(table: Table, player: Player, steps: list[Step], stat: i64) -> i64:
    total: i64 = 0
    for step in steps:
        if step.op == Op.IF and holds(table, player, step.condition):
            total += _sure_boosts(table, player, step.branches[0], stat)
        elif step.op == Op.BOOST and step.stat == stat and not step.opponent:
            total += how_much(table, player, step) if matches(step.kind, _first_card(player)) else 0
    return total
