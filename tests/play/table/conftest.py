import pytest

from cards.catalog import current_catalog
from cards.shipped import load_shipped_cards
from decks.lifecycle import create_deck
from decks.lists import read_list
from decks.starters import load_starters
from tests.play.table.sitting import DECK_LIST


@pytest.fixture
def starters(db):
    load_shipped_cards()
    load_starters()


@pytest.fixture
def deck(catalog, player):
    return create_deck(player, "Test deck", read_list(DECK_LIST, current_catalog()))
