"""What every game offers to bots, tables and the checker."""

from typing import Any, Protocol

from msgspec import Struct

from engine.messages import Message
from engine.rng import Rng


class EngineError(ValueError):
    """Something that the engine refuses, with the reason in words. Nothing was changed."""

    def __init__(self, message: Message) -> None:
        super().__init__(message)
        self.message = message


class IllegalActionError(EngineError):
    """The rules do not allow this action now."""


class Result(Struct, frozen=True):
    winner: int | None
    """The winning seat, or `None` for a draw."""
    reason: str


class Game(Protocol):
    """One play of a game. Seats count from 0. Chance is drawn from the game's own seeded generator."""

    @property
    def seats(self) -> int: ...

    def deciding(self) -> list[int]:
        """The seats that must act, in any order. Several may choose in secret at once; none, at the end."""

    def legal_actions(self, seat: int) -> list[int]:
        """Each choice once; none unless the seat is deciding. An action means the same in every sample."""

    def apply(self, seat: int, action: int) -> None:
        """Act, and play on to the next decision. Raises `IllegalActionError`, having changed nothing."""

    def clone(self) -> "Game":
        """An independent copy, with the same luck to come and no listener."""

    def view(self, seat: int) -> "View": ...

    def result(self) -> Result | None:
        """`None` until the game ends."""

    def census(self) -> list[str]:
        """Every card in the game, wherever it is, sorted. It never changes."""


class View(Protocol):
    """What one seat may know. It is a window: it follows the game as that moves on."""

    @property
    def seat(self) -> int: ...

    def legal_actions(self) -> list[int]: ...

    def sample(self, rng: Rng) -> Game:
        """A whole game that looks the same from this seat. It does not depend on what is hidden."""

    def to_json(self) -> dict[str, Any]:
        """All that the seat sees."""
