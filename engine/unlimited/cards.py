"""Cards and decks as plain, immutable data, which msgspec writes to JSON and reads back."""

import unicodedata
from collections.abc import Iterable
from typing import Annotated, Literal, Self

from msgspec import Meta, Struct

CardType = Literal["character", "battle", "support"]
Color = Literal["red", "blue", "yellow", "green", "purple"]
Icon = Literal["heavy", "chain", "flight"]
Duration = Literal["instant", "turn", "next_turn", "permanent"]

MAX_VALUE = 2**31 - 1
Value = Annotated[int, Meta(ge=-MAX_VALUE, le=MAX_VALUE)]

COSTUME = "costume"
DEFAULT_TITLE = "Senran Kagura"


class Card(Struct, frozen=True, omit_defaults=True, forbid_unknown_fields=True):
    """What is known of a card. `None` means unknown, never 0.

    `number` identifies the card, so every printing of it must be given the same one.
    """

    number: Annotated[str, Meta(min_length=1)]
    name: str = ""
    """What messages call it, in the reader's language."""
    title: str = DEFAULT_TITLE
    type: CardType | None = None
    color: Color | None = None
    person: str | None = None
    level: Annotated[int, Meta(ge=1, le=MAX_VALUE)] | None = None
    at: Value | None = None
    df: Value | None = None
    dp: Value | None = None
    gp_yang: Value | None = None
    gp_yin: Value | None = None
    icons: tuple[Icon, ...] = ()
    trait: str | None = None
    """The skill type or support type, in lower-case English: `slash`, `costume`."""
    duration: Duration | None = None
    """How long a support card stays. Unless given, a costume is permanent and any other instant."""
    has_text: bool | None = None
    script: str = ""
    """What the text does, in the effect language."""

    def __str__(self) -> str:
        return self.name or self.number

    @property
    def is_costume(self) -> bool:
        return self.type == "support" and self.trait == COSTUME

    @property
    def lasts(self) -> Duration:
        return self.duration or ("permanent" if self.is_costume else "instant")

    @property
    def is_unscripted(self) -> bool:
        """It has text that the engine does not simulate, so it plays on its numbers."""
        return bool(self.has_text) and not self.script.strip()


def fold(name: str) -> str:
    """The form in which people, traits and numbers are compared: case, width and spaces do not matter."""
    return "".join(unicodedata.normalize("NFKC", name).casefold().split())


def missing_to_check(card: Card) -> list[str]:
    """The names of the fields that must be filled in before a deck with this card can be judged."""
    needed = {None: ["type"], "character": ["level"], "battle": [], "support": ["trait"]}[card.type]
    return [field for field in needed if getattr(card, field) is None]


def missing_to_play(card: Card) -> list[str]:
    """The names of the fields that must be filled in before this card can be in a game."""
    needed = {
        None: [],
        "character": ["at", "df"],
        "battle": ["color", "at", "df", "dp", "gp_yang", "gp_yin"],
        "support": ["color", *(["at", "df"] if card.is_costume else []), "gp_yang", "gp_yin"],
    }[card.type]
    return missing_to_check(card) + [field for field in needed if getattr(card, field) is None]


Lines = tuple[tuple[Card, int], ...]


def merge_lines(lines: Iterable[tuple[Card, int]]) -> Lines:
    """One line for each card that is present, in order of number."""
    merged: dict[str, tuple[Card, int]] = {}
    for card, count in lines:
        _, earlier = merged.get(card.number, (card, 0))
        merged[card.number] = (card, earlier + count)
    return tuple(merged[number] for number in sorted(merged) if merged[number][1] > 0)


class Deck(Struct, frozen=True, forbid_unknown_fields=True):
    """A character deck and a battle deck, each as (card, count) lines. It need not be legal."""

    characters: Lines = ()
    battle: Lines = ()

    @classmethod
    def of(cls, characters: Iterable[Card], battle: Iterable[Card]) -> Self:
        """A deck from cards listed copy by copy."""
        return cls(merge_lines((card, 1) for card in characters), merge_lines((card, 1) for card in battle))

    @property
    def cards(self) -> list[Card]:
        """Each different card once, in order of number."""
        return [card for card, _ in merge_lines((*self.characters, *self.battle))]
