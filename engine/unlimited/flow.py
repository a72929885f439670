"""The state machine: runs the rules from one decision to the next."""

from mypy_extensions import i64

from engine.unlimited import battle, turn
from engine.unlimited.effects import resolution
from engine.unlimited.movement import move
from engine.unlimited.state import Table
from engine.unlimited.terms import Decision, Ending, Stage, Verb, action_of, verb_of


def play_on(table: Table) -> None:
    """Run until someone has a choice to make, or the game ends. Effects resolve before the turn goes on."""
    while table.ending == Ending.NONE:
        if table.decision != Decision.NONE:
            list_options(table)
            if table.options.size > 1 or table.decider.always_asked:
                return
            take(table, 0)
        elif table.queue:
            resolution.resolve(table)
        else:
            _run_stage(table)


def _run_stage(table: Table) -> None:
    stage = table.stage
    if stage == Stage.START:
        turn.start_turn(table)
    elif stage == Stage.DRAW:
        turn.draw_timing(table)
    elif stage == Stage.STANDBY:
        table.ask(table.active, Decision.STANDBY, table.active.hand)
    elif stage == Stage.SUPPORT:
        table.ask(table.active, Decision.SUPPORT, table.active.hand)
    elif stage == Stage.AFTER_SUPPORT:
        turn.after_support(table)
    elif stage == Stage.ATTACK:
        table.ask(table.active, Decision.ATTACK, table.active.hand)
    elif stage == Stage.ADD_ATTACK:
        table.ask(table.active, Decision.ADD_ATTACK, table.active.hand)
    elif stage == Stage.DEFEND:
        table.ask(table.waiting, Decision.DEFEND, table.waiting.hand)
    elif stage == Stage.ADD_DEFENSE:
        table.ask(table.waiting, Decision.ADD_DEFENSE, table.waiting.hand)
    elif stage == Stage.COMPARE:
        battle.compare(table)
    elif stage == Stage.DAMAGE:
        battle.strike(table)
    elif stage == Stage.FOLLOW:
        battle.offer_follow_up(table)
    elif stage == Stage.CLEAR:
        battle.clear(table)
    elif stage == Stage.END:
        turn.end_turn(table)
    else:
        turn.hand_over(table)


def list_options(table: Table) -> None:
    """There is always at least one. Where passing is allowed, it comes first."""
    decision, player, options = table.decision, table.decider, table.options
    options.clear()
    if decision <= Decision.FOLLOW:
        options.add(Verb.PASS)
    if decision == Decision.STANDBY:
        turn.list_standby(table, player)
    elif decision == Decision.SUPPORT:
        turn.list_supports(table, player)
    elif decision <= Decision.ADD_DEFENSE:
        battle.list_battle_cards(table, player, Verb.ATTACK if player is table.active else Verb.DEFEND)
    elif decision == Decision.FOLLOW:
        battle.list_follow_ups(table, player)
    elif decision == Decision.GAUGE:
        key = table.choosing_from.at(table.subject).key
        options.add(action_of(Verb.YANG, key), table.subject)
        options.add(action_of(Verb.YIN, key), table.subject)
    elif table.step is not None:
        resolution.list_choices(table, table.step)


def take(table: Table, option: i64) -> None:
    """Carry out one of the listed options."""
    if table.listener is not None:
        table.listener.acting(table, option)
    decision, player = table.decision, table.decider
    action, index = table.options.action(option), table.options.index(option)
    verb = verb_of(action)
    table.decision = Decision.NONE
    table.decisions += 1
    if decision == Decision.STANDBY:
        turn.act_in_standby(table, player, verb, index)
    elif decision == Decision.SUPPORT:
        turn.use_support(table, player, verb, index)
    elif decision <= Decision.ADD_DEFENSE:
        if verb == Verb.PASS:
            battle.commit(table, player)
        else:
            battle.play_battle_card(table, player, index)
    elif decision == Decision.FOLLOW:
        battle.follow_up(table, player, verb)
    elif decision == Decision.GAUGE:
        move(table, table.choosing_from, index, player.yang if verb == Verb.YANG else player.yin)
    elif table.step is not None:
        resolution.choose(table, table.step, decision, action, index)
