"""A card's fields and values, as pages say them."""

from typing import Any, NamedTuple

from django.utils.text import capfirst
from django.utils.translation import gettext as _

from cards.catalog import Catalog
from cards.models import Card, CardSet, CatalogEntry, Printing
from cards.vocabulary import TRAITS, CardType, Color, Duration, Icon

LABELLED: dict[str, Any] = {
    "type": dict(CardType.choices),
    "color": dict(Color.choices),
    "duration": dict(Duration.choices),
    "trait": TRAITS,
}
BOOKKEEPING = ("number_key", "position")

# The fields that only some types of card have.
TYPES_WITH = {
    "person": ("character",),
    "level": ("character",),
    "color": ("battle", "support"),
    "gp_yang": ("battle", "support"),
    "gp_yin": ("battle", "support"),
    "at": ("character", "battle", "support"),
    "df": ("character", "battle", "support"),
    "dp": ("battle",),
    "trait": ("battle", "support"),
    "icons": ("battle",),
    "duration": ("support",),
}


class Difference(NamedTuple):
    label: str
    before: str
    after: str


def number_and_name(printing: Printing) -> str:
    card = printing.card
    return f"{printing.number} {card}" if card.name or card.name_en else printing.number


def label_of(name: str, model: type[CatalogEntry] = Card) -> str:
    if name == "photo_id":
        return _("Photo")
    return capfirst(str(getattr(model._meta.get_field(name), "verbose_name", name)))


def written(name: str, value: Any) -> str:
    if value is None:
        return ""
    if name == "icons":
        return ", ".join(str(Icon(icon).label) for icon in value)
    if isinstance(value, bool):
        return _("Yes") if value else _("No")
    return str(LABELLED[name].get(value, value) if name in LABELLED else value)


def facts_of(card: Card) -> dict[str, str]:
    """What is known of it, by label. What a game still needs is there too, with no value."""
    values = {name: written(name, getattr(card, name)) for name in ("type", *TYPES_WITH)}
    return {label_of(name): text for name, text in values.items() if text or name in card.missing_fields}


def missing_labels(card: Card) -> list[str]:
    return [label_of(name) for name in card.missing_fields]


def differences(
    model: type[CatalogEntry], before: dict[str, Any], after: dict[str, Any], catalog: Catalog
) -> list[Difference]:
    related: dict[str, Any] = {"title_id": catalog.titles, "set_id": catalog.sets, "card_id": catalog.cards}

    def said(name: str, value: Any) -> str:
        if name == "photo_id":
            return value[:8] if value else ""
        row = related[name].get(value) if name in related else value
        if isinstance(row, Card):
            return f"{row.number} {row.name or row.name_en}"
        return row.name if isinstance(row, CardSet) else written(name, row)

    return [
        Difference(label_of(name, model), said(name, before.get(name)), said(name, after.get(name)))
        for name in before | after
        if name not in BOOKKEEPING
    ]


def planned_differences(
    printing: Printing, updated: dict[CatalogEntry, dict[str, Any]], catalog: Catalog
) -> list[Difference]:
    return [
        difference
        for row in (printing, printing.card)
        if (after := updated.get(row))
        for difference in differences(type(row), {name: getattr(row, name) for name in after}, after, catalog)
    ]
