"""Effects that move cards."""

import pytest

from engine.unlimited.faces import FACE_DOWN
from tests.engine.effects.scenes import (
    BLUE,
    GREEN,
    RED,
    SLASH,
    THREE,
    attack,
    use,
)
from tests.engine.positions import LADDER, battle, cards, costume


def test_drawing_and_milling_take_what_is_left_from_the_top():
    position = use("on use: draw 1, mill 5, opponent draws 2, opponent mills 1", deck=[SLASH, RED, BLUE])
    assert (cards(position.me.hand), cards(position.me.discard)) == ([SLASH], [RED, BLUE])
    assert (position.opponent.hand.size, position.opponent.discard.size) == (2, 1)


@pytest.mark.parametrize(("action", "zone"), [("draw", "hand"), ("mill", "discard"), ("heal", "discard")])
def test_a_number_of_cards_can_be_for_each_of_something(action, zone):
    position = use(f"on use: {action} 1 for each red card in your yin", yin=THREE, damage=THREE)
    assert getattr(position.me, zone).size == 2


def test_the_player_chooses_each_card_to_discard():
    position = use("on use: discard 2 cards", [RED, BLUE, SLASH]).do("pick", BLUE).do("pick", RED)
    assert cards(position.me.hand) == [SLASH]


def test_the_opponent_chooses_what_they_discard():
    position = use("on use: opponent discards 1 card", opponent={"hand": [RED, BLUE]})
    assert position.game.deciding() == [1]
    assert cards(position.do("pick", RED).opponent.hand) == [BLUE]


def test_a_random_discard_and_a_whole_hand_take_no_choice():
    position = use(
        "on use: opponent discards 2 cards at random, discard your hand", THREE, opponent={"hand": THREE}
    )
    assert (position.asked, position.me.hand.size, position.opponent.hand.size) == ("attack", 0, 1)


def test_a_search_shows_the_card_and_shuffles():
    deck = [GREEN, *(battle() for _ in range(10))]
    position = use("on use: search your deck for a green card", deck=deck).do("pick", GREEN)
    assert cards(position.me.hand) == [GREEN]
    assert cards(position.me.deck)[::-1] != deck[1:]
    assert GREEN.number in [event.seen_by(1).card for event in position.log.events]


def test_up_to_may_stop_early():
    position = use("on use: take back up to 3 cards", discard=THREE).do("pick", BLUE).do("pass")
    assert cards(position.me.hand) == [BLUE]


def test_cards_go_into_and_come_out_of_gauges():
    script = (
        "on use: put 1 card from your hand into your yin, take 1 card from your yang, "
        "discard 1 card from opponent's yin"
    )
    position = use(script, [GREEN], yang=[SLASH], opponent={"yin": [BLUE]}).do("pick").do("pick").do("pick")
    assert (cards(position.me.yin), cards(position.me.hand)) == ([GREEN], [SLASH])
    assert cards(position.opponent.discard) == [BLUE]


def test_a_card_from_the_deck_lies_face_down_and_colourless_in_a_gauge():
    taker = battle("on attack: take 1 blue card from your yin. take 1 card from your yin")
    position = use("on use: put the top card of your deck into your yin gauge", [taker], deck=[BLUE, RED])
    assert position.me.yin.cards() == [FACE_DOWN]
    assert position.view.to_json()["players"][0]["yin"] == [None]
    assert position.do("attack", taker).offers("pick") == []
    assert cards(position.do("pass").do("pick").me.hand) == [BLUE]


def test_a_card_can_be_put_on_top_of_the_deck():
    position = use("on use: put 1 card from your discard on top of your deck, draw 1", discard=[SLASH])
    assert cards(position.do("pick").me.hand) == [SLASH]


def test_healing_discards_damage_and_keeps_the_level():
    position = use("on use: take 2 damage, heal 1")
    assert (cards(position.me.damage), cards(position.me.discard), position.me.level) == (
        [LADDER[0]],
        [LADDER[1]],
        3,
    )


def test_damage_from_an_effect_can_end_the_game():
    position = use("on use: deal 1 damage, draw 1", opponent={"damage": [RED] * 4})
    assert (position.game.result().winner, position.me.hand.size) == (0, 0)


def test_a_costume_can_be_removed():
    worn = costume(df=5)
    assert cards(use("on use: remove opponent's costume", opponent={"costume": [worn]}).opponent.discard) == [
        worn
    ]


@pytest.mark.parametrize(
    ("action", "zone"),
    [
        ("discard this card", "discard"),
        ("return this card to your hand", "hand"),
        ("put this card into your yin", "yin"),
    ],
)
def test_a_used_card_can_go_elsewhere_than_its_gauge(action, zone):
    for position in use(f"on use: {action}"), attack(f"on attack: {action}", fields={"at": 3}).do("pass"):
        assert (getattr(position.me, zone).size, position.me.yang.size) == (1, 0)
    assert position.last_battle()[0] == 3
