"""Conditions, and kinds of card."""

import pytest

from tests.engine.effects.scenes import (
    BLUE,
    GREEN,
    GUARD,
    PLAIN,
    SHIZUKU,
    SLASH,
    THREE,
    attack,
    use,
)
from tests.engine.positions import BLANK, LADDER, battle, character, costume, support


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
        ('"Ｋａｇａ　Ｒｉｎ"', character(person="KagaRin")),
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
