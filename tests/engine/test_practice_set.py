from collections import Counter
from itertools import permutations
from typing import get_args

import pytest

from benchmarks.practice import from_database
from cards.catalog import current_catalog
from cards.shipped import load_shipped_cards
from decks.starters import load_starters
from engine.unlimited.batch import Matchup, play_games
from engine.unlimited.cards import Color, Duration, Icon, missing_to_play
from engine.unlimited.effects.language.lexer import tokens
from engine.unlimited.effects.language.parser import parser
from engine.unlimited.effects.scripts import read_back, script_warnings


@pytest.fixture
def practice(db):
    load_shipped_cards()
    load_starters()
    return from_database()


def test_the_set_has_every_colour_icon_and_duration(practice):
    assert {card.color for card in practice.cards if card.type == "battle"} == set(get_args(Color))
    assert {icon for card in practice.cards for icon in card.icons} == set(get_args(Icon))
    assert {card.lasts for card in practice.cards if card.type == "support"} == set(get_args(Duration))


def test_the_set_has_every_word_and_phrase_of_the_effect_language(practice):
    scripts = [card.script for card in practice.cards if card.script]
    # The comparison signs are only other spellings of words.
    words = {terminal.pattern.value for terminal in parser().terminals} - {"<", "<=", "=", ">=", ">"}
    assert words - {str(token) for script in scripts for token in tokens(script, {})} == set()
    other_wordings = {"bound_or", "damage", "discard_top", "has_cards_in", "has_in_hand"}
    phrases = {rule.alias for rule in parser().rules if rule.alias} - other_wordings
    assert (
        phrases - {tree.data for script in scripts for tree in parser().parse(script).iter_subtrees()}
        == set()
    )


def test_every_card_plays_and_its_text_says_what_its_script_does(practice):
    for stored in current_catalog().cards.values():
        card = stored.definition
        assert not missing_to_play(card)
        assert not script_warnings(card)
        assert stored.text.splitlines() == read_back(card.script, "ja", card.type)
        assert stored.text_en.splitlines() == read_back(card.script, "en", card.type)


def test_each_starter_wins_40_to_60_percent_against_the_field(practice):
    wins, games = Counter(), 60
    for seed, ((one, deck), (other, vs)) in enumerate(permutations(practice.starters.items(), 2)):
        tally = play_games(Matchup(deck, vs, seed), 0, games)
        wins.update({one: tally.wins, other: tally.losses})
    rates = {name: count / (10 * games) for name, count in wins.items()}
    assert len(rates) == 6
    assert all(0.4 <= rate <= 0.6 for rate in rates.values()), rates
