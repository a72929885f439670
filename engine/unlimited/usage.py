"""Which cards can be used. Each check gives a reason, so that legality and its explanation cannot differ."""

from typing import Final

from mypy_extensions import i64

from engine.unlimited.effects.conditions import holds
from engine.unlimited.effects.modifiers import ban_on, tags_of
from engine.unlimited.effects.program import Ability, Op, Trigger
from engine.unlimited.effects.triggers import is_ready
from engine.unlimited.faces import Face
from engine.unlimited.state import Player, Table
from engine.unlimited.terms import Tag


class Refusal:
    NONE: Final = 0
    WRONG_TYPE: Final = 1
    YANG: Final = 2
    YIN: Final = 3
    LEVEL: Final = 4
    AERIAL_ONLY: Final = 5
    GROUND_ONLY: Final = 6
    NOT_HEAVY: Final = 7
    SWAPPED: Final = 8
    CONDITION: Final = 9
    BANNED: Final = 10


def requirement_refusal(player: Player, card: Face) -> i64:
    """GP is never spent. A character asks for a level instead."""
    if card.gp_yang > player.yang.size:
        return Refusal.YANG
    if card.gp_yin > player.yin.size:
        return Refusal.YIN
    return Refusal.LEVEL if card.level > player.level else Refusal.NONE


def _use_refusal(table: Table, player: Player, card: Face) -> i64:
    refusal = requirement_refusal(player, card)
    if refusal:
        return refusal
    if card.use_condition is not None and not holds(table, player, card.use_condition):
        return Refusal.CONDITION
    if player.modified & Op.FORBID and ban_on(table, player, card) is not None:
        return Refusal.BANNED
    return Refusal.NONE


def swap_refusal(table: Table, player: Player, card: Face) -> i64:
    if not card.tags & Tag.CHARACTER:
        return Refusal.WRONG_TYPE
    if table.swapped:
        return Refusal.SWAPPED
    return _use_refusal(table, player, card)


def cycle_refusal(card: Face) -> i64:
    return Refusal.NONE if card.tags & Tag.COSTUME else Refusal.WRONG_TYPE


def hand_ability(card: Face) -> Ability:
    return next(ability for ability in card.abilities if ability.trigger == Trigger.FROM_HAND)


def ability_refusal(table: Table, player: Player, card: Face) -> i64:
    if not card.tags & Tag.FROM_HAND:
        return Refusal.WRONG_TYPE
    return Refusal.NONE if is_ready(table, player, hand_ability(card)) else Refusal.CONDITION


def support_refusal(table: Table, player: Player, card: Face) -> i64:
    if not card.tags & Tag.SUPPORT:
        return Refusal.WRONG_TYPE
    return _use_refusal(table, player, card)


def battle_refusal(table: Table, player: Player, card: Face) -> i64:
    if not card.tags & (Tag.BATTLE | Tag.CHARACTER):
        return Refusal.WRONG_TYPE
    if card.tags & Tag.GREEN:
        if not table.aerial:
            return Refusal.AERIAL_ONLY
    elif table.aerial and not (table.any_aerial_defense and player is table.waiting):
        return Refusal.GROUND_ONLY
    if player.battle.size and not tags_of(table, player, card) & Tag.HEAVY:
        return Refusal.NOT_HEAVY
    return _use_refusal(table, player, card)
