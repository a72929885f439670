"""When an ability happens."""

import pytest

from tests.engine.effects.scenes import (
    BLUE,
    PLAIN,
    RED,
    attack,
)
from tests.engine.positions import BLANK, LADDER, Position, battle, cards, character, costume, support


def test_on_attack_is_in_force_before_the_defender_plays():
    assert attack("on attack: +2 AT").view.sums().attack.total == 2


def test_on_defense_applies_only_when_defending():
    card = battle("on defense: +3 DF and +3 AT")
    position = Position(hand=[card], opponent={"hand": [card]}).do("attack", card).do("defend", card)
    assert position.last_battle() == (0, 3, 1)


@pytest.mark.parametrize(("at", "drawn", "blocker_drew"), [(0, 1, 0), (-1, 0, 1)])
def test_on_hit_and_on_block_follow_the_outcome(at, drawn, blocker_drew):
    position = attack(
        "on hit: mill 1", fields={"at": at}, opponent={"costume": [costume("on block: mill 1")]}
    )
    position.do("pass")
    assert (position.me.discard.size, position.opponent.discard.size) == (drawn, blocker_drew)


def test_on_hit_can_still_change_dp():
    assert attack("on hit: +2 DP").next_turn().opponent.damage.size == 3


def test_on_damage_happens_once_for_the_character_that_was_hit():
    characters = [character("on damage: mill 1"), *LADDER[1:]]
    assert (
        attack("", fields={"dp": 2}, opponent={"characters": characters}).do("pass").opponent.discard.size
        == 1
    )


def test_on_entry_happens_on_a_swap_and_a_level_up_but_not_at_set_up():
    first, second = character("on entry: mill 1"), character("on entry: mill 2", level=2)
    position = Position(characters=[first], hand=[first, PLAIN], opponent={"characters": [first, second]})
    assert position.me.discard.size == 0
    position.do("swap", first).do("attack", PLAIN).do("pass")
    assert (cards(position.me.discard), position.opponent.discard.size) == ([first, BLANK], 2)


def test_a_character_played_in_battle_has_only_its_on_use_text():
    card = character("on use: +1 AT\non attack: +10 AT\nwhile in play: +100 AT")
    position = Position(characters=[card], hand=[card]).do("attack", card).next_turn()
    assert position.last_battle()[0] == 111
    assert position.view.to_json()["players"][0]["at"] == 100


def test_while_in_play_is_counted_afresh_and_ends_with_its_card():
    old, new = (
        costume("while in play, if your hand is at most 2: +1 AT for each card in your yang"),
        costume(),
    )
    position = Position(costume=[old], yang=[RED, RED], hand=[PLAIN, PLAIN, new])
    assert position.view.to_json()["players"][0]["at"] == 0
    assert position.do("attack", PLAIN).view.sums().attack.total == 2
    position.next_turn().next_turn().do("support", new)
    assert position.me.modifiers == []


def test_from_hand_discards_the_card_in_standby_if_its_condition_holds():
    card = battle("from hand, if your yang is 0: put this card into your yang gauge")
    position = Position(hand=[card, card]).do("ability", card)
    assert cards(position.me.yang) == [card]
    assert position.why_not(card) == "The condition in its text is not met."


@pytest.mark.parametrize(
    ("when", "milled"),
    [
        ("end of your turn", [1, 1]),
        ("start of opponent's turn", [1, 1]),
        ("end of opponent's turn", [0, 1]),
        ("start of your turn", [0, 1]),
    ],
)
def test_turn_triggers_happen_at_their_time(when, milled):
    position = Position(costume=[costume(f"at {when}: mill 1")])
    assert [position.next_turn().me.discard.size for _ in milled] == milled


def test_once_per_turn_comes_back_next_turn():
    chain = battle(icons=("chain",), dp=0)
    position = Position(costume=[costume("on attack, once per turn: +1 AT")], hand=[chain, PLAIN, PLAIN])
    assert position.do("attack", chain).do("chain").last_battle()[0] == 1
    assert position.do("attack", PLAIN).next_turn().last_battle()[0] == 0
    assert position.next_turn().do("attack", PLAIN).next_turn().last_battle()[0] == 1


def test_a_later_heavy_cards_text_applies_only_if_it_says_so():
    card = battle("on attack: +1 AT\non attack, even if not first: +10 AT", icons=("heavy",))
    assert Position(hand=[card, card]).do("attack").do("attack").next_turn().last_battle()[0] == 21


def test_a_condition_of_use_binds_battle_cards_supports_and_swaps():
    hand = [make("use only if your yin is 1") for make in (character, support, battle)]
    for yin, allowed in (([], 0), ([BLUE], 1)):
        position = Position(hand=hand, yin=yin)
        assert len(position.offers("swap")) == allowed
        assert len(position.until("support").offers("support")) == allowed
        assert len(position.until("attack").offers("attack")) == 2 * allowed
