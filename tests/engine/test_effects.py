"""A scenario for each word of the effect language."""

import pytest

from engine.unlimited.faces import FACE_DOWN
from tests.engine.positions import BLANK, LADDER, Position, battle, cards, character, costume, support

PLAIN = battle()
RED, BLUE, GREEN = battle(color="red"), battle(color="blue"), battle(color="green")
SLASH, GUARD = battle(trait="slash"), battle(trait="guard", df=9)
HEAVY = battle(icons=("heavy",))


def use(script, hand=(), **zones):
    card = support(script)
    return Position(hand=[card, *hand], **zones).do("support", card)


def attack(script, hand=(), fields=None, **zones):
    card = battle(script, **fields or {})
    return Position(hand=[card, *hand], **zones).do("attack", card)


# When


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


# If

THREE = [RED, RED, BLUE]
SHIZUKU = character(person="Shizuku", level=3)


@pytest.mark.parametrize(
    ("condition", "zones"),
    [
        ("your level is at least 3", {"characters": [SHIZUKU]}),
        ("opponent's level is more than your level", {"opponent": {"characters": [SHIZUKU]}}),
        ("your level is less than opponent's level", {"opponent": {"characters": [SHIZUKU]}}),
        ("your yang is 3", {"yang": THREE}),
        ("your yin is 2 or more", {"yin": THREE}),
        ("your deck is 3 or less", {"deck": THREE}),
        ("your deck is at most 3 and your deck <= 3 and your deck < 4", {"deck": THREE}),
        ("your damage >= 3 and your damage > 2 and your damage = 3", {"damage": THREE}),
        ("opponent's hand is 3", {"opponent": {"hand": THREE}}),
        ("your yin is 9 or your hand is 3", {"hand": THREE}),
        ("your discard area has exactly 2 red cards", {"discard": THREE}),
        ("your discard area has at least 3 red or blue cards", {"discard": THREE}),
        ("your deck has at most 3 cards", {"deck": THREE}),
        ("your deck has no cards", {"deck": []}),
        ("your support area has an event card", {"supports": [support(trait="event", duration="permanent")]}),
        ('your character is "shizuku"', {"characters": [SHIZUKU]}),
        ('your character is not "Akane"', {"characters": [SHIZUKU]}),
        ("your costume is blue", {"costume": [costume(color="blue")]}),
        ("you wear a costume", {"costume": [costume()]}),
        ("opponent wears a costume", {"opponent": {"costume": [costume()]}}),
    ],
)
def test_a_condition_holds_only_in_its_position(condition, zones):
    script = f"on attack, if {condition}: +1 AT"
    assert attack(script, **zones).view.sums().attack.total == 1
    assert attack(script).view.sums().attack.total == 0


@pytest.mark.parametrize(
    ("kind", "card"),
    [
        *((color, battle(color=color)) for color in ("blue", "yellow", "green", "purple")),
        *((icon, battle(icons=(icon,))) for icon in ("heavy", "chain", "flight")),
        *((trait, battle(trait=trait)) for trait in ("slash", "strike", "guard")),
        *((trait, support(trait=trait)) for trait in ("item", "accessory", "event")),
        ('trait "Throw"', battle(trait="throw")),
        ("character", SHIZUKU),
        ("support", costume()),
        ("costume", costume()),
        ("red battle slash", SLASH),
        ("level 3", SHIZUKU),
        ("level 3 or lower", LADDER[1]),
        ("level 3 or higher", LADDER[3]),
        (f'numbered "{BLUE.number}"', BLUE),
    ],
)
def test_a_kind_picks_out_its_cards(kind, card):
    position = use(f"on use: take back a {kind} card", discard=[PLAIN, card, BLANK])
    assert position.offers("pick") == [card.number]


@pytest.mark.parametrize(
    ("condition", "defender", "holds"),
    [
        ("opponent's card is guard", GUARD, True),
        ("opponent's card is guard", SLASH, False),
        ("your card is red and opponent played a card", SLASH, True),
        ("opponent played no card", SLASH, False),
        ("opponent played no card", None, True),
        ("you are attacking and it is your turn and the battle is not aerial", None, True),
        ("you are defending or it is not your turn or the battle is aerial", None, False),
    ],
)
def test_a_condition_can_ask_about_the_battle(condition, defender, holds):
    position = attack(f"while in play, if {condition}: +1 AT", opponent={"hand": [GUARD, SLASH]})
    position.do("defend", defender) if defender else position.do("pass")
    assert position.last_battle()[0] == holds


def test_the_defender_of_an_aerial_battle_is_defending_in_the_air():
    guard = costume("on defense, if you are defending and the battle is aerial: +5 DF")
    position = attack("", [GREEN], {"icons": ("flight",)}, opponent={"costume": [guard]})
    assert position.do("flight").do("attack", GREEN).next_turn().last_battle()[1] == 5


# Do


def test_sums_change_on_either_side_and_for_each():
    script = (
        "on attack: +2 AT for each red card in your yang, opponent gets -1 DF, +1 DP for each of your levels"
    )
    assert attack(script, yang=THREE, characters=[SHIZUKU]).do("pass").last_battle() == (4, -1, 4)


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


def test_drawing_and_milling_take_what_is_left_from_the_top():
    position = use("on use: draw 1, mill 5, opponent draws 2, opponent mills 1", deck=[SLASH, RED, BLUE])
    assert (cards(position.me.hand), cards(position.me.discard)) == ([SLASH], [RED, BLUE])
    assert (position.opponent.hand.size, position.opponent.discard.size) == (2, 1)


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


# Limits


def test_effects_that_feed_each_other_stop():
    loop = battle("from hand: return this card to your hand")
    position = Position(hand=[loop])
    for _ in range(100):
        position.do("ability")
    assert position.offers("ability") == []
    assert position.next_turn().next_turn().offers("ability") == [loop.number]


def test_a_game_that_effects_keep_going_is_drawn_at_turn_200():
    side = {"costume": [costume("at end of your turn: put 2 cards from your hand on top of your deck")]}
    position = Position(opponent=side, **side)
    while position.game.result() is None:
        position.game.apply(position.view.seat, position.view.legal_actions()[0])
    assert [position.game.final_state()[key] for key in ("winner", "reason", "turn")] == [None, "draw", 200]
