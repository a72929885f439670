"""Decks that set their cards aside, and how one collection is shared out among them."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Mapping
from typing import NamedTuple

from django.db.models import Max, Min, QuerySet, Sum

from accounts.models import User
from cards.collection.ledger import Pile, editing
from cards.collection.models import Change
from decks.contents import Contents
from decks.models import Deck, DeckLine, Zone
from decks.reserving.models import Reservation

Copies = Counter[int]
"""By card id."""


class Allocation(NamedTuple):
    lacking: dict[int, Copies]
    """What each deck still needs, by deck id. The decks that need nothing can be built at once."""
    free: Copies


def reserved_decks(user: User) -> QuerySet[Deck]:
    return Deck.objects.owned_by(user).filter(reservation__isnull=False).order_by("reservation__rank", "pk")


def reserve(deck: Deck, *, first: bool = False) -> None:
    ends = Reservation.objects.filter(deck__owner=deck.owner_id).aggregate(
        first=Min("rank", default=0) - 1, last=Max("rank", default=0) + 1
    )
    Reservation.objects.update_or_create(deck=deck, defaults={"rank": ends["first" if first else "last"]})


def release(deck: Deck) -> None:
    Reservation.objects.filter(deck=deck).delete()


def played_lines(decks: Iterable[Deck]) -> QuerySet[DeckLine]:
    return DeckLine.objects.filter(deck__in=decks).exclude(zone=Zone.MAYBE)


def copies_needed(decks: Iterable[Deck]) -> dict[int, Copies]:
    """By deck id. Any printing of a card will do."""
    needed: dict[int, Copies] = defaultdict(Counter)
    for deck_id, card_id, count in played_lines(decks).values_list("deck", "card", "count"):
        needed[deck_id][card_id] += count
    return needed


def reserved_copies(user: User, **_signal: object) -> dict[int, int]:
    return dict(played_lines(reserved_decks(user)).values_list("card").annotate(Sum("count")))


def shortfall(needed: Copies, available: Mapping[int, int]) -> Copies:
    # Subtracting counters would go through the whole collection for every deck.
    return +Counter({card_id: count - available.get(card_id, 0) for card_id, count in needed.items()})


def allocate(needs: Mapping[int, Copies], owned: Mapping[int, int]) -> Allocation:
    """Serves the decks in order, but a deck that cannot be finished never starves one that can."""
    free: Copies = Counter(owned)
    lacking: dict[int, Copies] = {}
    for only_whole_decks in (True, False):
        for deck_id, needed in needs.items():
            short = shortfall(needed, free)
            if deck_id not in lacking and not (short and only_whole_decks):
                lacking[deck_id] = short
                free.subtract(needed - short)
    return Allocation(lacking, +free)


def add_to_collection(user: User, name: str, contents: Contents) -> Change | None:
    lines = contents.without_maybe().lines
    with editing(user, [line.printing.pk for line in lines]) as draft:
        for line in lines:
            draft.add(Pile(line.printing.pk), line.copies)
        return draft.save(Change.Kind.DECK, name)
