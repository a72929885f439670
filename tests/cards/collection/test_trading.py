from cards.collection.models import TradeList
from cards.collection.spares import spare_copies, spare_counts
from cards.collection.wishes import as_text, wish_list
from tests.cards.collection.holdings import give


def spares_of(user, catalog, **options):
    spares = spare_copies(user, catalog, spare_counts(TradeList(owner=user, **options), catalog))
    return [(spare.printing.number, spare.foil, spare.quantity) for spare in spares]


def shared_address(client):
    client.post("/collection/spares/share/", {"shared": "yes"})
    return f"/spares/{TradeList.objects.get().key}/"


def test_a_wish_is_met_as_copies_of_any_printing_arrive(as_player, player, catalog):
    as_player.post("/collection/wishes/", {"text": "spark cut", "wanted": 3})
    give(player, "T-010P", 1)
    assert as_text(wish_list(player, catalog)) == "2 T-010 火花斬り"
    give(player, "T-010", 2)
    assert "Found" in as_player.get("/collection/wishes/").text
    as_player.post(f"/collection/wishes/{catalog.with_number('T-010').card_id}/")
    assert wish_list(player, catalog) == []


def test_spares_are_the_plainest_copies_beyond_a_playset(player, catalog):
    give(player, "T-010", 2, foil=True)
    give(player, "T-010P", 3)
    give(player, "T-011", 3)
    assert spares_of(player, catalog) == [("T-010P", False, 2)]
    assert spares_of(player, catalog, keep=1) == [
        ("T-010", True, 1),
        ("T-010P", False, 3),
        ("T-011", False, 2),
    ]


def test_copies_that_were_wished_for_are_not_spare(player, catalog):
    give(player, "T-011", 6)
    player.wishes.create(card=catalog.with_number("T-011").card, quantity=5)
    assert spares_of(player, catalog) == [("T-011", False, 1)]


def test_the_shared_list_shows_spares_alone_unless_wishes_are_asked_for(as_player, client, player, catalog):
    give(player, "T-010", 5, note="Paid too much")
    give(player, "T-011", 1)
    as_player.post("/collection/wishes/", {"text": "T-012", "wanted": 1})
    address = shared_address(as_player)
    page = client.get(address).text
    assert [each in page for each in ("T-010", "Paid too much", "T-011", "T-012")] == [
        True,
        False,
        False,
        False,
    ]
    as_player.post("/collection/spares/", {"keep": 3, "shows_wishes": "on"})
    assert "T-012" in client.get(address).text


def test_a_revoked_link_stays_dead_after_sharing_again(as_player, client, catalog):
    old = shared_address(as_player)
    as_player.post("/collection/spares/share/", {"shared": "no"})
    assert client.get(old).status_code == 404
    new = shared_address(as_player)
    assert [client.get(each).status_code for each in (old, new)] == [404, 200]
