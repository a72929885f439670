"""Finding public decks."""

from django.contrib.auth.models import AnonymousUser
from django.db.models import Exists, OuterRef, QuerySet
from django.db.models.expressions import RawSQL

from cards.catalog import Catalog
from cards.models import Card
from cards.search.finding import find_cards
from cards.text import normalise
from decks.finding import with_every_word
from decks.models import Deck, DeckLine, Zone


def public_decks() -> QuerySet[Deck]:
    return Deck.objects.visible_to(AnonymousUser())


def people_in(decks: QuerySet[Deck]) -> list[str]:
    ladders = DeckLine.objects.filter(deck__in=decks, zone=Zone.CHARACTERS).exclude(card__person="")
    return sorted(ladders.values_list("card__person", flat=True).distinct(), key=normalise)


def led_by(decks: QuerySet[Deck], person: str) -> QuerySet[Deck]:
    return decks.filter(
        pk__in=DeckLine.objects.filter(zone=Zone.CHARACTERS, card__person=person).values("deck")
    )


def matching(decks: QuerySet[Deck], query: str, catalog: Catalog) -> tuple[list[int], str]:
    """Those with a card that the search finds, or with its words in their name; and why the search failed."""
    search = find_cards(catalog, query)
    rows = list(decks.values_list("pk", "name", "name_ja", holding_any(search.cards)))
    named = set(with_every_word(query, ((pk, f"{name} {name_ja}") for pk, name, name_ja, _holds in rows)))
    return [pk for pk, *_names, holds in rows if holds or pk in named], "" if named else search.problem


def holding_any(cards: list[Card]) -> Exists:
    # Preparing thousands of ids as parameters takes the ORM several times as long as the query.
    ids = RawSQL(",".join(f"{card.id:d}" for card in cards) or "NULL", [])
    return Exists(DeckLine.objects.filter(deck=OuterRef("pk"), card__in=ids).exclude(zone=Zone.MAYBE))
