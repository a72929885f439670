"""A game as a page shows it: how it opened and what happened. Showing one needs no rules."""

from typing import Any

import msgspec
from msgspec import Struct

from engine.unlimited.cards import Card
from engine.unlimited.events import Event
from engine.unlimited.game import Game
from engine.unlimited.records import Recorder
from engine.unlimited.table_rules import TableRules


class Opening(Struct):
    ladder: list[str]
    """The character deck, from level 1."""
    deck_size: int


class Film(Struct):
    """It holds every secret. Seats are numbered as at the table, whoever went first."""

    openings: list[Opening]
    events: list[Event]
    cards: list[Card]
    rules: TableRules
    record: dict[str, Any] | None = None
    """Only a game that was played to its end has one."""

    @classmethod
    def of(cls, game: Game, log: Recorder) -> "Film":
        lineups = [game.view(seat).lineup for seat in range(game.seats)]
        faces = {face.number: face for lineup in lineups for face in lineup.characters + lineup.battle}
        return cls(
            openings=[
                Opening([face.number for face in reversed(lineup.characters)], len(lineup.battle))
                for lineup in lineups
            ],
            events=log.events,
            cards=[face.card for face in faces.values()],
            rules=log.record.rules,
            record=log.record.to_json() if game.result() else None,
        )

    @classmethod
    def from_archive(cls, archive: bytes | memoryview) -> "Film":
        return msgspec.json.decode(archive, type=cls)

    def to_archive(self) -> bytes:
        return msgspec.json.encode(self)
