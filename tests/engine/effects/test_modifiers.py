"""Changes to the sums, granted icons and bans, and how long they last."""

import pytest

from engine.unlimited.terms import Stat
from tests.engine.effects.scenes import (
    GUARD,
    HEAVY,
    PLAIN,
    SHIZUKU,
    SLASH,
    THREE,
    attack,
    use,
)
from tests.engine.positions import Position, battle, costume, support


def test_sums_change_on_either_side_and_for_each():
    script = (
        "on attack: +2 AT for each red card in your yang, +1 DP for each of your levels, opponent gets -1 DF"
    )
    assert attack(script, yang=THREE, characters=[SHIZUKU]).do("pass").last_battle() == (4, -1, 4)


def test_a_change_may_be_written_as_cards_print_it():
    assert attack("on attack: AT+2 and opponent gets DF-1").do("pass").last_battle() == (2, -1, 1)


@pytest.mark.parametrize(("card", "total"), [(SLASH, 1), (PLAIN, 0)])
def test_a_boost_to_a_kind_of_card_looks_at_the_first_card(card, total):
    position = use("on use: your slash cards get +1 AT", [card]).do("attack", card)
    assert position.view.sums().attack.total == total


@pytest.mark.parametrize(
    ("lasts", "remaining"),
    [
        ("", [0, 0, 0]),
        ("this battle", [0, 0, 0]),
        ("this turn", [1, 0, 0]),
        ("until your next turn", [1, 1, 0]),
        ("permanently", [1, 1, 1]),
    ],
)
def test_a_modifier_lasts_as_it_says(lasts, remaining):
    position = attack(f"on attack: +1 DF {lasts}", fields={"icons": ("chain",)}).do("chain")
    seen = [len(position.me.modifiers), *(len(position.next_turn().me.modifiers) for _ in range(2))]
    assert seen == remaining


@pytest.mark.parametrize(
    ("duration", "in_play"),
    [("instant", [0, 0, 0]), ("turn", [1, 0, 0]), ("next_turn", [1, 1, 0]), ("permanent", [1, 1, 1])],
)
def test_a_support_card_goes_to_its_gauge_when_it_ends(duration, in_play):
    position = Position(hand=[support("while in play: +1 DF", duration=duration)]).do("support")
    for expected in in_play:
        me = position.view.to_json()["players"][0]
        assert (me["df"], len(me["supports"]), len(me["yang"])) == (expected, expected, 1 - expected)
        position.next_turn()


@pytest.mark.parametrize("icon", ["chain", "flight"])
def test_a_granted_icon_starts_another_battle(icon):
    assert attack(f"on hit: gain {icon}").do(icon).asked == "attack"


def test_cards_that_gain_heavy_can_be_played_together():
    position = use("on use: your slash cards gain heavy", [SLASH, PLAIN, HEAVY]).do("attack", SLASH)
    assert position.offers("attack") == [HEAVY.number]


def test_a_forbidden_kind_of_card_cannot_be_used():
    position = attack("on attack: opponent cannot use guard cards", opponent={"hand": [GUARD, SLASH]})
    assert position.offers("defend") == [SLASH.number]
    assert position.why_not(GUARD).endswith("forbids it.")


def test_a_ban_can_outlast_the_turn_and_an_icon_can_be_given_to_the_opponent():
    script = "on use: opponent cannot use guard cards until your next turn, opponent gains heavy permanently"
    position = use(script, opponent={"hand": [GUARD, SLASH, PLAIN]}).next_turn().do("attack", SLASH)
    assert position.offers("attack") == [PLAIN.number]
    assert GUARD.number in position.next_turn().next_turn().until("attack").offers("attack")


@pytest.mark.parametrize(
    ("on_card", "on_costume", "expected"),
    [
        ("", "", (5, 2)),
        ("on hit: draw 1", "on defense: +1 DF", (5, 2)),
        ("on use: +1 AT\non hit: +1 DP", "", (6, 3)),
        ("while in play: +1 AT", "while in play: your red cards get +10 AT", (16, 2)),
        ("on attack: if your yin is 0, +1 AT", "on attack: +10 AT and +1 DP", (16, 3)),
    ],
)
def test_a_forecast_is_the_sum_that_the_battle_comes_to(on_card, on_costume, expected):
    card = battle(on_card, at=3, dp=2)
    position = Position(hand=[card], costume=[costume(on_costume, at=2)]).until("attack")
    view = position.view
    assert tuple(view.forecast(view.me, view.hand.top(), stat) for stat in (Stat.AT, Stat.DP)) == expected
    position.do("attack", card).next_turn()
    assert (position.last_battle()[0], position.opponent.damage.size) == expected
