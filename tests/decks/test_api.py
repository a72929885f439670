import pytest

from cards.models import Card
from decks.models import Deck
from tests.decks.building import LEGAL_LIST, card_id, deck_of, stored

pytestmark = pytest.mark.usefixtures("catalog")
JSON = "application/json"


def test_a_list_is_judged(as_player):
    verdict = as_player.post("/api/decks/validate/", {"text": LEGAL_LIST + "1 T-010P"}, JSON).json()
    assert verdict["legal"] is False
    assert [(each["code"], each["cards"]) for each in verdict["problems"]] == [
        ("battle_deck_size", []),
        ("copy_limit", ["T-010"]),
    ]


def test_a_deck_with_a_barely_known_card_is_neither_legal_nor_illegal(as_player):
    card = Card.objects.get(pk=card_id("T-034"))
    card.type = ""
    card.save()
    verdict = as_player.post("/api/decks/validate/", {"text": LEGAL_LIST}, JSON).json()
    assert (verdict["legal"], verdict["problems"][0]["code"]) == (None, "card_incomplete")


def test_a_deck_is_created_read_listed_changed_and_deleted(as_player):
    created = as_player.post("/api/decks/", {"name": "Akane", "text": LEGAL_LIST, "tags": ["red"]}, JSON)
    assert (created.status_code, created.json()["legal"]) == (201, True)
    address = f"/api/decks/{created.json()['id']}/"
    assert as_player.get(address).json() == created.json()
    assert [each["name"] for each in as_player.get("/api/decks/").json()["results"]] == ["Akane"]

    changed = as_player.patch(address, {"text": "2 Spark Cut"}, JSON).json()
    assert (changed["name"], changed["tags"], changed["revision"]) == ("Akane", ["red"], 1)
    assert changed["lines"] == [{"zone": "battle", "number": "T-010", "name": "Spark Cut", "count": 2}]

    assert as_player.delete(address).status_code == 204
    assert as_player.get(address).status_code == 404


@pytest.mark.parametrize(
    "body",
    [{"name": "A", "text": "3 Nothing"}, {"name": "A"}, {"name": "\0", "text": ""}, [], {"text": ["T-010"]}],
)
def test_bad_input_is_a_400_that_creates_nothing(as_player, body):
    assert as_player.post("/api/decks/", body, JSON).status_code == 400
    assert not Deck.objects.exists()


def test_a_stranger_can_neither_read_nor_change_a_deck(player, as_stranger, client):
    deck = deck_of(player, "T-010")
    address = f"/api/decks/{deck.pk}/"
    replies = [
        as_stranger.get(address),
        as_stranger.patch(address, {"text": ""}, JSON),
        as_stranger.delete(address),
    ]
    assert [reply.status_code for reply in replies] == [404] * 3
    assert as_stranger.get("/api/decks/").json()["results"] == []
    assert as_stranger.get(f"/api/decks/{10**30}/").status_code == 404
    assert client.get(address).status_code == 401
    assert stored(deck) == {"T-010": 1}


def test_a_public_deck_is_read_without_its_tags_or_maybe_list(player, as_stranger):
    deck = deck_of(player, "T-010\n[Maybe]\nT-011", tags=["secret"])
    Deck.objects.update(visibility="public")
    shown = as_stranger.get(f"/api/decks/{deck.pk}/").json()
    assert (shown["tags"], [line["number"] for line in shown["lines"]]) == ([], ["T-010"])
    assert as_stranger.patch(f"/api/decks/{deck.pk}/", {"name": "Mine"}, JSON).status_code == 404


def test_the_listed_legality_follows_the_deck_and_the_catalog(player, as_player):
    def listed():
        return [each["legal"] for each in as_player.get("/api/decks/").json()["results"]]

    address = f"/api/decks/{deck_of(player, 'T-010').pk}/"
    assert listed() == [False]
    as_player.patch(address, {"text": LEGAL_LIST}, JSON)
    assert listed() == [True]
    card = Card.objects.get(pk=card_id("T-034"))
    card.type = ""
    card.save()
    assert listed() == listed() == [None]
