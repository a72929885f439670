import pytest

from cards.catalog import current_catalog
from cards.importing.card_table import printing_values
from decks.models import Deck, DeckLine


@pytest.fixture
def everything():
    """All that the catalog says, without its ids."""

    def snapshot():
        catalog = current_catalog()
        return {
            "printings": [
                printing_values(each) | {"photo": each.photo_id} for each in catalog.printings.values()
            ],
            "titles": sorted((each.name, each.name_ja, each.is_practice) for each in catalog.titles.values()),
            "sets": sorted(
                (each.title.name, each.name, each.name_ja, each.released, each.expected_count)
                for each in catalog.sets.values()
            ),
        }

    return snapshot


@pytest.fixture
def printing():
    """The printing with a number, as it is now."""
    return lambda number: current_catalog().with_number(number)


@pytest.fixture
def put_in_a_deck(player, printing):
    def put(number):
        deck = Deck.objects.create(owner=player, name="Mine")
        return DeckLine.objects.create(deck=deck, zone="battle", card=printing(number).card, count=1)

    return put
