from collections import Counter
from collections.abc import Iterable, Mapping

from django.db.models import Sum

from accounts.models import User
from cards.catalog import Catalog
from cards.collection.models import Holding
from cards.models import Printing


def owned_counts(user: User, card_ids: Iterable[int] | None = None) -> dict[int, int]:
    """How many copies the user owns, by card id, over all printings. Name the cards when they are few."""
    holdings = Holding.objects.filter(owner=user)
    if card_ids is not None:
        # With a join instead, SQLite would go through the user's whole collection.
        holdings = holdings.filter(printing__in=Printing.objects.filter(card__in=card_ids))
    return dict(holdings.values_list("printing__card").annotate(Sum("quantity")))


def owned_printings(user: User, printing_ids: Iterable[int] | None = None) -> dict[int, int]:
    """How many copies the user owns, by printing id, over all finishes and conditions."""
    holdings = Holding.objects.filter(owner=user)
    if printing_ids is not None:
        holdings = holdings.filter(printing__in=printing_ids)
    return dict(holdings.values_list("printing").annotate(Sum("quantity")))


def owned_by_card(catalog: Catalog, by_printing: Mapping[int, int]) -> Counter[int]:
    """For a whole collection, this is quicker than the join in `owned_counts`."""
    by_card: Counter[int] = Counter()
    for printing_id, copies in by_printing.items():
        # Another request may have listed and collected a card since this catalog was read.
        if printing := catalog.printings.get(printing_id):
            by_card[printing.card_id] += copies
    return by_card
