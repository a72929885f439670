"""The practice set and its starter decks as the engine's data, read by Dojo itself."""

import tempfile
from pathlib import Path

import msgspec

from benchmarks.installation import Installation
from engine.unlimited.cards import Card, Deck

PRINT_THEM = """
import msgspec
from benchmarks.practice import from_database
print(msgspec.json.encode(from_database()).decode())
"""


class Practice(msgspec.Struct):
    cards: tuple[Card, ...]
    starters: dict[str, Deck]


def from_database() -> Practice:
    # These need Django to be set up, which the benchmark's own process is not.
    from cards.catalog import current_catalog
    from decks.contents import contents_of
    from decks.models import Deck as StoredDeck

    catalog = current_catalog()
    starters = StoredDeck.objects.starters().order_by("pk")
    return Practice(
        tuple(card.definition for card in catalog.cards.values()),
        {deck.name: contents_of(deck, catalog).for_engine() for deck in starters},
    )


def read_practice() -> Practice:
    with tempfile.TemporaryDirectory() as folder:
        dojo = Installation(Path(folder), PYTHONPATH=str(Path(__file__).parent.parent))
        return msgspec.json.decode(dojo.python(PRINT_THEM), type=Practice)
