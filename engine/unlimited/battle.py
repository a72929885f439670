"""A battle, from the attacker's card to both sides' cards leaving."""

from mypy_extensions import i64

from engine.unlimited.damage import deal_damage
from engine.unlimited.effects.modifiers import expire, lift, tags_of
from engine.unlimited.effects.program import Op, Trigger
from engine.unlimited.effects.triggers import fire, fire_card
from engine.unlimited.movement import leave_by_color, move
from engine.unlimited.state import Player, Table
from engine.unlimited.strength import strength
from engine.unlimited.terms import Decision, Lasts, Stage, Stat, Tag, Verb, action_of
from engine.unlimited.usage import battle_refusal


def list_battle_cards(table: Table, player: Player, verb: i64) -> None:
    hand = player.hand
    for index in range(hand.size):
        card = hand.at(index)
        if not battle_refusal(table, player, card):
            table.options.add(action_of(verb, card.key), index)


def play_battle_card(table: Table, player: Player, index: i64) -> None:
    """More cards may be added for as long as every one is heavy."""
    move(table, player.hand, index, player.battle)
    fire_card(table, player, player.battle, player.battle.size - 1, Trigger.USE)
    if player.battle.size > 1 or tags_of(table, player, player.battle.top()) & Tag.HEAVY:
        table.stage = Stage.ADD_ATTACK if player is table.active else Stage.ADD_DEFENSE
    else:
        commit(table, player)


def commit(table: Table, player: Player) -> None:
    """The player adds no more cards."""
    if player is table.waiting:
        table.stage = Stage.COMPARE
        fire(table, player, Trigger.DEFENSE)
    elif player.battle.size:
        table.stage = Stage.DEFEND
        fire(table, player, Trigger.ATTACK)
    else:
        table.stage = Stage.END
        table.aerial = False


def compare(table: Table) -> None:
    hit = table.wins(strength(table, table.active, Stat.AT), strength(table, table.waiting, Stat.DF))
    if table.listener is not None:
        table.listener.compared(table, hit)
    if hit:
        table.stage = Stage.DAMAGE
        fire(table, table.active, Trigger.HIT)
    else:
        table.stage = Stage.CLEAR
        fire(table, table.waiting, Trigger.BLOCK)


def strike(table: Table) -> None:
    table.stage = Stage.FOLLOW
    deal_damage(table, table.waiting, strength(table, table.active, Stat.DP))


def offer_follow_up(table: Table) -> None:
    attacker = table.active
    if tags_of(table, attacker, attacker.battle.at(0)) & (Tag.CHAIN | Tag.FLIGHT):
        table.ask(attacker, Decision.FOLLOW, attacker.battle)
    else:
        table.stage = Stage.CLEAR


def list_follow_ups(table: Table, player: Player) -> None:
    card = player.battle.at(0)
    tags = tags_of(table, player, card)
    if tags & Tag.CHAIN:
        table.options.add(action_of(Verb.CHAIN, card.key))
    if tags & Tag.FLIGHT:
        table.options.add(action_of(Verb.FLIGHT, card.key))


def follow_up(table: Table, player: Player, verb: i64) -> None:
    table.stage = Stage.CLEAR
    if verb != Verb.PASS:
        table.follow_up = Tag.CHAIN if verb == Verb.CHAIN else Tag.FLIGHT
        table.cleared |= 1 << player.seat
        move(table, player.battle, 0, player.discard)


def clear(table: Table) -> None:
    """The cards leave, the attacker's first. It is called again after each choice of gauge."""
    if _clear_side(table, table.active) and _clear_side(table, table.waiting):
        expire(table, Lasts.BATTLE)
        table.stage = Stage.ATTACK if table.follow_up else Stage.END
        table.aerial = table.follow_up == Tag.FLIGHT
        table.follow_up = 0
        table.cleared = 0


def _clear_side(table: Table, player: Player) -> bool:
    while player.battle.size:
        is_extra = table.cleared & (1 << player.seat) != 0
        table.cleared |= 1 << player.seat
        if player.modified & Op.MOVE and _leave_as_its_text_says(table, player):
            continue
        if is_extra and table.discards_heavy_extras:
            move(table, player.battle, 0, player.discard)
        else:
            leave_by_color(table, player, player.battle, 0)
            if table.decision:
                return False
    return True


def _leave_as_its_text_says(table: Table, player: Player) -> bool:
    for index, modifier in enumerate(player.modifiers):
        if modifier.step.op == Op.MOVE and modifier.card is player.battle.at(0):
            lift(player, index)
            move(table, player.battle, 0, player.zones[modifier.step.target])
            return True
    return False
