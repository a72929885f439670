"""The table and the battle's sums as JSON-able data."""

from typing import Any

from msgspec import Struct, to_builtins

from engine.unlimited.effects.modifiers import amount_of
from engine.unlimited.effects.program import Op
from engine.unlimited.faces import FACE_DOWN, Face
from engine.unlimited.movement import move
from engine.unlimited.state import NOBODY, Modifier, Player, Table
from engine.unlimited.strength import itemise, strength
from engine.unlimited.terms import (
    DECISION_NAMES,
    ENDING_NAMES,
    LASTS_NAMES,
    PLACE_NAMES,
    STAT_NAMES,
    TAGS,
    Stage,
    Stat,
    Verb,
    verb_of,
)
from engine.unlimited.zone import Zone


class Term(Struct, frozen=True):
    origin: str
    """`character`, `costume`, `card` or `effect`."""
    card: str | None
    """`None` for a change made by hand."""
    value: int


class Sum(Struct, frozen=True):
    total: int
    terms: tuple[Term, ...]


class Sums(Struct, frozen=True):
    attack: Sum
    defense: Sum
    dp: Sum
    hits: bool
    """Whether the attack wins, as things stand."""


def number_of(card: Face) -> str | None:
    return None if card is FACE_DOWN else card.number


def _sum(table: Table, player: Player, stat: int) -> Sum:
    terms = (Term(origin, number_of(card), value) for origin, card, value in itemise(table, player, stat))
    return Sum(strength(table, player, stat), tuple(terms))


def sums(table: Table) -> Sums:
    attack, defense = _sum(table, table.active, Stat.AT), _sum(table, table.waiting, Stat.DF)
    return Sums(attack, defense, _sum(table, table.active, Stat.DP), table.wins(attack.total, defense.total))


def preview(table: Table, action: int) -> Sums | None:
    if verb_of(action) not in (Verb.ATTACK, Verb.DEFEND):
        return None
    twin = table.clone()
    move(twin, twin.decider.hand, twin.options.index(twin.options.find(action)), twin.decider.battle)
    return sums(twin)


def _timing(stage: int) -> str:
    if stage <= Stage.DRAW:
        return "draw"
    if stage <= Stage.AFTER_SUPPORT:
        return "standby" if stage == Stage.STANDBY else "support"
    return "battle" if stage <= Stage.CLEAR else "end"


def _numbers(zone: Zone) -> list[str | None]:
    return [number_of(card) for card in zone.cards()]


def _only(zone: Zone) -> str | None:
    return zone.top().number if zone.size else None


def _outcome(table: Table) -> dict[str, Any]:
    return {"winner": None if table.winner == NOBODY else table.winner, "reason": ENDING_NAMES[table.ending]}


def modifier_json(table: Table, modifier: Modifier) -> dict[str, Any]:
    step = modifier.step
    known = {"card": number_of(modifier.card), "lasts": LASTS_NAMES[modifier.lasts]}
    if step.op == Op.BOOST:
        return known | {"kind": STAT_NAMES[step.stat], "amount": amount_of(table, modifier)}
    if step.op == Op.GRANT:
        return known | {"kind": "icon", "icon": next(name for name, tag in TAGS.items() if tag == step.icon)}
    if step.op == Op.MOVE:
        return known | {"kind": "destination", "target": PLACE_NAMES[step.target]}
    return known | {"kind": "ban"}


def _player_json(table: Table, player: Player, is_viewer: bool) -> dict[str, Any]:
    return {
        "seat": player.seat,
        "dummy": player.lineup.is_dummy,
        "own_turn": table.own_turn(player.seat),
        "character": _only(player.character),
        "level": player.level,
        "at": strength(table, player, Stat.AT),
        "df": strength(table, player, Stat.DF),
        "costume": _only(player.costume),
        "hand": _numbers(player.hand) if is_viewer else None,
        "hand_size": player.hand.size,
        "deck_size": player.deck.size,
        "character_deck": _numbers(player.character_deck) if is_viewer else None,
        "character_deck_size": player.character_deck.size,
        "supports": _numbers(player.supports),
        "battle": _numbers(player.battle),
        "yang": _numbers(player.yang),
        "yin": _numbers(player.yin),
        "discard": _numbers(player.discard),
        "damage": _numbers(player.damage),
        "modifiers": [modifier_json(table, modifier) for modifier in player.modifiers],
    }


def table_json(table: Table, seat: int) -> dict[str, Any]:
    """Zones list card numbers from the bottom up. A face-down card is `None`."""
    return {
        "seat": seat,
        "turn": table.turn,
        "first": table.first,
        "active": table.active.seat,
        "timing": _timing(table.stage),
        "aerial": table.aerial,
        "deciding": None if table.ending else table.decider.seat,
        "decision": None if table.ending else DECISION_NAMES[table.decision],
        "effects": [effect.card.number for effect in table.queue],
        "sums": to_builtins(sums(table)) if table.in_battle() else None,
        "players": [_player_json(table, table.player(each), each == seat) for each in (0, 1)],
        "result": _outcome(table) if table.ending else None,
    }


def final_state(table: Table) -> dict[str, Any]:
    players = [
        {
            "character": _only(player.character),
            "costume": _only(player.costume),
            "hand": sorted(card.number for card in player.hand.cards()),
            "deck": player.deck.size,
            "damage": player.damage.size,
            "yang": player.yang.size,
            "yin": player.yin.size,
        }
        for player in (table.player(0), table.player(1))
    ]
    return _outcome(table) | {"turn": table.turn, "players": players}
