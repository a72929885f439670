import random
from collections import Counter

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext

from cards.models import Card
from play.games.models import StoredGame
from tests.play.table.sitting import DECK_LIST, Tab, start, start_with_guest, starter, whole_truth

STARTERS = ["yang-rush", "yin-defence", "chains", "aerial", "heavy", "lone-blade"]


@pytest.fixture
def tab(as_player, deck):
    """Going second against the dummy, with a character and a card to attack with."""
    return Tab(as_player, start(as_player, deck, opponent="dummy", dummy_df=2, first=1, hand_0="T-010"))


def attack(tab, number="T-010"):
    return next(offer for offer in tab.offers if offer["kind"] == "attack" and offer["card"] == number)


@pytest.mark.parametrize("index", range(len(STARTERS)))
def test_every_card_in_hand_is_offered_or_explained_and_events_give_the_zones(as_player, starters, index):
    address = start(
        as_player, starter(STARTERS[index]), vs=starter(STARTERS[index - 1]).pk, seed=index, tutorial="on"
    )
    tab, chance = Tab(as_player, address), random.Random(index)
    while "result" not in tab.scene:
        view = whole_truth().game.view(0).to_json()["players"][0]
        offered = {offer["card"] for offer in tab.offers if offer.get("in_hand")}
        assert offered ^ tab.scene["menu"]["why_not"].keys() == set(view["hand"])
        assert len(tab.offers) > 1, "a forced move needs no click"
        assert tab.scene["lessons"]
        for zone in ("hand", "yang", "yin", "discard", "damage", "battle", "supports"):
            mine = [event for event in tab.events if event.get("seat") == 0]
            arrived = sum(event.get("target") == zone for event in mine)
            assert arrived - sum(event.get("source") == zone for event in mine) == len(view[zone])
        tab.play_any(chance)


def test_an_attack_shows_its_sums_before_and_after(tab):
    offer = attack(tab)
    tab.send(offer["move"])
    battle = next(event for event in tab.events if event["kind"] == "battle")
    assert battle["sums"] == offer["sums"]
    assert offer["sums"]["defense"]["total"] == 2
    assert [term["card"] for term in offer["sums"]["attack"]["terms"]] == ["T-001", "T-010"]


def test_a_card_says_which_gauge_it_lacks(as_player, deck):
    tab = Tab(as_player, start(as_player, deck, opponent="dummy", first=1, hand_0="T-019"))
    assert tab.scene["menu"]["why_not"]["T-019"] == "Needs Yang 1, you have 0."


def test_ending_the_turn_passes_every_timing_of_that_turn_only(as_player, deck):
    tab = Tab(as_player, start(as_player, deck, opponent="dummy", always_ask="on", hand_0="T-010"))
    assert tab.scene["menu"]["why_not"]["T-010"] == "There is no battle on the game’s first turn."
    for turn in (3, 5):
        tab.send("end_turn")
        assert (tab.events[-1]["turn"], tab.scene["timing"]) == (turn, "standby")


def test_a_second_tab_is_brought_up_to_date_and_plays_nothing(tab):
    other, move = Tab(tab.client, tab.address), attack(tab)["move"]
    tab.send(move)
    other.send(move)
    assert other.log == tab.log
    assert len(StoredGame.objects.get().moves) == 1


def test_undo_restores_the_position_even_in_a_tab_that_missed_it(tab):
    before = tab.log
    tab.send(attack(tab)["move"])
    other = Tab(tab.client, tab.address)
    tab.send("undo")
    assert tab.log == before
    for _ in range(4):
        tab.send("end_turn")
    other.catch_up()
    assert other.log == tab.log


def test_a_change_by_hand_is_logged_and_counts_in_the_sums(tab):
    before = attack(tab)["sums"]["attack"]["total"]
    tab.send({"kind": "at", "seat": 0, "amount": 3})
    assert tab.log[-2:] == ["A change was made by hand.", "You got +3 AT."]
    assert attack(tab)["sums"]["attack"]["total"] == before + 3


def test_between_people_there_is_no_hint_undo_redeal_or_needless_change(as_player, deck):
    host, _ = start_with_guest(as_player, deck, text=DECK_LIST)
    assert host.send({"kind": "draw", "seat": 0}).status_code == 400
    assert as_player.post(f"{host.address}hint/").status_code == 400
    assert as_player.post(f"{host.address}again/", {"shuffle": "same"}).status_code == 400
    host.send("end_turn")
    assert host.send("undo").status_code == 400


def test_either_player_can_resign_at_any_time(as_player, deck):
    host, guest = start_with_guest(as_player, deck, text=DECK_LIST)
    guest.send("resign")
    host.catch_up()
    assert (host.scene["result"]["heading"], host.log[-1]) == ("You win!", "Aki resigned.")


def test_a_hint_is_a_move_on_the_menu_and_changes_nothing(tab):
    hint = tab.client.post(f"{tab.address}hint/").json()
    assert hint["move"] in [offer["move"] for offer in tab.offers]
    assert hint["chance"] > 0.5
    assert StoredGame.objects.get().moves == []


def test_a_faulty_script_elsewhere_in_the_title_does_not_stop_a_hint(as_player, deck):
    tab = Tab(as_player, start(as_player, deck, vs=deck.pk, first=1, hand_0="T-010"))
    card = Card.objects.get(printings__number="T-008")
    card.effect = "on atack: +2 AT"
    card.save()
    hint = tab.client.post(f"{tab.address}hint/").json()
    assert hint["move"] in [offer["move"] for offer in tab.offers]


def test_the_same_shuffle_deals_the_same_cards_and_a_new_one_does_not(tab):
    same, new = (tab.client.post(f"{tab.address}again/", {"shuffle": each}).url for each in ("same", "new"))
    assert Tab(tab.client, same).log == tab.log
    assert len(set(StoredGame.objects.values_list("seed", flat=True))) == 2
    assert new != same


def test_a_game_keeps_its_cards_when_the_catalog_changes(tab):
    before = attack(tab)["sums"]
    card = Card.objects.get(printings__number="T-010")
    card.at += 5
    card.save()
    tab.reload()
    assert attack(tab)["sums"] == before
    assert "face" not in tab.scene["cards"]["T-010"]


def test_text_that_is_not_simulated_is_listed_from_the_start(as_player, deck):
    card = Card.objects.get(printings__number="T-010")
    card.text = "相手は驚く。"
    card.save()
    cards = Tab(as_player, start(as_player, deck, opponent="dummy")).scene["cards"]
    assert [number for number in cards if cards[number]["unscripted"]] == ["T-010"]


@pytest.mark.parametrize(
    "move",
    [-1, 10**30, 5, True, None, "attack", [1], {"kind": "draw"}, {"kind": "draw", "seat": 0, "amount": 10**9},
     {"kind": "move", "seat": 0, "card": "\0"}, {"kind": "move", "seat": 0, "card": "\ud800"}],
)  # fmt: skip
def test_a_senseless_move_is_refused_and_changes_nothing(tab, move):
    assert tab.send(move).status_code == 400
    assert StoredGame.objects.get().moves == []


def test_a_move_takes_as_many_queries_late_in_a_game_as_early(tab):
    counts = Counter()
    for _ in range(10):
        with CaptureQueriesContext(connection) as queries:
            tab.send("end_turn")
        counts[len(queries)] += 1
    assert counts == {6: 10}
