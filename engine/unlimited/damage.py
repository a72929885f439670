"""Damage, levelling up, and losing by it."""

from typing import Final

from mypy_extensions import i64

from engine.unlimited.effects.program import Trigger
from engine.unlimited.effects.triggers import fire
from engine.unlimited.movement import become_character, move_top
from engine.unlimited.state import Player, Table
from engine.unlimited.terms import Ending

LETHAL_DAMAGE: Final = 5


def deal_damage(table: Table, player: Player, points: i64) -> None:
    if points > 0:
        fire(table, player, Trigger.DAMAGE)
    while points > 0 and table.ending == Ending.NONE:
        _deal_point(table, player)
        points -= 1


def _deal_point(table: Table, player: Player) -> None:
    on_last_character = player.character_deck.size == 0
    if not on_last_character:
        move_top(table, player.character, player.damage)
        become_character(table, player, player.character_deck, player.character_deck.size - 1)
    elif player.deck.size:
        move_top(table, player.deck, player.damage)

    if player.damage.size >= LETHAL_DAMAGE:
        table.finish(1 - player.seat, Ending.DAMAGE)
    elif on_last_character and player.deck.size == 0:
        table.finish(1 - player.seat, Ending.OVERRUN)
