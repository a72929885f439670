import re

import pytest
from django.core.files.uploadedfile import SimpleUploadedFile
from django.db import connection
from django.test.utils import CaptureQueriesContext

from cards.collection.owned import owned_counts
from cards.models import Card
from decks.contents import contents_of
from decks.models import Deck
from engine.unlimited.hands import deal_hand
from tests.conftest import CASES
from tests.decks.building import Tab, card_id, count, deck_of, stored

PAGES = ["", "hand/", "history/", "compare/", "lacking/"]
ACTIONS = [
    "lacking/own/",
    "edits/",
    "copy/",
    "delete/",
    "bring-back/",
    "history/0/restore/",
    "history/0/name/",
]


@pytest.fixture
def deck(catalog, player):
    return deck_of(player)


def tiles(reply):
    return re.findall(r"<h3>(?:<a [^>]*>)?([^<]*)", reply.text)


def test_a_stranger_gets_404_everywhere(deck, as_stranger, stranger):
    replies = [as_stranger.get(f"/decks/{deck.pk}/{page}") for page in PAGES]
    replies += [as_stranger.post(f"/decks/{deck.pk}/{action}") for action in ACTIONS]
    own = deck_of(stranger, name="Theirs")
    replies += [as_stranger.get(f"/decks/{own.pk}/compare/?to={key}") for key in (deck.pk, f"{deck.pk}.0")]
    assert {reply.status_code for reply in replies} == {404}
    assert tiles(as_stranger.get("/decks/")) == ["Theirs"]


def test_a_users_words_stay_text(catalog, player, as_player):
    markup = "</script><i>x"
    deck = deck_of(player, name=markup, notes=markup, tags=[markup])
    Tab(as_player, deck).do({"do": "rename", "text": markup * 2}, {"do": "notes", "text": ""})
    as_player.post(f"/decks/{deck.pk}/history/1/name/", {"name": markup})
    for address in ["/decks/", *(f"/decks/{deck.pk}/{page}" for page in PAGES)]:
        reply = as_player.get(address)
        assert (reply.status_code, "<i>" in reply.text) == (200, False), address


def test_odd_parameters_never_crash_a_page(deck, as_player):
    own = [f"/decks/{deck.pk}/{page}" for page in PAGES]
    names = ["q", "tag", "page", "title", "text", "seed", "draw", "going", "from", "to"]
    for value in ["\0", "9" * 5000, "-1", f"{deck.pk}.99", "²", '("']:
        for address in ["/decks/", "/decks/deleted/", "/decks/cards/", "/decks/suggestions/", *own]:
            assert as_player.get(address, dict.fromkeys(names, value)).status_code in (200, 400, 404)


def test_decks_are_found_by_name_or_tag_and_paged(catalog, player, as_player):
    deck_of(player, "", "Café アカネ", tags=["Event"])
    for index in range(20):
        deck_of(player, "", f"Deck {index}", tags=["old"])
    for query in ({"q": "あかね CAFE"}, {"q": "event"}, {"tag": "Event"}):
        assert tiles(as_player.get("/decks/", query)) == ["Café アカネ"]
    assert tiles(as_player.get("/decks/", {"page": 2})) == ["Deck 1", "Deck 0", "Café アカネ"]


def test_the_list_takes_as_many_queries_for_many_decks_as_for_one(deck, player, as_player):
    def queries():
        with CaptureQueriesContext(connection) as made:
            as_player.get("/decks/")
        return len(made)

    for_one = queries()
    for _ in range(10):
        deck_of(player)
    assert queries() == for_one


def test_a_deck_is_made_from_a_file_in_shift_jis(deck, catalog, player, as_player):
    file = SimpleUploadedFile("a.txt", (CASES / "lists" / "full-width-cp932.txt").read_bytes())
    as_player.post("/decks/paste/", {"name": "New", "file": file})
    assert contents_of(player.decks.get(name="New"), catalog) == contents_of(deck, catalog)


@pytest.mark.parametrize("as_file", [False, True])
def test_a_faulty_list_comes_back_to_be_mended(catalog, as_player, as_file):
    text = "3 T-011\n3 Sprak Cut"
    given = {"file": SimpleUploadedFile("a.txt", text.encode())} if as_file else {"text": text}
    reply = as_player.post("/decks/paste/", given)
    assert (reply.status_code, Deck.objects.count()) == (400, 0)
    assert "Did you mean T-010 Spark Cut?" in reply.text
    assert f"{text}</textarea>" in reply.text


def test_a_deleted_deck_can_be_brought_back(deck, as_player):
    as_player.post(f"/decks/{deck.pk}/delete/")
    assert (tiles(as_player.get("/decks/")), tiles(as_player.get("/decks/deleted/"))) == ([], ["Akane"])
    assert as_player.get(f"/decks/{deck.pk}/").status_code == 404
    assert as_player.post(f"/decks/{deck.pk}/bring-back/", follow=True).status_code == 200
    assert sum(stored(deck).values()) == 40


