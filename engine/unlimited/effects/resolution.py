"""Resolving the queue of effects a step at a time, stopping wherever a player must choose."""

from mypy_extensions import i64

from engine.unlimited.damage import deal_damage
from engine.unlimited.effects.conditions import count_matching, holds, how_much, matches
from engine.unlimited.effects.modifiers import impose
from engine.unlimited.effects.program import Op, Pick, Step, Trigger
from engine.unlimited.movement import move, shuffle, transfer
from engine.unlimited.state import Effect, Modifier, Player, Table
from engine.unlimited.terms import Decision, Lasts, Place, Tag, Verb, action_of, key_of, verb_of
from engine.unlimited.zone import Zone


def resolve(table: Table) -> None:
    """Take the next step of the first effect in the queue."""
    effect = table.queue[0]
    player = table.player(effect.seat)
    step = table.step
    if step is None:
        step = table.step = effect.ability.steps[0]
        if table.listener is not None:
            table.listener.resolving(table, effect)
    side = table.opponent(player) if step.opponent else player

    if step.op <= Op.FORBID:
        _modify(table, effect, player, side, step)
    elif step.op == Op.MOVE:
        _move_cards(table, effect, player, side, step)
    elif step.op == Op.DAMAGE:
        deal_damage(table, side, how_much(table, player, step))
        _go_to(table, step.next)
    elif step.op == Op.IF:
        _go_to(table, step.branches[0][0] if holds(table, player, step.condition) else step.next)
    else:
        table.ask(player, Decision.MAY if step.op == Op.MAY else Decision.OPTION, player.hand)


def _go_to(table: Table, step: Step | None) -> None:
    table.step = step
    table.picks_left = 0
    if step is None:
        table.queue.pop(0)


def _modify(table: Table, effect: Effect, player: Player, side: Player, step: Step) -> None:
    lasts = step.lasts
    if lasts == Lasts.USE:
        lasts = Lasts.BATTLE if table.in_battle() else Lasts.TURN
    impose(table, side, Modifier(step, effect.card, player.seat, lasts, how_much(table, player, step), None))
    _go_to(table, step.next)


def _move_cards(table: Table, effect: Effect, player: Player, side: Player, step: Step) -> None:
    if step.pick == Pick.THIS:
        _move_this_card(table, effect, player, step)
        _go_to(table, step.next)
        return
    source = side.zones[step.source]
    count = table.picks_left or how_much(table, player, step)
    if step.pick == Pick.TOP or step.pick == Pick.RANDOM:
        if step.pick == Pick.RANDOM:
            shuffle(table, source)
        while count > 0 and source.size:
            transfer(table, source, source.size - 1, side.zones[step.target])
            count -= 1
        _go_to(table, step.next)
    elif count > 0 and source.size:
        table.picks_left = count
        table.ask(side if step.pick == Pick.OWNER else player, Decision.PICK, source)
    else:
        _go_to(table, step.next)


def _zone_of_this_card(effect: Effect, player: Player) -> Zone | None:
    """Where the effect's own card is, if it can still be moved. The current character never can."""
    if effect.ability.trigger == Trigger.FROM_HAND:
        zone = player.discard
    elif effect.card.tags & Tag.SUPPORT:
        zone = player.costume if effect.card.tags & Tag.COSTUME else player.supports
    elif effect.card.tags & Tag.BATTLE or effect.ability.trigger == Trigger.USE:
        zone = player.battle
    else:
        return None
    return zone if zone.find(effect.card.key) >= 0 else None


def _move_this_card(table: Table, effect: Effect, player: Player, step: Step) -> None:
    zone = _zone_of_this_card(effect, player)
    if zone is player.battle:
        # It fights on, and goes there when the battle's cards leave.
        impose(table, player, Modifier(step, effect.card, player.seat, Lasts.BATTLE, 0, None))
    elif zone is not None and zone.place != step.target:
        move(table, zone, zone.find(effect.card.key), player.zones[step.target])


def _can_pay(table: Table, effect: Effect, player: Player, cost: Step) -> bool:
    if cost.op != Op.MOVE:
        return True
    if cost.pick == Pick.THIS:
        return _zone_of_this_card(effect, player) is not None
    side = table.opponent(player) if cost.opponent else player
    return count_matching(cost.kind, side.zones[cost.source]) >= how_much(table, player, cost)


def list_choices(table: Table, step: Step) -> None:
    options = table.options
    if table.decision == Decision.OPTION:
        for index in range(len(step.branches)):
            options.add(action_of(Verb.OPTION, index))
    elif table.decision == Decision.MAY:
        options.add(Verb.PASS)
        if not step.has_cost or _can_pay(table, table.queue[0], table.decider, step.branches[0][0]):
            options.add(Verb.ACCEPT)
    else:
        _list_picks(table, step, table.choosing_from)


def _list_picks(table: Table, step: Step, zone: Zone) -> None:
    options = table.options
    if step.up_to:
        options.add(Verb.PASS)
    for index in range(zone.size):
        card = zone.at(index)
        if matches(step.kind, card):
            options.add(action_of(Verb.PICK, card.key), index)
    if options.size == 0:
        options.add(Verb.PASS)
    if zone.place == Place.DECK:
        options.sort()  # Their order would give the deck's away.


def choose(table: Table, step: Step, decision: i64, action: i64, index: i64) -> None:
    verb = verb_of(action)
    if decision != Decision.PICK:
        _go_to(table, step.next if verb == Verb.PASS else step.branches[key_of(action)][0])
        return
    source = table.choosing_from
    if verb == Verb.PICK:
        target = table.player(source.seat).zones[step.target]
        if source.place == Place.DECK:
            move(table, source, index, target)  # A card that is searched for is shown, even in a gauge.
        else:
            transfer(table, source, index, target)
        table.picks_left -= 1
    if verb == Verb.PASS or table.picks_left == 0 or source.size == 0:
        if source.place == Place.DECK:
            shuffle(table, source)
        _go_to(table, step.next)
