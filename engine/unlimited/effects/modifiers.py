"""Boosts, granted icons and bans: how they start, apply and end."""

from mypy_extensions import i64

from engine.unlimited.effects.conditions import holds, how_much, matches
from engine.unlimited.effects.program import Op, Step
from engine.unlimited.faces import Face
from engine.unlimited.state import Modifier, Player, Table
from engine.unlimited.terms import Lasts


def impose(table: Table, player: Player, modifier: Modifier) -> None:
    player.modifiers.append(modifier)
    player.modified |= modifier.step.mark()
    if table.listener is not None:
        table.listener.modified(table, player.seat, modifier)


def lift(player: Player, index: i64) -> None:
    player.modifiers.pop(index)
    _mark_again(player)


def _mark_again(player: Player) -> None:
    player.modified = 0
    for modifier in player.modifiers:
        player.modified |= modifier.step.mark()


def lift_step(player: Player, step: Step, owner: i64) -> None:
    """End one modifier that a step made, if there is any."""
    for index, modifier in enumerate(player.modifiers):
        if modifier.step is step and modifier.owner == owner:
            lift(player, index)
            return


def expire(table: Table, lasts: i64) -> None:
    """End what lasts this long or less. "Until your next turn" ends only as its owner's turn starts."""
    if table.active.modified:
        _expire(table, table.active, lasts)
    if table.waiting.modified:
        _expire(table, table.waiting, lasts)


def _expire(table: Table, player: Player, lasts: i64) -> None:
    index: i64 = len(player.modifiers) - 1
    while index >= 0:
        modifier = player.modifiers[index]
        if modifier.lasts <= lasts and (
            modifier.lasts != Lasts.NEXT_TURN or modifier.owner == table.active.seat
        ):
            player.modifiers.pop(index)
        index -= 1
    _mark_again(player)


def applies(table: Table, modifier: Modifier, card: Face) -> bool:
    return matches(modifier.step.kind, card) and holds(
        table, table.player(modifier.owner), modifier.condition
    )


def amount_of(table: Table, modifier: Modifier) -> i64:
    if modifier.lasts == Lasts.IN_PLAY:
        return how_much(table, table.player(modifier.owner), modifier.step)
    return modifier.amount


def tags_of(table: Table, player: Player, card: Face) -> i64:
    """A card's printed tags, with the icons that it has been granted."""
    tags = card.tags
    if player.modified & Op.GRANT:
        for modifier in player.modifiers:
            if modifier.step.op == Op.GRANT and applies(table, modifier, card):
                tags |= modifier.step.icon
    return tags


def ban_on(table: Table, player: Player, card: Face) -> Modifier | None:
    for modifier in player.modifiers:
        if modifier.step.op == Op.FORBID and applies(table, modifier, card):
            return modifier
    return None
