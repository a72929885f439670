"""Changes made by hand at the table: for card text that has no script, or to try a position."""

from typing import Annotated, Literal

from msgspec import Meta, Struct

from engine.game import IllegalActionError
from engine.messages import Message
from engine.unlimited.damage import LETHAL_DAMAGE, deal_damage
from engine.unlimited.effects.modifiers import impose
from engine.unlimited.effects.program import Op, Step
from engine.unlimited.faces import FACE_DOWN, card_key
from engine.unlimited.flow import play_on
from engine.unlimited.movement import draw, transfer
from engine.unlimited.questions import PLACES, why_not_now
from engine.unlimited.state import Modifier, Player, Table
from engine.unlimited.terms import LASTS_NAMES, PLACE_NAMES, STAT_NAMES, Decision, Ending, Tag
from engine.unlimited.turn import take_off_costume
from engine.unlimited.zone import Zone

MAX_AMOUNT = 1_000_000

Movable = Literal["deck", "hand", "yang", "yin", "discard", "damage", "costume", "supports"]


class Change(Struct, frozen=True, omit_defaults=True, forbid_unknown_fields=True):
    """Read untrusted values with `msgspec.convert(data, Change)`, which checks them."""

    kind: Literal["draw", "move", "damage", "at", "df", "dp"]
    seat: Literal[0, 1]
    """Whose cards or sums change."""
    amount: Annotated[int, Meta(ge=-MAX_AMOUNT, le=MAX_AMOUNT)] = 1
    card: str | None = None
    """The number of the card to move, or `None` for the top one."""
    source: Movable = "hand"
    target: Movable = "discard"
    lasts: Literal["battle", "turn", "next_turn", "permanent"] = "turn"


def make_change(table: Table, change: Change) -> None:
    if table.ending:
        raise IllegalActionError(why_not_now(table))
    if table.decision >= Decision.GAUGE:
        raise IllegalActionError(Message("Finish the pending choice before changing anything by hand."))
    player = table.player(change.seat)
    if change.kind == "move":
        _move(table, player, change)
    elif change.kind in ("draw", "damage"):
        if change.amount < 1:
            raise IllegalActionError(Message("The amount must be at least 1."))
        _announce(table, change)
        (draw if change.kind == "draw" else deal_damage)(table, player, change.amount)
    else:
        _announce(table, change)
        step = Step(Op.BOOST)
        step.stat, step.number = STAT_NAMES.index(change.kind), change.amount
        step.lasts = LASTS_NAMES.index(change.lasts)
        impose(table, player, Modifier(step, FACE_DOWN, player.seat, step.lasts, change.amount, None))
    # The stage asks its question again, of the table as it now is.
    table.decision = Decision.NONE
    play_on(table)


def _announce(table: Table, change: Change) -> None:
    if table.listener is not None:
        table.listener.changing(table, change)


def _move(table: Table, player: Player, change: Change) -> None:
    source, target = (player.zones[PLACE_NAMES.index(name)] for name in (change.source, change.target))
    index = source.size - 1 if change.card is None else source.find(card_key(change.card))
    if index < 0:
        raise IllegalActionError(Message("There is no such card in %(zone)s.", zone=PLACES[change.source]))
    if source is target or not _fits(player, source.at(index).tags, target):
        raise IllegalActionError(Message("That card cannot go to %(zone)s.", zone=PLACES[change.target]))
    _announce(table, change)
    if target is player.costume:
        take_off_costume(table, player)
    transfer(table, source, index, target)
    if player.damage.size >= LETHAL_DAMAGE:
        table.finish(1 - player.seat, Ending.DAMAGE)


def _fits(player: Player, tags: int, target: Zone) -> bool:
    if target is player.costume:
        return bool(tags & Tag.COSTUME)
    return target is not player.supports or tags & (Tag.SUPPORT | Tag.COSTUME) == Tag.SUPPORT
