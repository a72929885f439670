"""A card in the form that games use: no unknowns, and its script compiled."""

from hashlib import blake2b
from typing import Final, final

from mypy_extensions import i64

from engine.unlimited.cards import Card, fold
from engine.unlimited.effects.program import NO_SCRIPT, Script, Trigger
from engine.unlimited.terms import LASTS_NAMES, TAGS, Tag


def card_key(number: str) -> int:
    """A card's part of an action. It comes from the number alone, so it gives no deck list away."""
    return int.from_bytes(blake2b(number.encode(), digest_size=5).digest())


@final
class Face:
    """Immutable, and shared by every copy of the card."""

    def __init__(self, card: Card, script: Script = NO_SCRIPT) -> None:
        is_character = card.type == "character"
        triggers: i64 = 0
        for ability in script.abilities:
            triggers |= ability.trigger | ability.boosts
        tags: i64 = Tag.FROM_HAND if triggers & Trigger.FROM_HAND else 0
        for word in (card.type, None if is_character else card.color, *card.icons):
            tags |= TAGS[word] if word else 0

        self.tags: i64 = tags | (Tag.COSTUME if card.is_costume else 0)
        self.key: i64 = card_key(card.number)
        self.level: i64 = (card.level or 0) if is_character else 0
        self.gp_yang: i64 = 0 if is_character else card.gp_yang or 0
        self.gp_yin: i64 = 0 if is_character else card.gp_yin or 0
        self.at: i64 = card.at or 0
        self.df: i64 = card.df or 0
        self.dp: i64 = 1 if is_character else card.dp or 0
        self.triggers: i64 = triggers
        """Its abilities' triggers and `boosts`."""
        self.lasts: i64 = LASTS_NAMES.index(card.lasts)
        self.use_condition: Final = script.use_condition
        self.abilities: Final = script.abilities
        self.number = card.number
        self.folded_number: Final = fold(card.number)
        self.title: Final = card.title
        self.trait: Final = "" if is_character else fold(card.trait or "")
        self.person: Final = fold(card.person or "")
        self.card = card

    def __repr__(self) -> str:
        return f"<{self.number}>"


FACE_DOWN: Final = Face(Card(number=""))
"""Stands in a gauge for a card that nobody has seen. It has no colour or anything else."""
