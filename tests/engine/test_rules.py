"""One rule a test. The game cases in test_records.py cover whole games."""

import pytest

from engine.game import IllegalActionError, Result
from engine.unlimited.manual import Change
from tests.engine.positions import BLANK, LADDER, Position, battle, cards, character, costume, support

PLAIN, GREEN = battle(), battle(color="green")
HEAVY = battle(icons=("heavy",), at=2, df=1)


def test_a_swap_takes_a_character_of_no_higher_level_once_a_turn():
    low, high = character(), character(level=2)
    position = Position(hand=[low, low, high])
    assert position.why_not(high) == "Needs level 2, you are level 1."
    position.do("swap", low)
    assert (cards(position.me.character), cards(position.me.discard)) == ([low], [LADDER[0]])
    assert position.why_not(low) == "You have already swapped this turn."


def test_cycling_draws_nothing_from_an_empty_deck():
    position = Position(hand=[costume(), costume()], deck=[PLAIN]).do("cycle").do("cycle")
    assert (cards(position.me.hand), position.game.result()) == ([PLAIN], None)


def test_a_new_costume_discards_the_old_and_is_the_turns_support():
    old, new = costume(), costume()
    position = Position(costume=[old], hand=[new, support()]).do("support", new)
    assert (cards(position.me.costume), cards(position.me.discard), position.asked) == (
        [new],
        [old],
        "attack",
    )


def test_a_lasting_yellow_card_asks_for_its_gauge_when_it_ends():
    card = support(color="yellow", duration="next_turn")
    position = Position(hand=[card]).do("support").until("gauge")
    assert position.game.turn == 5
    assert cards(position.do("yin").me.yin) == [card]


def test_a_card_says_which_gauge_is_short():
    card = battle(gp_yang=1, gp_yin=2)
    assert (
        Position(hand=[card], yang=[PLAIN], yin=[PLAIN]).until("attack").why_not(card)
        == "Needs Yin 2, you have 1."
    )


@pytest.mark.parametrize(("tie", "damage"), [("attacker", 1), ("defender", 0)])
def test_a_tie_goes_by_the_table_rule(tie, damage):
    assert Position(hand=[PLAIN], rules={"tie": tie}).do("attack").next_turn().opponent.damage.size == damage


@pytest.mark.parametrize(("rule", "usable"), [("aerial", [GREEN]), ("any", [GREEN, PLAIN])])
def test_an_aerial_battle_binds_the_defender_by_the_table_rule(rule, usable):
    flight = battle(icons=("flight",))
    position = Position(
        hand=[flight, GREEN, PLAIN], opponent={"hand": [GREEN, PLAIN]}, rules={"aerial_defense": rule}
    )
    assert position.do("attack", flight).do("flight").offers("attack") == [GREEN.number]
    assert position.do("attack").offers("defend") == [card.number for card in usable]


@pytest.mark.parametrize(("rule", "in_gauge"), [("gauge", 2), ("discard", 1)])
def test_later_heavy_cards_add_only_their_strength_and_leave_by_the_table_rule(rule, in_gauge):
    extra = battle(icons=("heavy", "chain"), at=1, dp=3)
    position = (
        Position(hand=[HEAVY, extra], rules={"heavy_extras": rule}).do("attack", HEAVY).do("attack", extra)
    )
    position.until("follow", "standby")
    assert (position.last_battle(), position.asked, position.me.yang.size) == ((3, 0, 1), "standby", in_gauge)


def test_damage_turns_up_characters_and_then_takes_the_battle_deck():
    position = Position(hand=[battle(dp=2)], opponent={"characters": LADDER[:2]}).do("attack").next_turn()
    assert (cards(position.opponent.damage), position.opponent.level) == ([LADDER[0], BLANK], 2)


@pytest.mark.parametrize(("damage", "reason"), [(0, "overrun"), (4, "damage")])
def test_damage_that_empties_the_deck_loses_and_five_damage_comes_first(damage, reason):
    opponent = {"characters": LADDER[:1], "deck": [BLANK], "damage": [BLANK] * damage}
    assert Position(hand=[PLAIN], opponent=opponent).do("attack").do("pass").game.result() == Result(
        0, reason
    )


def test_an_empty_deck_loses_only_as_its_draw_starts():
    position = Position(deck=[]).next_turn()
    assert position.game.result() is None
    assert position.next_turn().game.result() == Result(1, "deck_out")


def test_the_sums_are_itemised_before_a_card_is_played_and_after():
    hero, worn = character(at=1), costume("while in play: +8 AT", at=4)
    position = Position(characters=[hero], costume=[worn], hand=[HEAVY]).until("attack")
    preview = position.view.preview(position.view.legal_actions()[-1])
    assert [(term.origin, term.card, term.value) for term in preview.attack.terms] == [
        ("character", hero.number, 1),
        ("costume", worn.number, 4),
        ("card", HEAVY.number, 2),
        ("effect", worn.number, 8),
    ]
    assert position.do("attack").next_turn().last_battle()[0] == preview.attack.total == 15


def test_a_change_by_hand_changes_what_can_be_played():
    card = battle(gp_yin=1)
    position = Position(hand=[card, PLAIN]).until("attack")
    position.game.change(Change("move", 0, card=PLAIN.number, target="yin"))
    position.game.change(Change("at", 0, -1))
    assert position.do("attack", card).next_turn().last_battle()[0] == -1


@pytest.mark.parametrize(
    "change",
    [
        Change("move", 0, card="T-999"),
        Change("move", 0, source="yang"),
        Change("move", 0, target="hand"),
        Change("move", 0, target="costume"),
        Change("move", 0, target="supports"),
        Change("draw", 0, -1),
    ],
)
def test_an_impossible_change_is_refused_and_leaves_no_trace(change):
    position = Position(hand=[PLAIN])
    before = (position.view.to_json(), len(position.log.events))
    with pytest.raises(IllegalActionError):
        position.game.change(change)
    assert (position.view.to_json(), len(position.log.events)) == before
