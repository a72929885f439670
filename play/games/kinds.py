"""What a game must offer in order to be stored."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any, Generic, Protocol, TypeVar

from engine.game import Result
from play.games.models import Seat, StoredGame

Move = Any
"""Whatever a kind of game likes, as long as JSON can hold it."""


class Match(Protocol):
    """A game in memory. The same seed, set-up and moves must always give the same one."""

    def deciding(self) -> list[int]: ...

    def play(self, seat: int, move: Move) -> None:
        """Raises `engine.game.EngineError` for a move that is not allowed. The match is then thrown away."""

    def bot_move(self, seat: int, bot: str, seed: int) -> Move: ...

    def result(self) -> Result | None: ...

    def archive(self) -> bytes:
        """Called once, when the game has ended."""


M = TypeVar("M", bound=Match)


@dataclass(frozen=True)
class Kind(Generic[M]):
    name: str
    """The URL namespace of its pages."""
    rules_version: int
    deal: Callable[[StoredGame, Sequence[Seat]], M]
    """The match before any move."""
    stand_in: str
    """The bot that plays on for a person who leaves or is away."""