def test_the_search_can_keep_to_a_title(catalog, as_player):
    title = catalog.with_number("X-010").card.title_id
    found = as_player.get("/decks/cards/", {"q": "t:battle", "title": title}).json()
    assert ([card["number"] for card in found["cards"]], found["elsewhere"]) == (["X-010"], 19)


@pytest.mark.parametrize(
    ("text", "copies", "number"),
    [
        ("3 spark", 3, "T-010"),
        ("spark x2", 2, "T-010"),
        ("-1 spark", -1, "T-010"),
        ("３　火花", 3, "T-010"),
        ("2 sprak", 2, "T-010"),
        ("t-011", 1, "T-011"),
        ("Secret Art: Ice", 1, "T-028"),
        ("mi", 1, "T-020"),
    ],
)
def test_quick_add_reads_a_count_and_part_of_a_name(catalog, as_player, text, copies, number):
    answer = as_player.get("/decks/suggestions/", {"text": text}).json()
    assert (answer["copies"], answer["cards"][0]["number"]) == (copies, number)


def test_quick_add_takes_out_a_card_that_the_deck_holds(catalog, as_player):
    def first_for(text):
        query = {"text": text, "held": f"{card_id('T-013')},{card_id('T-024')}"}
        return as_player.get("/decks/suggestions/", query).json()["cards"][0]["number"]

    assert (first_for("-1 s"), first_for("1 s")) == ("T-024", "T-006")


@pytest.mark.parametrize("going", ["first", "second"])
def test_a_test_hand_is_the_engines_deal(deck, catalog, as_player, going):
    page = as_player.get(f"/decks/{deck.pk}/hand/", {"seed": 7, "going": going}).text.replace("&#39;", "'")
    shown = [re.findall(r'alt="([^"]+)"', turn) for turn in page.split("<section data-left")[1:]]
    deal = deal_hand(contents_of(deck, catalog).for_engine(), 7, first=going == "first")
    assert shown == [[card.name for card in cards] for cards in (deal.opening, *deal.draws)]
    assert len(shown[1]) == (1 if going == "first" else 2)


def test_an_unfinished_deck_deals_what_it_has(catalog, player, as_player):
    assert as_player.get(f"/decks/{deck_of(player, '2 T-010').pk}/hand/").text.count('alt="Spark Cut"') == 2
    assert "nothing to deal" in as_player.get(f"/decks/{deck_of(player, '').pk}/hand/").text


def test_a_named_version_is_compared_and_restored_as_a_new_edit(deck, as_player):
    original, tab = stored(deck), Tab(as_player, deck)
    as_player.post(f"/decks/{deck.pk}/history/0/name/", {"name": "Before the event"})
    tab.do(count("T-010", -3), count("T-020", 1), count("T-020", 1), count("T-022", 1, "maybe"))
    history = as_player.get(f"/decks/{deck.pk}/history/").text
    assert "Before the event" in history
    assert re.findall(r">([+−]\d)</b>", history) == ["+1", "+2", "−3"]

    comparison = as_player.get(f"/decks/{deck.pk}/compare/", {"from": f"{deck.pk}.3", "to": f"{deck.pk}.0"})
    assert re.findall(r"\d → \d", comparison.text) == ["2 → 0", "0 → 3"]

    as_player.post(f"/decks/{deck.pk}/history/0/restore/")
    assert (stored(deck), stored(deck, "maybe")) == (original, {})
    tab.do({"do": "undo"})
    assert stored(deck)["T-020"] == 2
    assert as_player.post(f"/decks/{deck.pk}/history/999/restore/").status_code == 400
    assert as_player.post(f"/decks/{deck.pk}/history/{10**30}/restore/").status_code == 404


def test_two_decks_are_compared(deck, player, as_player):
    one, other = deck_of(player, "3 T-010\nT-011"), deck_of(player, "1 T-010\nT-011")
    comparison = as_player.get(f"/decks/{deck.pk}/compare/", {"from": one.pk, "to": other.pk})
    assert re.findall(r"\d → \d", comparison.text) == ["3 → 1"]


def test_a_decks_tile_follows_its_edits_and_the_catalog(deck, as_player):
    def badge():
        return re.search(r'class="badge (good|warn|bad)"', as_player.get("/decks/").text)[1]

    tab = Tab(as_player, deck)
    assert badge() == "good"
    tab.do(count("T-010", 1))
    assert badge() == "bad"
    tab.do({"do": "undo"})
    assert badge() == "good"
    card = Card.objects.get(pk=card_id("T-001"))
    card.level = None
    card.save()
    assert badge() == "warn"


def test_owning_the_rest_of_a_deck_adds_only_what_is_lacking(catalog, player, as_player):
    small = deck_of(player, "1 T-010P")
    large = deck_of(player, "[Characters]\nT-001\n[Battle]\n2 T-001\n3 T-010\n[Maybe]\nT-011")
    for deck in (small, large, large):
        assert "You own every card" in as_player.post(f"/decks/{deck.pk}/lacking/own/").text
    assert owned_counts(player) == {card_id("T-001"): 3, card_id("T-010"): 3}
