"""R@nking Battle as a kind of stored game."""

from collections.abc import Sequence
from typing import Any

import msgspec
from msgspec import Struct

from accounts.models import User
from engine.game import Result
from engine.ranking.bots import BOTS
from engine.ranking.game import RULES_VERSION, new_game
from engine.rng import Rng
from play.games.kinds import Kind, Move
from play.games.models import Seat, StoredGame
from play.games.storing import start_game
from play.ranking.models import SiteRoster
from play.ranking.roster import Roster

USUAL_BOT = "heuristic"

Event = dict[str, Any]
RankingMove = int | list[int]
"""One of the engine's actions, or the cards of a pick, so that a wrong pick can be told its fault."""


class Setup(Struct, frozen=True):
    roster: Roster
    genocide: bool


class Film(Struct):
    """All that everyone has seen. Showing it needs no rules."""

    rounds: int
    events: list[Event]


def setup_of(stored: StoredGame) -> Setup:
    return msgspec.json.decode(stored.setup, type=Setup)


def archived_film(stored: StoredGame) -> Film:
    return msgspec.json.decode(stored.archive, type=Film)


class Match:
    def __init__(self, stored: StoredGame, seats: Sequence[Seat]) -> None:
        setup = setup_of(stored)
        events: list[Event] = []
        self.game = new_game(
            len(seats), stored.seed, roster=setup.roster.for_engine(), genocide=setup.genocide, events=events
        )
        self.film = Film(self.game.table.rounds, events)

    def deciding(self) -> list[int]:
        return self.game.deciding()

    def play(self, seat: int, move: Move) -> None:
        self.game.apply(seat, self.game.pick_action(seat, move) if isinstance(move, list) else move)

    def bot_move(self, seat: int, bot: str, seed: int) -> Move:
        return BOTS[bot](self.game.view(seat), Rng(seed))

    def result(self) -> Result | None:
        return self.game.result()

    def archive(self) -> bytes:
        return msgspec.json.encode(self.film)


RANKING = Kind("ranking", RULES_VERSION, Match, stand_in=USUAL_BOT)


def start_battle(host: User, rivals: Sequence[str], *, genocide: bool) -> StoredGame:
    """Each rival is a bot's name, or blank for a seat that a friend takes."""
    setup = msgspec.json.encode(Setup(SiteRoster.current().roster, genocide))
    return start_game(RANKING, host, setup, [Seat(user=host), *(Seat(bot=bot) for bot in rivals)])
