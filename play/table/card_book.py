"""A game's cards, as they were when it began, with today's pictures and words in the reader's language."""

from collections.abc import Iterable, Iterator, Mapping
from operator import attrgetter
from typing import Any

from django.utils.translation import gettext as _

from cards.catalog import Catalog
from cards.images.addresses import face_url
from cards.text import in_readers_language, translated
from engine.messages import Message
from engine.unlimited.cards import Card
from engine.unlimited.dummy import Dummy

FACTS = ("type", "color", "level", "at", "df", "dp", "gp_yang", "gp_yin", "icons")
facts_of = attrgetter(*FACTS)
DUMMY_NUMBERS = {card.number for card in Dummy().cards}


class CardBook(Mapping[str, str]):
    """Maps a card's number to its name."""

    def __init__(self, cards: Iterable[Card], catalog: Catalog) -> None:
        self.cards = {card.number: card for card in cards}
        self.catalog = catalog

    def __iter__(self) -> Iterator[str]:
        return iter(self.cards)

    def __len__(self) -> int:
        return len(self.cards)

    def __getitem__(self, number: str) -> str:
        card = self.cards[number]
        if number in DUMMY_NUMBERS:
            return _("Dummy, level %(level)s") % {"level": card.level} if card.level else _("Blank card")
        printing = self.catalog.with_number(number)
        return str(printing.card if printing else card)

    def describe(self, number: str) -> dict[str, Any]:
        """It has no picture if the catalog's would show other numbers than the game is using."""
        card, printing = self.cards[number], self.catalog.with_number(number)
        facts = dict(zip(FACTS, facts_of(card), strict=True))
        known = facts | {"name": self[number], "unscripted": card.is_unscripted}
        if printing:
            known["text"] = in_readers_language(printing.card.text, printing.card.text_en)
            if facts_of(printing.card.nameless_definition) == facts_of(card):
                known |= {"face": face_url(printing), "large": face_url(printing, "large")}
        return known

    def say(self, message: Message) -> str:
        return translated(self.renamed(message))

    def renamed(self, message: Message) -> Message:
        values = dict(message.values)
        for field, value in values.items():
            if isinstance(value, Card):
                values[field] = self[value.number]
            elif isinstance(value, Message):
                values[field] = self.renamed(value)
        return Message(message.template, **values)
