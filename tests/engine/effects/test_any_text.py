"""Whatever is typed, a script plays and reads back, or raises `ScriptError` with a place in the text."""

import re

import pytest
from hypothesis import given
from hypothesis import strategies as st

from engine.rng import Rng
from engine.unlimited.effects.language.parser import parser
from engine.unlimited.effects.language.wordings import FILLER, SYNONYMS
from engine.unlimited.effects.scripts import MAX_LENGTH, read_back, script_error
from tests.engine.generate import random_script
from tests.engine.positions import Position, battle, character, support

WORDS = [
    *sorted({terminal.pattern.value for terminal in parser().terminals} | FILLER | set(SYNONYMS)),
    *("0", "1", "46", "+1", "-0", "9" * 30, "٣", "²", '""', '"{}"', '"%s"', '"“"', '"', "#"),
    *("", "\n", "\r", "\x00", "\x0b", "\u2028", "\ufeff", "\ud800", "İ", "㍿", "。"),
]


def is_read(script):
    if error := script_error(script):
        lines = script.splitlines()
        assert 1 <= error.line <= len(lines)
        assert 1 <= error.column <= len(lines[error.line - 1]) + 1
        assert str(error).startswith(f"Line {error.line}, column {error.column}: ")
        return False
    assert len(read_back(script, "en")) == len(read_back(script, "ja"))
    return True


def play_out(script, rng):
    cards = [make(script) for make in (battle, support, character)]
    side = {"hand": cards, "deck": cards * 2}
    game = Position(opponent=side, **side).game
    while game.result() is None and game.turn < 10:
        [seat] = game.deciding()
        game.apply(seat, rng.choice(game.legal_actions(seat)))
    assert len(game.census()) == 2 * (5 + 9)


def mistyped(script, rng):
    words = re.findall(r"\w[\w']*|[+-]\d+|[^ ]", script)
    place = rng.below(len(words) + 1)
    words[place : place + rng.below(2)] = [rng.choice(rng.choice([WORDS, words or WORDS]))]
    return " ".join(words)


def test_a_script_with_one_word_changed_plays_or_is_refused():
    rng = Rng(1)
    scripts = [mistyped(random_script(rng), rng) for _ in range(1000)]
    read = [script for script in scripts if is_read(script)]
    assert 20 < len(read) < 980
    for script in read:
        play_out(script, rng)


@given(
    st.sampled_from(["", "on use: ", "use only if "]),
    st.text() | st.lists(st.sampled_from(WORDS)).map(" ".join),
)
def test_any_text_is_read_or_refused(opening, text):
    is_read(opening + text)


def test_case_width_spacing_and_line_endings_do_not_change_a_script():
    rng = Rng(2)
    wide = {code: code + 0xFEE0 for code in range(0x21, 0x7F)} | {0x20: 0x3000}
    for script in (random_script(rng).replace('"Akane"', "red") for _ in range(50)):
        if script_error(script):
            continue
        spaced = "\ufeff" + script.replace(" ", " \t\xa0").replace("\n", " \r\n\r\n")
        for typed in script.upper(), script.translate(wide), spaced:
            assert len(typed) > MAX_LENGTH or read_back(typed) == read_back(script)


@pytest.mark.parametrize("filling", [" ", "if 1=1,", "\n", '"'])
def test_a_script_past_the_limit_is_refused_unread(filling):
    assert "1000 characters at most" in str(script_error("on use:" + filling * 1_000_000 + "draw 1"))
