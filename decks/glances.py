"""What lists show of each deck: whether it is legal, and the faces, colours and verdict on its tile."""

from collections.abc import Callable, Iterable
from typing import TypeVar

from django.core.cache.backends.locmem import LocMemCache
from django.template.loader import render_to_string
from django.utils.translation import get_language
from markupsafe import Markup

from cards.catalog import Catalog
from decks.contents import Contents, contents_of_each
from decks.models import Deck

Derived = TypeVar("Derived")

# A key names all that its value depends on, so none is ever stale.
_remembered = LocMemCache("deck glances", {"TIMEOUT": None, "OPTIONS": {"MAX_ENTRIES": 4_000}})


def glances_at(decks: Iterable[Deck], catalog: Catalog) -> dict[int, Markup]:
    def draw(contents: Contents) -> Markup:
        return Markup(render_to_string("decks/glance.html", {"contents": contents}))

    return _for_each(decks, catalog, f"tile-{get_language()}", draw)


def legality_of(decks: Iterable[Deck], catalog: Catalog) -> dict[int, bool | None]:
    return _for_each(decks, catalog, "legal", lambda contents: contents.bare_verdict().legal)


def _for_each(
    decks: Iterable[Deck], catalog: Catalog, name: str, derive: Callable[[Contents], Derived]
) -> dict[int, Derived]:
    """By deck id. Only decks that have changed since they were last shown are read and judged."""
    shared = f"{name}:{catalog.revision}"
    keys = {deck: f"{shared}:{deck.pk}:{deck.revision}:{deck.updated.timestamp()}" for deck in decks}
    values = _remembered.get_many(keys.values())
    missing = [deck for deck, key in keys.items() if key not in values]
    contents = contents_of_each(missing, catalog)
    fresh = {keys[deck]: derive(contents[deck.pk]) for deck in missing}
    _remembered.set_many(fresh)
    values |= fresh
    return {deck.pk: values[key] for deck, key in keys.items()}
