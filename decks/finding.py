"""What one's own list of decks and the public one have in common."""

from collections.abc import Iterable
from typing import Any

from django.core.paginator import Page, Paginator
from django.db.models import QuerySet

from cards.text import normalise
from decks.models import Deck

DECKS_A_PAGE = 18
NEWEST_FIRST = ("-updated", "-pk")


def with_every_word(query: str, texts: Iterable[tuple[int, str]]) -> list[int]:
    """The ids whose text holds every word of the query."""
    words = normalise(query).split()
    normal = ((pk, normalise(text)) for pk, text in texts)
    return [pk for pk, text in normal if all(map(text.__contains__, words))]


def page_of(deck_ids: "list[int] | QuerySet[Deck, Any]", number: str | None) -> "Page[Any]":
    """A page of decks. Only the ids of the rest are ever sorted or read."""
    page = Paginator(deck_ids, DECKS_A_PAGE).get_page(number)
    shown = list(page)
    decks = Deck.objects.select_related("owner").in_bulk(shown)
    page.object_list = [decks[pk] for pk in shown if pk in decks]
    return page
