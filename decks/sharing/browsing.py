"""Finding public decks."""

from collections.abc import Iterable

from django.contrib.auth.models import AnonymousUser
from django.db.models import Q, QuerySet

from cards.catalog import Catalog
from cards.search.finding import find_cards
from cards.text import normalise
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


def matching(decks: QuerySet[Deck], query: str, catalog: Catalog) -> tuple[QuerySet[Deck], str]:
    """Those with a card that the search finds, or with its words in their name; and why the search failed."""
    search = find_cards(catalog, query)
    lines = DeckLine.objects.filter(card__in=[card.id for card in search.cards]).exclude(zone=Zone.MAYBE)
    named = named_with(decks.values_list("pk", "name", "name_ja"), normalise(query).split())
    return decks.filter(Q(pk__in=lines.values("deck")) | Q(pk__in=named)), "" if named else search.problem


def named_with(rows: Iterable[tuple[int, str, str]], words: list[str]) -> list[int]:
    names = ((pk, normalise(f"{name} {name_ja}")) for pk, name, name_ja in rows)
    return [pk for pk, text in names if all(word in text for word in words)]
