"""A deck at a glance: the faces, colours and verdict on its tile."""

from collections.abc import Iterable

from django.core.cache.backends.locmem import LocMemCache
from django.template.loader import render_to_string
from django.utils.translation import get_language

from cards.catalog import Catalog
from decks.contents import contents_of_each
from decks.models import Deck

# A key names all that its glance depends on, so none is ever stale.
_drawn = LocMemCache("deck glances", {"TIMEOUT": None, "OPTIONS": {"MAX_ENTRIES": 2_000}})


def glances_at(decks: Iterable[Deck], catalog: Catalog) -> dict[int, str]:
    """HTML, by deck id. Only decks that have changed since they were last shown are read and judged."""
    shared = f"{catalog.revision}:{get_language()}"
    keys = {deck: f"{deck.pk}:{deck.revision}:{deck.updated.timestamp()}:{shared}" for deck in decks}
    glances = {deck.pk: _drawn.get(key) for deck, key in keys.items()}
    missing = [deck for deck in keys if glances[deck.pk] is None]
    contents = contents_of_each(missing, catalog)
    for deck in missing:
        glances[deck.pk] = render_to_string("decks/glance.html", {"contents": contents[deck.pk]})
        _drawn.set(keys[deck], glances[deck.pk])
    return glances
