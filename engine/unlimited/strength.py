"""The sums of a battle: attack, defence and DP."""

from mypy_extensions import i64

from engine.unlimited.effects.conditions import holds, how_much, matches
from engine.unlimited.effects.modifiers import amount_of, applies
from engine.unlimited.effects.program import Op, Step, Trigger, boost_mark
from engine.unlimited.effects.triggers import is_live, is_ready
from engine.unlimited.faces import FACE_DOWN, Face
from engine.unlimited.state import Modifier, Player, Table
from engine.unlimited.terms import Stat
from engine.unlimited.zone import Zone


def strength(table: Table, player: Player, stat: i64) -> i64:
    """AT and DF are character + costume + cards + effects. DP is the first card's + effects."""
    total = _printed(player, stat)
    if player.modified & boost_mark(stat):
        for modifier in player.modifiers:
            if _counts(table, player, modifier, stat):
                total += amount_of(table, modifier)
    return total


def itemise(table: Table, player: Player, stat: i64) -> list[tuple[str, Face, int]]:
    """What `strength` adds up: each item's origin (`character`, `costume`, `card`, `effect`) and value."""
    items: list[tuple[str, Face, int]] = []
    if stat == Stat.DP:
        items += [("card", card, card.dp) for card in player.battle.cards()[:1]]
    else:
        for origin, zone in (
            ("character", player.character),
            ("costume", player.costume),
            ("card", player.battle),
        ):
            items += [(origin, card, card.at if stat == Stat.AT else card.df) for card in zone.cards()]
    boosts = [modifier for modifier in player.modifiers if _counts(table, player, modifier, stat)]
    return items + [("effect", modifier.card, amount_of(table, modifier)) for modifier in boosts]


def _printed(player: Player, stat: i64) -> i64:
    if stat == Stat.AT:
        return player.character.total_at + player.costume.total_at + player.battle.total_at
    if stat == Stat.DF:
        return player.character.total_df + player.costume.total_df + player.battle.total_df
    if player.battle.size:
        return player.battle.at(0).dp
    return 0


def _first_card(player: Player) -> Face:
    return player.battle.at(0) if player.battle.size else FACE_DOWN


def _counts(table: Table, player: Player, modifier: Modifier, stat: i64) -> bool:
    return modifier.step.mark() & boost_mark(stat) != 0 and applies(table, modifier, _first_card(player))


def forecast(table: Table, player: Player, card: Face | None, stat: i64) -> i64:
    """The player's sum if they added `card`, or nothing, and then stopped.

    It includes the boosts to themselves that would trigger and take no choice. It leaves the table as it was.
    """
    marks = player.modified | player.triggers
    if card is not None:
        marks |= card.triggers
    if marks & boost_mark(stat):
        return _forecast_with_text(table, player, card, stat)
    total = _printed(player, stat)
    if card is None:
        return total
    if stat == Stat.DP:
        return total if player.battle.size else card.dp
    return total + (card.at if stat == Stat.AT else card.df)


def _forecast_with_text(table: Table, player: Player, card: Face | None, stat: i64) -> i64:
    battle = player.battle
    trigger: i64 = Trigger.DEFENSE if stat == Stat.DF else Trigger.ATTACK
    if stat == Stat.DP:
        trigger |= Trigger.HIT
    if card is not None:
        battle.push(card)
    total = strength(table, player, stat)
    if card is not None and card.triggers & boost_mark(stat):
        total += _coming(table, player, battle, battle.size - 1, Trigger.USE | Trigger.IN_PLAY, stat)
    if player.triggers & trigger and player.triggers & boost_mark(stat):
        total += _coming_from(table, player, player.character, trigger, stat)
        total += _coming_from(table, player, player.costume, trigger, stat)
        total += _coming_from(table, player, player.supports, trigger, stat)
    total += _coming_from(table, player, battle, trigger, stat)
    if card is not None:
        battle.take(battle.size - 1)
    return total


def _coming_from(table: Table, player: Player, zone: Zone, triggers: i64, stat: i64) -> i64:
    total: i64 = 0
    for index in range(zone.size):
        total += _coming(table, player, zone, index, triggers, stat)
    return total


def _coming(table: Table, player: Player, zone: Zone, index: i64, triggers: i64, stat: i64) -> i64:
    total: i64 = 0
    card = zone.at(index)
    if card.triggers & triggers and card.triggers & boost_mark(stat):
        for ability in card.abilities:
            if (
                ability.trigger & triggers
                and ability.boosts & boost_mark(stat)
                and is_live(ability, zone, index)
                and is_ready(table, player, ability)
            ):
                total += _sure_boosts(table, player, ability.steps, stat)
    return total


def _sure_boosts(table: Table, player: Player, steps: list[Step], stat: i64) -> i64:
    total: i64 = 0
    for step in steps:
        if step.op == Op.IF and holds(table, player, step.condition):
            total += _sure_boosts(table, player, step.branches[0], stat)
        elif step.mark() & boost_mark(stat) and not step.opponent and matches(step.kind, _first_card(player)):
            total += how_much(table, player, step)
    return total
