"""The bots that do not try to win."""

from mypy_extensions import i64

from engine.rng import Rng
from engine.unlimited.bots.base import Bot
from engine.unlimited.game import View
from engine.unlimited.terms import Decision, Stat


class DummyBot(Bot):
    """Never plays a card."""

    def choose(self, view: View, rng: Rng) -> i64:
        return view.action(0)


class RandomBot(Bot):
    """Uniform over the legal actions."""

    def choose(self, view: View, rng: Rng) -> i64:
        return view.action(rng.below(view.option_count()))


class GuardBot(Bot):
    """Only defends."""

    def choose(self, view: View, rng: Rng) -> i64:
        decision = view.decision()
        if decision == Decision.DEFEND or decision == Decision.ADD_DEFENSE:
            return view.action(cheapest_block(view))
        return view.action(balanced_gauge(view) if decision == Decision.GAUGE else 0)


def balanced_gauge(view: View) -> i64:
    """The option of the emptier gauge."""
    return 0 if view.me.yang.size <= view.me.yin.size else 1


def cheapest_block(view: View) -> i64:
    """The option of the weakest card that stops the attack; passing if none is needed, or none will do."""
    needed = view.strength(view.opponent, Stat.AT) + (1 if view.attacker_wins_ties() else 0)
    best: i64 = 0
    if view.forecast(view.me, None, Stat.DF) < needed:
        for option in range(1, view.option_count()):
            card = view.card(option)
            if view.forecast(view.me, card, Stat.DF) >= needed and (
                best == 0 or card.at + card.df < view.card(best).at + view.card(best).df
            ):
                best = option
    return best
