"""The groups of a battle deck's cards that odds can be asked about."""

from collections.abc import Callable
from typing import NamedTuple

from django.utils.translation import gettext as _

from accounts.models import User
from cards.catalog import Catalog
from cards.models import Card
from cards.search.finding import cards_found_by, named_exactly
from cards.vocabulary import CardType, Color, Icon
from decks.contents import Contents
from decks.models import Zone


class Pick(NamedTuple):
    label: str
    card_ids: frozenset[int]
    copies: int


class BattleDeck:
    def __init__(self, contents: Contents, catalog: Catalog, user: User) -> None:
        self.lines = contents.in_zone(Zone.BATTLE)
        self.copies = {line.card.pk: line.copies for line in self.lines}
        self.size = sum(self.copies.values())
        self.catalog, self.user = catalog, user

    def pick(self, label: object, fits: Callable[[Card], bool]) -> Pick:
        card_ids = frozenset(line.card.pk for line in self.lines if fits(line.card))
        return Pick(str(label), card_ids, sum(self.copies[pk] for pk in card_ids))

    def having(self, label: object, field: str, value: object) -> Pick:
        return self.pick(
            label, lambda card: value in card.icons if field == "icons" else getattr(card, field) == value
        )

    def kinds(self) -> dict[str, Pick]:
        """The colours, icons and types that the deck holds."""
        picks = {
            value: self.having(label, field, value)
            for field, words in (("color", Color), ("icons", Icon), ("type", CardType))
            for value, label in words.choices
        }
        # A green card needs an aerial battle itself, so its flight cannot start one.
        launchers = self.pick(
            _("Flight, not green"), lambda card: "flight" in card.icons and card.color not in ("green", "")
        )
        if launchers.card_ids != picks["flight"].card_ids:
            picks["launcher"] = launchers
        picks["costume"] = self.pick(_("Costume"), lambda card: card.nameless_definition.is_costume)
        picks["free"] = self.pick(
            _("Battle card with no GP requirement"),
            lambda card: card.type == "battle" and card.gp_yang == card.gp_yin == 0,
        )
        return {key: pick for key, pick in picks.items() if pick.copies}

    def cards(self) -> dict[str, Pick]:
        return {
            str(card.pk): Pick(f"{card.number} {card}", frozenset({card.pk}), copies)
            for _zone, card, copies, _printing in self.lines
        }

    def found_by(self, query: str) -> Pick:
        """A card's whole number or name means that card alone, and anything else is a search."""
        cards = named_exactly(self.catalog, query) or cards_found_by(self.catalog, query, self.user)
        found = {card.id for card in cards}
        return self.pick(query, lambda card: card.id in found)
