"""No reply holds a hidden card or the seed. The two decks share no card, so any trace of one is a leak."""

import json
import random

import pytest

from cards.catalog import current_catalog
from cards.images.addresses import key_to
from engine.unlimited.faces import card_key
from engine.unlimited.terms import VERB_NAMES, action_of
from play.games.models import StoredGame
from tests.play.table.sitting import DECK_LIST, SEED, Tab, start, start_with_guest, starter, whole_truth


def traces_of(number):
    printing = current_catalog().with_number(number)
    names = [printing.card.name, printing.card.name_en]
    actions = [str(action_of(verb, card_key(number))) for verb in range(len(VERB_NAMES))]
    return [
        f'"{number}"',
        key_to(printing.pk),
        *actions,
        *(json.dumps(name, ensure_ascii=escaped)[1:-1] for name in names for escaped in (True, False)),
    ]


def leaks(tab):
    truth, other = whole_truth(), 1 - tab.scene["seat"]
    public = {event.card for event in truth.log.events if event.seat == other and not event.secret}
    # Cards that an effect lets the player choose from are shown on purpose.
    public |= {offer.get("card") for offer in tab.offers if offer["kind"] == "pick"}
    hidden = {card.number for card in truth.decks[other].cards} - public
    traces = [str(SEED), *(trace for number in hidden for trace in traces_of(number))]
    return [trace for trace in traces if trace in tab.text]


@pytest.mark.parametrize("theirs", ["yin-defence", "aerial"])
def test_a_bots_cards_stay_hidden_until_the_end(as_player, deck, starters, theirs):
    tab, chance = Tab(as_player, start(as_player, deck, vs=starter(theirs).pk)), random.Random(1)
    while "result" not in tab.scene:
        assert leaks(tab) == []
        if chance.random() < 0.2:
            tab.reload()
            assert as_player.get(f"{tab.address}record/").status_code == 404
        else:
            tab.play_any(chance)
    assert str(SEED) in leaks(tab)
    assert len(leaks(tab)) > 1


def test_each_persons_cards_stay_hidden_from_the_other(as_player, deck, starters):
    tabs, chance = start_with_guest(as_player, deck, deck=starter("chains").pk), random.Random(2)
    while StoredGame.objects.get().status == "live":
        for tab in tabs:
            tab.reload() if chance.random() < 0.1 else tab.catch_up()
            assert leaks(tab) == []
        mover = next(tab for tab in tabs if tab.offers)
        mover.play_any(chance)
        assert "result" in mover.scene or leaks(mover) == []


def test_the_other_players_draws_are_never_named(as_player, deck):
    host, _ = start_with_guest(as_player, deck, text=DECK_LIST)
    draws = [event for event in host.events if event["kind"] == "draw" and event["seat"] == 1]
    assert [(event.get("card"), event["text"]) for event in draws] == [(None, "Aki drew a card.")] * 4


def test_against_a_person_a_forced_move_is_still_asked(as_player, deck):
    tabs, chance, forced = start_with_guest(as_player, deck, text=DECK_LIST), random.Random(3), 0
    while "result" not in tabs[0].scene:
        mover = next(tab for tab in tabs if tab.offers)
        forced += len(mover.offers) == 1
        mover.play_any(chance)
        for tab in tabs:
            tab.catch_up()
    assert forced


def test_a_change_by_hand_cannot_ask_what_the_opponent_holds(as_player, deck):
    tab = Tab(as_player, start(as_player, deck, always_ask="on"))
    answers = {
        tab.send({"kind": "move", "seat": 1, "source": "hand", "card": card.number}).text
        for card in whole_truth().decks[1].cards
    }
    assert answers == {"You cannot name a card among the opponent’s hidden cards."}


def test_a_stranger_gets_404_for_everything_about_a_game(as_player, as_stranger, client, deck):
    address = start(as_player, deck)
    Tab(as_player, address).send("resign")
    for visitor in (as_stranger, client):
        assert {visitor.get(address + part).status_code for part in ("", "scene/", "record/")} == {404}
        assert {visitor.post(address + part).status_code for part in ("move/", "hint/")} == {404}
    assert as_stranger.post(f"{address}again/").status_code == 404
    assert as_stranger.get(f"/play/new/?deck={deck.pk}").status_code == 404
    assert as_stranger.post("/play/new/", {"deck": deck.pk, "opponent": "dummy"}).status_code == 200
    assert StoredGame.objects.count() == 1
