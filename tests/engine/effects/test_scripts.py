import subprocess
import sys
from pathlib import Path

import pytest
from msgspec.structs import replace

from engine.unlimited.batch import Matchup, play_games
from engine.unlimited.cards import Deck
from engine.unlimited.construction import validate
from engine.unlimited.effects.scripts import read_back, script_error, script_warnings
from engine.unlimited.start import UnplayableDeckError, new_game
from tests.engine.cases import CARDS, DECK
from tests.engine.positions import battle, costume, support


@pytest.mark.parametrize(
    ("script", "line", "column", "suggestion"),
    [
        ("on atack: +2 AT", 1, 4, "attack"),
        ("on hit: draw 1\n\non attack: 2 AT", 3, 12, "+2"),
        ("on use: take 1 card from your yang guage", 1, 36, "gauge"),
        ("on use: oponent draws 1", 1, 9, "opponent"),
        ("ｏｎ　ｈｉｔ：　ｄｒｗａ　１", 1, 9, "draw"),
        ("on attack", 1, 10, None),
        ("on use: draw 46", 1, 14, None),
        ("on use: +99999999999999999999999 AT", 1, 9, None),
        ("on use: draw 1 for each red card in your hand", 1, 16, None),
        ("on use: take 1 card from opponent's hand", 1, 9, None),
        ("on use: put 1 card from your hand into opponent's yin", 1, 9, None),
        ("on use: take back a red blue card", 1, 21, None),
        ("while in play: draw 1", 1, 1, None),
        ("from hand: draw 1\nfrom hand: mill 1", 2, 1, None),
        ('on use: take back a "Akane card', 1, 21, None),
        ("on use: " + "if 1 is 1, " * 100 + "draw 1", 1, 1, None),
    ],
)
def test_a_mistake_gets_its_place(script, line, column, suggestion):
    error = script_error(script)
    assert (error.line, error.column) == (line, column)
    assert error.suggestion == suggestion


def test_a_mistake_with_no_close_word_lists_what_would_fit():
    assert str(script_error("on hit: +1 xyzzy")).endswith("“xyzzy” does not fit here. Try: “at”, “df”, “dp”.")


def test_the_deepest_script_within_the_limit_is_read():
    assert script_error("on use: " + "if 1=1," * 140 + "draw 1") is None
    assert len(read_back("on use: " + "if 1=1," * 140 + "draw 1")) == 1


@pytest.mark.parametrize(
    "typed",
    [
        "On Hit: Opponent discards two cards.",
        "\r\n  on hit : your opponent discards 2 cards  # as printed\r\n",
        "ｏｎ　ｈｉｔ：ｏｐｐｏｎｅｎｔ　ｄｉｓｃａｒｄｓ　２　ｃａｒｄｓ。",
        "on hit: the opponent discards 2 cards from the opponent’s hand",
    ],
)
def test_a_script_is_read_as_people_type_it(typed):
    assert read_back(typed) == ["When your attack hits: Your opponent discards 2 cards from their hand."]


def test_a_line_that_can_never_happen_gets_a_warning():
    assert script_warnings(support("while in play: +1 AT"))
    assert script_warnings(battle("at end of your turn: draw 1"))
    assert not script_warnings(costume("while in play: +1 AT"))


def changed(deck, number, **fields):
    def change(lines):
        return tuple(
            (replace(card, **fields) if card.number == number else card, count) for card, count in lines
        )

    return Deck(change(deck.characters), change(deck.battle))


def test_a_card_can_demand_that_the_character_deck_be_one_person():
    deck = changed(DECK, "T-010", script="character deck must be one person")
    team = Deck(((CARDS["T-006"], 1), (CARDS["T-002"], 1)), deck.battle)
    assert validate(deck).legal
    assert [(p.code, p.cards) for p in validate(team).problems] == [
        ("mixed_characters", ("T-010", "T-002", "T-006"))
    ]
    assert validate(changed(team, "T-006", person=None)).legal is None


def test_a_faulty_script_stops_a_game():
    with pytest.raises(UnplayableDeckError, match=r"Spark Cut has a mistake\. Line 1, column 4"):
        new_game(changed(DECK, "T-010", script="on atack: +1 AT"), DECK, 1)


def test_games_and_results_list_text_that_is_not_simulated():
    deck = changed(changed(DECK, "T-010", has_text=True), "T-011", has_text=True, script="on hit: draw 1")
    matchup = Matchup(DECK, deck)
    assert new_game(DECK, deck, 1).unscripted() == ["T-010"]
    assert matchup.result(play_games(matchup, 0, 1))["unscripted"] == ["T-010"]


def test_decks_without_scripts_never_load_the_parser():
    code = (
        "import sys; from tests.engine.cases import DECK; from engine.unlimited.batch import *;"
        "play_games(Matchup(DECK), 0, 1); sys.exit('lark' in sys.modules)"
    )
    subprocess.run([sys.executable, "-c", code], check=True, cwd=Path(__file__).parents[3])
