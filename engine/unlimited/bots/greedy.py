"""A quick heuristic player."""

from mypy_extensions import i64

from engine.rng import Rng
from engine.unlimited.bots.base import Bot
from engine.unlimited.bots.simple import balanced_gauge, cheapest_block
from engine.unlimited.game import View
from engine.unlimited.terms import Decision, Stat, Tag, Verb


class GreedyBot(Bot):
    def choose(self, view: View, rng: Rng) -> i64:
        return view.action(_option(view))


def _option(view: View) -> i64:
    decision = view.decision()
    if decision == Decision.STANDBY:
        return _standby(view)
    if decision == Decision.SUPPORT:
        return _support(view)
    if decision == Decision.ATTACK or decision == Decision.ADD_ATTACK:
        return _attack(view)
    if decision == Decision.DEFEND or decision == Decision.ADD_DEFENSE:
        return cheapest_block(view)
    if decision == Decision.FOLLOW:
        return _follow(view)
    if decision == Decision.GAUGE:
        return balanced_gauge(view)
    return view.option_count() - 1


def _standby(view: View) -> i64:
    current = view.me.character.top()
    for option in range(1, view.option_count()):
        card = view.card(option)
        if view.verb(option) == Verb.CYCLE and view.me.costume.size:
            return option
        if view.verb(option) == Verb.SWAP and card.at + card.df > current.at + current.df:
            return option
    return 0


def _support(view: View) -> i64:
    best: i64 = 0
    for option in range(1, view.option_count()):
        if not view.card(option).tags & Tag.COSTUME:
            best = option
        elif view.me.costume.size == 0:
            return option
    return best


def _attack(view: View) -> i64:
    """The card that deals most, then the strongest, among those that beat the defender's bare DF."""
    needed = view.forecast(view.opponent, None, Stat.DF) + (0 if view.attacker_wins_ties() else 1)
    if view.me.battle.size and view.forecast(view.me, None, Stat.AT) >= needed:
        return 0
    best: i64 = 0
    best_attack: i64 = 0
    for option in range(1, view.option_count()):
        card = view.card(option)
        attack = view.forecast(view.me, card, Stat.AT)
        if attack >= needed and (
            best == 0
            or card.dp > view.card(best).dp
            or (card.dp == view.card(best).dp and attack > best_attack)
        ):
            best, best_attack = option, attack
    return best


def _follow(view: View) -> i64:
    for option in range(1, view.option_count()):
        aerial = view.verb(option) == Verb.FLIGHT
        for index in range(view.hand.size):
            card = view.hand.at(index)
            usable = card.gp_yang <= view.me.yang.size and card.gp_yin <= view.me.yin.size
            if usable and card.tags & Tag.BATTLE and aerial == (card.tags & Tag.GREEN != 0):
                return option
    return 0
