"""The cards that a user is looking for."""

from collections.abc import Mapping
from typing import NamedTuple

from accounts.models import User
from cards.catalog import Catalog
from cards.collection.ledger import locked
from cards.collection.models import MAX_QUANTITY, Wish
from cards.collection.owned import owned_counts
from cards.models import Card


class Want(NamedTuple):
    card: Card
    wanted: int
    owned: int

    @property
    def to_find(self) -> int:
        return max(0, self.wanted - self.owned)


def wants(catalog: Catalog, wanted: Mapping[int, int], owned: Mapping[int, int]) -> list[Want]:
    """In order of number."""
    found = (Want(catalog.cards[pk], count, owned.get(pk, 0)) for pk, count in wanted.items())
    return sorted(found, key=lambda want: want.card.all_printings[0].sort_key)


def wish_list(user: User, catalog: Catalog) -> list[Want]:
    wanted = dict(user.wishes.values_list("card", "quantity"))
    return wants(catalog, wanted, owned_counts(user, user.wishes.values_list("card", flat=True)))


def as_text(all_wants: list[Want]) -> str:
    """What is still to find, as a deck list is written."""
    lines = ((want.to_find, want.card.number, want.card.name or want.card.name_en) for want in all_wants)
    return "\n".join(f"{count} {number} {name}".strip() for count, number, name in lines if count)


def set_wish(user: User, card: Card, quantity: int) -> None:
    if quantity:
        Wish.objects.update_or_create(owner=user, card_id=card.pk, defaults={"quantity": quantity})
    else:
        user.wishes.filter(card=card.pk).delete()


def wish_at_least(user: User, all_wants: list[Want]) -> None:
    with locked(user):
        earlier = dict(user.wishes.values_list("card", "quantity"))
        Wish.objects.bulk_create(
            (
                Wish(owner=user, card_id=card.pk, quantity=min(wanted, MAX_QUANTITY))
                for card, wanted, _owned in all_wants
                if wanted > earlier.get(card.pk, 0)
            ),
            update_conflicts=True,
            unique_fields=["owner", "card"],
            update_fields=["quantity"],
        )
