"""The whole catalog in memory. It is small, read by every page, and seldom changed."""

from collections import defaultdict
from functools import cached_property, lru_cache

from cards.models import Card, CardSet, CatalogRevision, Printing, Title
from cards.text import lookup_key


class Catalog:
    """Every title, set, card and printing by id, linked up so that reading them makes no query.

    Requests share these objects: to change a card, fetch it from the database.
    """

    def __init__(self, revision: str) -> None:
        self.revision = revision
        # Children are read before their parents, so that a concurrent import cannot leave one an orphan.
        printings = list(Printing.objects.order_by("pk"))
        cards = Card.objects.in_bulk()
        self.sets = CardSet.objects.order_by("title", "released", "pk").in_bulk()
        self.titles = Title.objects.order_by("pk").in_bulk()

        for card_set in self.sets.values():
            card_set.title = self.titles[card_set.title_id]
        for card in cards.values():
            card.title = self.titles[card.title_id]
            card.all_printings = []
        self.printings = {each.pk: each for each in printings if each.card_id in cards}
        for printing in self.printings.values():
            printing.card = cards[printing.card_id]
            printing.set = self.sets.get(printing.set_id)
            printing.card.all_printings.append(printing)
        printed = (card for card in cards.values() if card.all_printings)
        self.cards = {
            card.pk: card for card in sorted(printed, key=lambda card: card.all_printings[0].number_key)
        }

    def with_number(self, number: str) -> Printing | None:
        return self.printings_by_number.get(lookup_key(number))

    def named(self, name: str) -> list[Card]:
        """Every card with exactly this Japanese or English name."""
        return self.cards_by_name.get(lookup_key(name), [])

    @cached_property
    def printings_by_number(self) -> dict[str, Printing]:
        return {printing.number_key: printing for printing in self.printings.values()}

    @cached_property
    def cards_by_name(self) -> dict[str, list[Card]]:
        by_name = defaultdict(list)
        for card in self.cards.values():
            for key in {lookup_key(card.name), lookup_key(card.name_en)} - {""}:
                by_name[key].append(card)
        return dict(by_name)


def current_catalog() -> Catalog:
    """One query while nothing has changed. Call it once in a request, and pass the result on."""
    return catalog_at(CatalogRevision.objects.values_list("token", flat=True).first() or "")


@lru_cache(maxsize=1)
def catalog_at(revision: str) -> Catalog:
    return Catalog(revision)
