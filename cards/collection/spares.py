"""The copies that a user could trade away."""

from collections import Counter, defaultdict
from collections.abc import Iterable
from typing import NamedTuple, cast

from django.dispatch import Signal

from accounts.models import User
from cards.catalog import Catalog
from cards.collection.ledger import Draft
from cards.collection.models import TradeList
from cards.collection.owned import owned_by_card, owned_printings
from cards.models import Card, Printing

copies_claimed = Signal()
"""Sent with a `user`. Each receiver answers with the copies that it sets aside, by card id."""


class Spare(NamedTuple):
    printing: Printing
    foil: bool
    condition: str
    quantity: int


def spare_counts(trade_list: TradeList, catalog: Catalog) -> list[tuple[Card, int]]:
    """What is left of each card beyond the copies that are kept, claimed or wished for."""
    user = trade_list.owner
    claimed: Counter[int] = Counter()
    for _receiver, counts in copies_claimed.send(TradeList, user=user):
        claimed.update(cast("dict[int, int]", counts))
    kept = claimed | Counter(dict(user.wishes.values_list("card", "quantity")))
    left = {
        pk: owned - max(trade_list.keep, kept[pk])
        for pk, owned in owned_by_card(catalog, owned_printings(user)).items()
    }
    return [(card, left[pk]) for pk, card in catalog.cards.items() if left.get(pk, 0) > 0]


def spare_copies(user: User, catalog: Catalog, counts: Iterable[tuple[Card, int]]) -> list[Spare]:
    """Which copies those are. The best ones stay in the collection."""
    spare = dict(counts)
    draft = Draft(user, [printing.pk for card in spare for printing in card.all_printings])
    piles = defaultdict(list)
    for pile in draft.piles:
        piles[catalog.printings[pile.printing_id].card_id].append(pile)
    for card, count in spare.items():
        draft.take(count, piles[card.pk])
    spares = (
        Spare(catalog.printings[step.pile[0]], *step.pile[1:], -step.difference) for step in draft.steps()
    )
    return sorted(spares, key=lambda each: (each.printing.sort_key, each.foil, each.condition))
