from collections import Counter

import pytest
from hypothesis import given
from hypothesis import strategies as st

from cards.collection import ledger
from cards.collection.models import TradeList
from cards.collection.spares import spare_counts
from decks.lifecycle import create_deck, delete_deck
from decks.lists import read_list
from decks.reserving.reservations import allocate, reserve, reserved_decks
from tests.cards.collection.holdings import counts, give

copies = st.dictionaries(st.integers(0, 3), st.integers(1, 4)).map(Counter)


@pytest.fixture
def deck_of(player, catalog):
    def make(text, *, reserved=True):
        deck = create_deck(player, "Sparks", read_list(text, catalog))
        if reserved:
            reserve(deck)
        return deck

    return make


@given(st.lists(copies, max_size=4), copies)
def test_what_the_decks_lack_adds_up_to_the_shopping_list(needs, owned):
    lacking, free = allocate(dict(enumerate(needs)), owned)
    assert sum(lacking.values(), Counter()) == sum(needs, Counter()) - owned
    assert free == owned - sum(needs, Counter())
    assert sum((needs[index] for index in lacking if not lacking[index]), Counter()) <= owned


def test_a_deck_that_cannot_be_finished_does_not_starve_one_that_can():
    lacking, _free = allocate({1: Counter(a=3, b=1), 2: Counter(a=3), 3: Counter(a=1)}, {"a": 3})
    assert lacking == {1: Counter(a=3, b=1), 2: Counter(), 3: Counter(a=1)}


def test_competing_decks_give_one_shopping_list_and_wishes(as_player, player, deck_of):
    give(player, "T-010P", 4)
    deck_of("3 T-010\n[Maybe]\n3 T-012")
    deck_of("3 T-010")
    deck_of("3 T-011", reserved=False)
    page = as_player.get("/collection/decks/").text
    assert "You can build 1 of 2 at once." in page
    assert "2 cards are in other decks" in page
    assert ">2 T-010 火花斬り</textarea>" in page
    for _ in range(2):
        as_player.post("/collection/decks/wish/")
    assert player.wishes.get().quantity == 6


def test_a_deck_is_served_first_or_released(as_player, player, deck_of):
    one, two, three = (deck_of("1 T-010") for _ in range(3))
    as_player.post(f"/collection/decks/{three.pk}/reserve/", {"first": ""})
    as_player.post(f"/collection/decks/{two.pk}/release/")
    assert list(reserved_decks(player)) == [three, one]


def test_reserved_copies_are_not_spare_until_the_deck_is_deleted(player, catalog, deck_of):
    give(player, "T-010", 7)
    decks = [deck_of("3 T-010"), deck_of("3 T-010")]
    assert [count for _card, count in spare_counts(TradeList(owner=player), catalog)] == [1]
    delete_deck(decks[0])
    assert [count for _card, count in spare_counts(TradeList(owner=player), catalog)] == [4]


def test_a_whole_deck_is_added_in_its_printings_as_one_change(as_player, player, deck_of):
    deck = deck_of("[Characters]\n1 T-001\n[Battle]\n2 T-001\n3 T-010P\n[Maybe]\n1 T-012")
    as_player.post("/collection/decks/add/", {"deck": deck.pk})
    assert counts(player) == [("T-001", 3), ("T-010P", 3)]
    ledger.undo(player, player.collection_changes.get().pk)
    assert counts(player) == []


def test_a_stranger_cannot_touch_or_add_the_deck(as_stranger, deck_of):
    pk = deck_of("1 T-010").pk
    for path, data in [
        (f"{pk}/reserve", {}),
        (f"{pk}/release", {}),
        ("add", {"deck": pk}),
        ("add", {"deck": 10**30}),
    ]:
        assert as_stranger.post(f"/collection/decks/{path}/", data).status_code == 404
