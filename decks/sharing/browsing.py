"""Finding public decks."""

from django.contrib.auth.models import AnonymousUser
from django.db.models import QuerySet

from cards.catalog import Catalog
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
    names = {pk: f"{name} {name_ja}" for pk, name, name_ja in decks.values_list("pk", "name", "name_ja")}
    named = with_every_word(query, names.items())
    lines = DeckLine.objects.filter(card__in=[card.id for card in search.cards]).exclude(zone=Zone.MAYBE)
    found = {*named, *lines.values_list("deck", flat=True).distinct()}
    return [pk for pk in names if pk in found], "" if named else search.problem
