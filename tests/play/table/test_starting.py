import pytest

from decks.contents import Contents
from decks.lifecycle import create_deck
from play.games.models import StoredGame
from play.table.match import setup_of
from tests.play.table.sitting import DECK_LIST, Tab, start, starter


def test_one_post_starts_a_teaching_game_with_a_starter(as_player, starters):
    tab = Tab(as_player, as_player.post("/play/learn/").url)
    assert tab.scene["lessons"][0]["key"] == "goal"
    assert StoredGame.objects.get().seats.first().label == str(starter("yang-rush"))


def test_the_form_offers_teaching_for_a_first_game_or_when_asked(as_player, deck):
    def teaches(query=""):
        return 'id="id_tutorial" checked' in as_player.get(f"/play/new/{query}").text

    assert teaches()
    start(as_player, deck)
    assert not teaches()
    assert teaches("?tutorial=1")


def test_the_default_opponent_comes_from_the_decks_own_title(as_player, deck, starters):
    for mine, prefix in ((deck, "T-"), (starter("heavy"), "PRAC-")):
        tab = Tab(as_player, start(as_player, mine))
        assert next(event for event in tab.events if event.get("seat") == 1)["card"].startswith(prefix)


def test_the_first_player_rules_and_opening_hand_are_as_chosen(as_player, deck):
    hand = {"hand_0": "T-010", "hand_1": "T-010", "hand_3": "T-011"}
    tab = Tab(as_player, start(as_player, deck, opponent="dummy", first=1, draw=3, **hand))
    draws = [event for event in tab.events if event["kind"] == "draw" and event["seat"] == 0]
    assert [event["card"] for event in draws[:3]] == ["T-010", "T-010", "T-011"]
    assert [event["turn"] for event in draws] == [0] * 4 + [2] * 3


def test_a_friend_gets_a_deal_that_the_host_did_not_choose(as_player, deck):
    start(as_player, deck, opponent="friend", seed=5, hand_0="T-010")
    game = StoredGame.objects.get()
    assert game.seed != 5
    assert setup_of(game).opening_hand == ()


def test_an_unfinished_deck_is_refused_with_its_problems(as_player, player, catalog):
    empty = create_deck(player, "Empty", Contents())
    assert "cannot play yet" in as_player.get(f"/play/new/?deck={empty.pk}").text
    assert "cannot play yet" in as_player.post("/play/new/", {"deck": empty.pk, "opponent": "greedy"}).text
    assert not StoredGame.objects.exists()


@pytest.mark.parametrize(
    "fault",
    [{"deck": "9" * 30}, {"deck": "\0"}, {"deck": ""}, {"opponent": "x"}, {"vs": "0"},
     {"seed": -1}, {"first": 2},
     {"dummy_df": -1}, {"hand_0": "X"}, {f"hand_{index}": "T-010" for index in range(4)}],
)  # fmt: skip
def test_a_faulty_choice_is_shown_on_the_form(as_player, deck, fault):
    reply = as_player.post("/play/new/", {"deck": deck.pk, "opponent": "greedy"} | fault)
    assert "field-error" in reply.text
    assert not StoredGame.objects.exists()


def test_a_guest_is_told_what_is_wrong_with_their_deck_and_can_try_again(as_player, client, deck):
    address = start(as_player, deck, opponent="friend")
    link = f"/play/join/{StoredGame.objects.get().invitation}/"
    assert as_player.get(link).url == address
    assert "Test deck" not in client.get(link).text
    assert "Line 1" in client.post(link, {"name": "Aki", "text": "3 Nonesuch"}).text
    assert "cannot play yet" in client.post(link, {"name": "Aki", "text": "1 T-001"}).text
    assert "valid choice" in client.post(link, {"name": "Aki", "deck": deck.pk}).text
    assert client.post(link, {"name": "<b>Aki</b>", "text": DECK_LIST}).url == address
    assert client.get(link).url == address
    assert "<b>Aki" not in as_player.get(address).text + as_player.get("/play/").text


def test_a_used_or_wrong_invitation_lets_nobody_in(as_player, as_stranger, client, deck):
    start(as_player, deck, opponent="friend")
    link = f"/play/join/{StoredGame.objects.get().invitation}/"
    client.post(link, {"name": "Aki", "text": DECK_LIST})
    assert "has been taken" in as_stranger.post(link, {"name": "Late", "text": DECK_LIST}).text
    assert client.get("/play/join/guess/").status_code == 404


def test_a_game_is_listed_until_it_is_deleted(as_player, deck, django_assert_max_num_queries):
    for _ in range(3):
        start(as_player, deck)
    with django_assert_max_num_queries(5):
        assert as_player.get("/play/").text.count("Test deck against Greedy bot") == 3
    reply = as_player.post(f"/games/{StoredGame.objects.first().pk}/delete/", follow=True)
    assert reply.text.count("Test deck against Greedy bot") == 2
