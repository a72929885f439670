"""The bots, by name."""

from collections.abc import Callable

from engine.game import EngineError
from engine.messages import Message
from engine.unlimited.bots.base import Bot
from engine.unlimited.bots.expert import ExpertBot
from engine.unlimited.bots.greedy import GreedyBot
from engine.unlimited.bots.simple import DummyBot, GuardBot, RandomBot

__all__ = ["BOTS", "Bot", "ExpertBot", "make_bot"]

BOTS: dict[str, Callable[[], Bot]] = {
    "dummy": DummyBot,
    "guard": GuardBot,
    "random": RandomBot,
    "greedy": GreedyBot,
    "expert": ExpertBot,
}


def make_bot(name: str) -> Bot:
    if name not in BOTS:
        raise EngineError(
            Message("There is no bot %(name)s. Choose from %(bots)s.", name=name, bots=", ".join(BOTS))
        )
    return BOTS[name]()
