import re

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext

from cards.catalog import current_catalog
from cards.collection.completion import Tally, progress_of
from cards.models import CardSet
from tests.cards.collection.holdings import give

PAGES = ["", "add/", "progress/", "wishes/", "spares/", "files/", "decks/"]


def pockets(client, **query):
    return re.findall(r"pocket-number[^>]*>([^<]+)", client.get("/collection/", query).text)


def test_the_binder_shows_filled_pockets_or_gaps(as_player, as_stranger, player, catalog):
    give(player, "T-010P", 1)
    give(player, "T-031", 1)
    second_set = catalog.with_number("T-031").set_id
    assert pockets(as_player, show="owned") == ["T-010P", "T-031"]
    assert pockets(as_player, show="gaps", set=second_set, q="t:costume") == ["T-030", "T-032"]
    assert pockets(as_stranger, show="owned") == []


def test_completion_counts_printings_and_playsets_count_cards(player, catalog):
    give(player, "T-010", 2)
    give(player, "T-010P", 1, foil=True)
    give(player, "T-030", 2)
    card_set = CardSet.objects.get(name="Test 2")
    card_set.expected_count = 10
    card_set.save()

    progress = progress_of(player, current_catalog())
    [second] = [each for each in progress.sets if each.card_set == card_set]
    assert (progress.copies, progress.cards, progress.playsets) == (5, 2, 1)
    assert second.whole == Tally(owned=2, printings=10, playsets=1, cards=10, copies=3)
    assert second.by_rarity["C"] == Tally(owned=1, printings=4, playsets=0, cards=4, copies=2)
    assert second.uncatalogued == 3


@pytest.mark.parametrize("page", PAGES)
def test_a_page_makes_as_many_queries_for_many_cards_as_for_one(as_player, player, catalog, page):
    def queries_with(printings):
        for printing in printings:
            give(player, printing.number, 5)
            player.wishes.get_or_create(card=printing.card, quantity=4)
        with CaptureQueriesContext(connection) as queries:
            assert as_player.get(f"/collection/{page}").status_code == 200
        return len(queries)

    printings = list(catalog.printings.values())
    assert queries_with(printings[:1]) == queries_with(printings[1:12])


@pytest.mark.parametrize("page", PAGES)
def test_odd_parameters_break_no_page(as_player, client, catalog, page):
    for odd in ("\0", "9" * 5000, "-1", "((", "²"):
        query = dict.fromkeys(("q", "set", "show", "page"), odd)
        assert as_player.get(f"/collection/{page}", query).status_code == 200
    assert client.get(f"/collection/{page}").status_code == 302
