"""The practice dummy: five levels and 40 blank cards."""

from typing import Annotated

from msgspec import Meta, Struct

from engine.unlimited.cards import MAX_VALUE, Card
from engine.unlimited.construction import BATTLE_DECK_SIZE, MAX_LEVEL
from engine.unlimited.faces import Face
from engine.unlimited.state import Lineup


class Dummy(Struct, frozen=True, forbid_unknown_fields=True):
    df: Annotated[int, Meta(ge=0, le=MAX_VALUE)] = 0
    hits: Annotated[int, Meta(ge=0, le=MAX_VALUE)] = 0
    """It deals 1 damage on every Nth turn of its own, or never if 0."""

    @property
    def cards(self) -> list[Card]:
        """Its characters by level, then its blank card."""
        levels = [
            Card(
                f"DUMMY-{level}",
                f"Practice dummy {level}",
                "Dummy",
                "character",
                level=level,
                at=0,
                df=self.df,
            )
            for level in range(1, MAX_LEVEL + 1)
        ]
        return [*levels, Card("DUMMY-BLANK", "Blank card", "Dummy")]

    def lineup(self) -> Lineup:
        *levels, blank = map(Face, self.cards)
        return Lineup(levels[::-1], [blank] * BATTLE_DECK_SIZE, is_dummy=True, hits_every=self.hits)
