"""Optional effects, costs and options."""

import pytest

from tests.engine.effects.scenes import (
    BLUE,
    RED,
    THREE,
    attack,
    use,
)
from tests.engine.positions import cards


@pytest.mark.parametrize(("answer", "hand"), [("accept", 2), ("pass", 0)])
def test_an_optional_effect_is_the_players_choice(answer, hand):
    position = use("on use: you may draw 2. mill 1").do(answer)
    assert (position.me.hand.size, position.me.discard.size) == (hand, 1)


def test_a_cost_is_offered_only_if_it_can_be_paid_in_full():
    script = "on attack: you may discard 2 red cards to +3 AT"
    assert attack(script, [RED, BLUE]).offers("accept") == []
    position = attack(script, THREE).do("accept").do("pick").do("pick")
    assert (cards(position.me.hand), position.view.sums().attack.total) == ([BLUE], 3)


def test_only_the_chosen_option_happens():
    position = use("on use: choose one: draw 1, or mill 2 and mill 1. if your hand is 0, take 1 damage")
    assert [str(choice.label)[:14] for choice in position.view.question().choices] == [
        "1. You draw 1 ",
        "2. You discard",
    ]
    position.do("option", option=1)
    assert (position.me.hand.size, position.me.discard.size, position.me.damage.size) == (0, 3, 1)
