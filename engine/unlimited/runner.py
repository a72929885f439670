"""Bots playing game after game at one table."""

from typing import Final, final

from mypy_extensions import i64

from engine.game import IllegalActionError
from engine.messages import Message
from engine.rng import Rng, derive, game_seed
from engine.unlimited.bots.base import Bot
from engine.unlimited.flow import play_on, take
from engine.unlimited.game import View
from engine.unlimited.state import Table
from engine.unlimited.terms import Ending
from engine.unlimited.turn import begin, set_up

BOT_STREAMS: Final = 2
"""Streams 0 and 1 of a game's seed shuffle the decks."""


@final
class Sitting:
    """A bot in its seat."""

    def __init__(self, table: Table, seat: i64, bot: Bot) -> None:
        self.bot: Final = bot
        self.view: Final = View(table, seat)
        self.rng: Final = Rng(0)


@final
class Run:
    """How a range of games ended."""

    def __init__(self) -> None:
        self.decisions: i64 = 0
        self.first_win: i64 = -1
        self.first_loss: i64 = -1
        self.outcomes: list[str] = []
        self._endings: dict[int, int] = {}

    def count(self, table: Table, index: i64) -> None:
        if table.winner == 0 and self.first_win < 0:
            self.first_win = index
        elif table.winner == 1 and self.first_loss < 0:
            self.first_loss = index
        key: int = table.turn << 6 | table.ending << 3 | (table.winner + 1) << 1 | table.first
        self._endings[key] = self._endings.get(key, 0) + 1

    def endings(self) -> list[tuple[int, int, int, int, int]]:
        """Winner, ending, turn, first seat, and how many games went that way."""
        return [
            ((key >> 1 & 3) - 1, key >> 3 & 7, key >> 6, key & 1, games)
            for key, games in sorted(self._endings.items())
        ]


def first_seat(first: str, index: i64) -> i64:
    if first == "alternate":
        return index & 1
    return 0 if first == "me" else 1


@final
class Runner:
    def __init__(self, table: Table, one: Bot, other: Bot) -> None:
        self.table: Final = table
        self.one: Final = Sitting(table, 0, one)
        self.other: Final = Sitting(table, 1, other)

    def play_range(self, job_seed: i64, start: i64, stop: i64, first: str, keep_outcomes: bool) -> Run:
        run = Run()
        for index in range(start, stop):
            run.decisions += self.play(game_seed(job_seed, index), first_seat(first, index))
            run.count(self.table, index)
            if keep_outcomes:
                run.outcomes.append("DWL"[self.table.winner + 1])
        return run

    def play(self, seed: i64, first: i64) -> i64:
        """Deal a new game and play it to its end."""
        set_up(self.table, seed, first)
        begin(self.table)
        return self.finish(seed)

    def finish(self, seed: i64) -> i64:
        """Play on from wherever the table stands, and return how many decisions the bots made."""
        decisions: i64 = 0
        table = self.table
        self.one.rng.reseed(derive(seed, BOT_STREAMS))
        self.other.rng.reseed(derive(seed, BOT_STREAMS + 1))
        play_on(table)
        while table.ending == Ending.NONE:
            sitting = self.other if table.decider.seat else self.one
            option = table.options.find(sitting.bot.choose(sitting.view, sitting.rng))
            if option < 0:
                raise IllegalActionError(Message("That move is not allowed now."))
            take(table, option)
            play_on(table)
            decisions += 1
        return decisions
