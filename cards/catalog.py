"""The whole catalog in memory. It is small, read by every page, and seldom changed."""

import threading
from collections import defaultdict
from collections.abc import Sequence
from functools import cached_property
from typing import Any

import msgspec
from django.db import connection

from cards.models import Card, CardSet, CatalogEntry, CatalogRevision, Printing, Title
from cards.text import lookup_key

Values = tuple[Any, ...]


class Catalog:
    """Every title, set, card and printing by id, linked up so that reading them makes no query.

    Requests share these objects: to change a card, fetch it from the database.
    """

    def __init__(self, revision: str, earlier: "Catalog | None" = None) -> None:
        """Takes over from `earlier` each card whose rows are the same, with all that is cached on it."""
        self.revision = revision
        # Children are read before their parents, so that a concurrent import cannot leave one an orphan.
        printing_rows = defaultdict(list)
        for row in stored_rows(Printing, "position", "pk"):
            printing_rows[row[CARD_OF_PRINTING]].append(row)
        self.rows = {row[0]: (row, printing_rows[row[0]]) for row in stored_rows(Card)}
        self.sets = CardSet.objects.order_by("title", "released", "pk").in_bulk()
        self.titles = Title.objects.order_by("pk").in_bulk()
        for card_set in self.sets.values():
            card_set.title = self.titles[card_set.title_id]

        if earlier and not (unchanged(earlier.sets, self.sets) and unchanged(earlier.titles, self.titles)):
            earlier = None
        cards = [
            earlier.cards[pk] if earlier and earlier.rows.get(pk) == rows else self.linked_card(*rows)
            for pk, rows in self.rows.items()
            if rows[1]
        ]
        cards.sort(key=lambda card: card.all_printings[0].sort_key)
        self.cards: dict[int, Card] = {card.id: card for card in cards}
        self.printings: dict[int, Printing] = {each.id: each for card in cards for each in card.all_printings}

    def linked_card(self, row: Values, printing_rows: Sequence[Values]) -> Card:
        card = Card.from_db("default", (), row)
        card.icons, card.confirmed = msgspec.json.decode(card.icons), bool(card.confirmed)
        card.title = self.titles[card.title_id]
        card.all_printings = [Printing.from_db("default", (), each) for each in printing_rows]
        for printing in card.all_printings:
            printing.card = card
            printing.set = self.sets.get(printing.set_id)
        return card

    def with_number(self, number: str) -> Printing | None:
        return self.printings_by_number.get(lookup_key(number))

    def named(self, name: str) -> list[Card]:
        """Every card with exactly this Japanese or English name."""
        return self.cards_by_name.get(lookup_key(name), [])

    def neighbours(self, printing: Printing) -> tuple[Printing | None, Printing | None]:
        """Those before and after it in its set."""
        in_set = self.printings_by_set[printing.set_id]
        place = [each.id for each in in_set].index(printing.id)
        return in_set[place - 1] if place else None, next(iter(in_set[place + 1 : place + 2]), None)

    @cached_property
    def printings_by_number(self) -> dict[str, Printing]:
        return {printing.number_key: printing for printing in self.printings.values()}

    @cached_property
    def printings_by_set(self) -> dict[int | None, list[Printing]]:
        """In order of number. Every set has an entry, and so has `None`."""
        by_set: dict[int | None, list[Printing]] = {pk: [] for pk in (*self.sets, None)}
        for printing in sorted(self.printings.values(), key=lambda printing: printing.sort_key):
            by_set[printing.set_id].append(printing)
        return by_set

    @cached_property
    def cards_by_name(self) -> dict[str, list[Card]]:
        by_name = defaultdict(list)
        for card in self.cards.values():
            for key in card.name_keys:
                by_name[key].append(card)
        return dict(by_name)


def column_names(model: type[CatalogEntry]) -> list[str]:
    return [field.attname for field in model._meta.concrete_fields]


CARD_OF_PRINTING = column_names(Printing).index("card_id")


def stored_rows(model: type[Card | Printing], *order: str) -> list[Values]:
    """As the driver gives them. Converting and wrapping every row would be most of the cost of a reload."""
    query = model.objects.order_by(*order).values_list(*column_names(model)).query
    with connection.cursor() as cursor:
        cursor.execute(*query.sql_with_params())
        return list(cursor.fetchall())


def unchanged(earlier: dict[int, Any], now: dict[int, Any]) -> bool:
    return all(pk in now and now[pk].stored_values() == row.stored_values() for pk, row in earlier.items())


_latest: Catalog | None = None
_reloading = threading.Lock()


def current_catalog() -> Catalog:
    """One query while nothing has changed. Call it once in a request, and pass the result on."""
    return catalog_at(CatalogRevision.objects.values_list("token", flat=True).first() or "")


def catalog_at(revision: str) -> Catalog:
    global _latest
    with _reloading:
        if _latest is None or _latest.revision != revision:
            _latest = Catalog(revision, _latest)
        return _latest
