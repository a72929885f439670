import html
import re

import pytest

from decks.contents import contents_of
from decks.lifecycle import create_deck, delete_deck
from decks.lists import read_list
from decks.models import Deck
from decks.sharing.links import share, visitors_address

LIST = "[Characters]\n1 T-001\n[Battle]\n3 T-010\n[Maybe]\n1 T-035"


@pytest.fixture
def deck(player, catalog):
    return create_deck(
        player, 'Sparks <"&>', read_list(LIST, catalog), notes="Attack early.", tags=["secret"]
    )


def choose(client, deck, visibility, **others):
    reply = client.post(f"/decks/{deck.pk}/share/", {"visibility": visibility, **others})
    deck.refresh_from_db()
    return reply


def listed(client, **query):
    return [int(pk) for pk in re.findall(r'href="/d/(\d+)/"', client.get("/decks/public/", query).text)]


@pytest.mark.parametrize(
    ("visibility", "without_key", "with_key"),
    [("private", 404, 404), ("unlisted", 404, 200), ("public", 200, 200)],
)
def test_who_sees_a_deck(as_player, as_stranger, client, deck, visibility, without_key, with_key):
    choose(as_player, deck, visibility)
    for visitor in (as_stranger, client):
        for key, status in (("", without_key), ("wrong", without_key), (deck.share_key, with_key)):
            assert visitor.get(f"/d/{deck.pk}/", {"key": key}).status_code == status
        assert (deck.pk in listed(visitor)) == (visibility == "public")
    assert (deck.pk in listed(as_player)) == (visibility == "public")
    assert as_stranger.post(f"/d/{deck.pk}/copy/").status_code == (302 if visibility == "public" else 404)
    assert as_player.get(f"/d/{deck.pk}/").status_code == 200


def test_only_the_owner_changes_who_sees_it(as_stranger, deck):
    share(deck, "public")
    assert choose(as_stranger, deck, "private").status_code == 404
    assert as_stranger.get(f"/api/decks/{deck.pk}/sharing/").status_code == 404
    assert deck.visibility == "public"


@pytest.mark.parametrize(("host", "warned"), [("127.0.0.1:8000", True), ("testserver", False)])
def test_a_link_that_no_friend_could_open_says_so(as_player, deck, host, warned):
    share(deck, "unlisted")
    page = as_player.get(f"/decks/{deck.pk}/share/", headers={"Host": host}).text
    assert f"http://{host}/d/{deck.pk}/" in page
    assert ("only on this computer" in page) == warned


def test_renewing_or_going_private_ends_the_old_link(as_player, client, deck):
    choose(as_player, deck, "unlisted")
    first = visitors_address(deck)
    choose(as_player, deck, "unlisted", renew="on")
    second = visitors_address(deck)
    assert [client.get(each).status_code for each in (first, second)] == [404, 200]
    choose(as_player, deck, "private")
    choose(as_player, deck, "unlisted")
    assert client.get(second).status_code == 404


def test_a_visitor_sees_neither_the_maybe_list_nor_tags_nor_a_public_decks_key(client, deck):
    share(deck, "public")
    page = client.get(f"/d/{deck.pk}/").text
    assert "Spark Cut" in page
    assert "Attack early." in page
    assert not any(each in page for each in ("T-035", "Morning Drill", "secret", deck.share_key, '<"&>'))


def test_the_link_preview_has_a_picture_that_a_stranger_can_fetch(client, deck):
    share(deck, "unlisted")
    page = client.get(visitors_address(deck)).text
    tags = {name: html.unescape(value) for name, value in re.findall(r'"og:(\w+)" content="([^"]*)"', page)}
    assert (tags["title"], tags["description"]) == (deck.name, "Attack early.")
    assert client.get(tags["image"]).content.startswith(b"\x89PNG")
    assert client.get(re.search(r'class="face" src="([^"]+)', page)[1]).status_code == 200


def test_an_unlisted_deck_is_copied_and_played_with_its_key(as_stranger, stranger, deck, catalog):
    share(deck, "unlisted")
    reply = as_stranger.post(f"/d/{deck.pk}/copy/?key={deck.share_key}", {"play": ""})
    copy = stranger.decks.get()
    assert reply.url.endswith(f"?deck={copy.pk}")
    assert (copy.visibility, contents_of(copy, catalog)) == (
        "private",
        contents_of(deck, catalog).without_maybe(),
    )


def test_a_search_of_public_decks_does_not_give_away_the_maybe_list(client, player, catalog):
    deck = create_deck(player, "Trial", read_list("3 T-010\n[Maybe]\nT-013", catalog))
    share(deck, "public")
    assert (listed(client, q="T-010"), listed(client, q="T-013")) == ([deck.pk], [])


def test_public_decks_are_found_by_character_card_or_name(client, player, deck, catalog):
    other = create_deck(player, "Café water", read_list("1 T-006\n3 T-013", catalog))
    share(deck, "public")
    share(other, "public")
    assert listed(client, person="Akane") == listed(client, q="火花") == [deck.pk]
    assert listed(client, q="c:blue") == listed(client, q="cafe water") == [other.pk]
    assert listed(client, q="morning drill") == listed(client, person="\0") == listed(client, q="((\0") == []
    delete_deck(deck)
    assert listed(client, person="Akane") == []


def test_a_code_opens_as_a_deck_and_is_saved_only_when_asked(as_player, as_stranger, stranger, deck, catalog):
    code = as_player.get(f"/api/decks/{deck.pk}/sharing/").json()["code"]
    assert "Spark Cut" in as_stranger.get("/decks/code/", {"code": code}).text
    assert "typo" in as_stranger.post("/decks/code/", {"code": code[:-2]}).text
    assert (
        "3 T-010" in as_stranger.post("/api/deck-codes/", {"code": code}, "application/json").json()["text"]
    )
    assert not stranger.decks.exists()
    as_stranger.post("/decks/code/", {"code": code, "name": "Borrowed"})
    assert (
        contents_of(Deck.objects.get(name="Borrowed"), catalog) == contents_of(deck, catalog).without_maybe()
    )


def test_the_api_shares_a_deck(as_player, client, deck):
    reply = as_player.put(f"/api/decks/{deck.pk}/sharing/", {"visibility": "unlisted"}, "application/json")
    assert client.get(reply.json()["link"]).status_code == 200
