"""Set-up, and the timings of a turn around its battles."""

from typing import Final

from mypy_extensions import i64

from engine.rng import derive
from engine.unlimited.damage import deal_damage
from engine.unlimited.effects.modifiers import expire
from engine.unlimited.effects.program import Trigger
from engine.unlimited.effects.triggers import enqueue, fire, fire_card
from engine.unlimited.movement import become_character, draw, leave_by_color, move, move_top
from engine.unlimited.state import NOBODY, Player, Table
from engine.unlimited.terms import Decision, Ending, Lasts, Stage, Tag, Verb, action_of
from engine.unlimited.usage import ability_refusal, cycle_refusal, hand_ability, support_refusal, swap_refusal
from engine.unlimited.zone import Zone

OPENING_HAND: Final = 4
MAX_TURNS: Final = 200


def shuffle_up(player: Player, seed: i64) -> None:
    """Each seat has a random stream of its own, so one deck's shuffle does not depend on the other."""
    for zone in player.zones:
        zone.clear()
    player.triggers = 0
    player.modified = 0
    player.modifiers.clear()
    player.spent.clear()
    player.character_deck.fill(player.lineup.characters)
    player.deck.fill(player.lineup.battle)
    player.rng.reseed(derive(seed, player.seat))
    player.deck.shuffle(player.rng)


def set_up(table: Table, seed: i64, first: i64) -> None:
    """Clear the table and shuffle. The decks may be stacked before `begin`."""
    table.active, table.waiting = table.player(first), table.player(1 - first)
    shuffle_up(table.active, seed)
    shuffle_up(table.waiting, seed)
    table.first = first
    table.turn = 0
    table.ending = Ending.NONE
    table.winner = NOBODY
    table.aerial = False
    table.follow_up = 0
    table.cleared = 0
    table.decision = Decision.NONE
    table.decisions = 0
    table.queue.clear()
    table.step = None
    table.picks_left = 0


def begin(table: Table) -> None:
    if table.listener is not None:
        table.listener.began(table)
    _take_seat(table, table.active)
    _take_seat(table, table.waiting)
    _next_turn(table)


def _take_seat(table: Table, player: Player) -> None:
    move_top(table, player.character_deck, player.character)
    player.level = player.character.top().level
    draw(table, player, OPENING_HAND)


def _next_turn(table: Table) -> None:
    table.turn += 1
    table.stage = Stage.START
    table.swapped = False
    if table.effects_this_turn:
        table.effects_this_turn = 0
        table.active.spent.clear()
        table.waiting.spent.clear()
    if table.listener is not None:
        table.listener.turn_began(table)


def start_turn(table: Table) -> None:
    if _end_supports(table, table.active, Lasts.NEXT_TURN):
        expire(table, Lasts.NEXT_TURN)
        table.stage = Stage.DRAW
        fire(table, table.active, Trigger.TURN_START)
        fire(table, table.waiting, Trigger.OPPONENT_TURN_START)


def cards_to_draw(turn: i64, draws: i64) -> i64:
    if turn == 1:
        return 1
    return draws


def draw_timing(table: Table) -> None:
    if table.active.deck.size == 0:
        table.finish(table.waiting.seat, Ending.DECK_OUT)
    else:
        table.stage = Stage.STANDBY
        draw(table, table.active, cards_to_draw(table.turn, table.draws))


def list_standby(table: Table, player: Player) -> None:
    hand = player.hand
    for index in range(hand.size):
        card = hand.at(index)
        if not swap_refusal(table, player, card):
            table.options.add(action_of(Verb.SWAP, card.key), index)
        if not cycle_refusal(card):
            table.options.add(action_of(Verb.CYCLE, card.key), index)
        if not ability_refusal(table, player, card):
            table.options.add(action_of(Verb.ABILITY, card.key), index)


def act_in_standby(table: Table, player: Player, verb: i64, index: i64) -> None:
    if verb == Verb.PASS:
        table.stage = Stage.SUPPORT
    elif verb == Verb.SWAP:
        table.swapped = True
        move_top(table, player.character, player.discard)
        become_character(table, player, player.hand, index)
    elif verb == Verb.CYCLE:
        move(table, player.hand, index, player.discard)
        draw(table, player, 1)
    else:
        card = player.hand.at(index)
        move(table, player.hand, index, player.discard)
        enqueue(table, player, card, hand_ability(card))


def list_supports(table: Table, player: Player) -> None:
    hand = player.hand
    for index in range(hand.size):
        card = hand.at(index)
        if not support_refusal(table, player, card):
            table.options.add(action_of(Verb.SUPPORT, card.key), index)


def use_support(table: Table, player: Player, verb: i64, index: i64) -> None:
    table.stage = Stage.AFTER_SUPPORT
    if verb != Verb.PASS:
        zone = player.costume if player.hand.at(index).tags & Tag.COSTUME else player.supports
        if zone is player.costume:
            take_off_costume(table, player)
        move(table, player.hand, index, zone)
        fire_card(table, player, zone, zone.size - 1, Trigger.USE)


def take_off_costume(table: Table, player: Player) -> None:
    if player.costume.size:
        move_top(table, player.costume, player.discard)


def after_support(table: Table) -> None:
    player = table.active
    if _end_supports(table, player, Lasts.INSTANT):
        table.stage = Stage.END if table.turn == 1 else Stage.ATTACK
        hits_every = player.lineup.hits_every
        if hits_every and table.own_turn(player.seat) % hits_every == 0:
            deal_damage(table, table.waiting, 1)


def end_turn(table: Table) -> None:
    table.stage = Stage.HAND_OVER
    fire(table, table.active, Trigger.TURN_END)
    fire(table, table.waiting, Trigger.OPPONENT_TURN_END)


def hand_over(table: Table) -> None:
    if _end_supports(table, table.active, Lasts.TURN):
        expire(table, Lasts.TURN)
        if table.turn == MAX_TURNS:
            table.finish(NOBODY, Ending.DRAW)
        else:
            table.active, table.waiting = table.waiting, table.active
            _next_turn(table)


def _end_supports(table: Table, player: Player, lasts: i64) -> bool:
    """Send the cards whose time is up to their gauges. False while that waits for a choice of gauge."""
    return _end_in(table, player, player.supports, lasts) and _end_in(table, player, player.costume, lasts)


def _end_in(table: Table, player: Player, zone: Zone, lasts: i64) -> bool:
    index: i64 = 0
    while index < zone.size:
        if zone.at(index).lasts != lasts:
            index += 1
        else:
            leave_by_color(table, player, zone, index)
            if table.decision:
                return False
    return True
