"""The nine idols and the six attributes, with their names. The engine knows them only by number."""

from functools import cache
from importlib.resources import files

import msgspec
from msgspec import Struct

from cards.text import in_readers_language
from engine.ranking.idols import Roster as AttributePairs

GENRES = range(3)
PERSONALITIES = range(3, 6)


class Named(Struct, frozen=True):
    name: str
    name_ja: str

    def __str__(self) -> str:
        return in_readers_language(self.name_ja, self.name)


class Idol(Named, frozen=True):
    genre: int
    personality: int


class Roster(Struct, frozen=True):
    attributes: tuple[Named, ...]
    idols: tuple[Idol, ...]
    is_stand_in: bool = True

    def for_engine(self) -> AttributePairs:
        return tuple((idol.genre, idol.personality) for idol in self.idols)


@cache
def stand_in_roster() -> Roster:
    return msgspec.json.decode((files("fixtures") / "roster.json").read_bytes(), type=Roster)
