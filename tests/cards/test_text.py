import pytest
from hypothesis import example, given
from hypothesis import strategies as st

from cards.text import decode, lookup_key, normalise


@pytest.mark.parametrize(
    ("typed", "stored"),
    [
        ("CAFE charm", "Café Charm"),
        ("Ｔ－００１", "T-001"),
        ("T−001", "T-001"),
        ("ｔー００１", "T-001"),
        ("ー２", "-2"),
        ("くない・だっしゅ", "クナイ・ダッシュ"),
        ("ｸﾅｲ･ﾀﾞｯｼｭ", "クナイ・ダッシュ"),
        ("Swallow’s  Turn", "Swallow's Turn"),
    ],
)
def test_texts_match_however_they_are_typed(typed, stored):
    assert normalise(typed) == normalise(stored)


def test_voiced_kana_stay_distinct():
    assert normalise("カキ") != normalise("カギ")


def test_the_long_vowel_mark_stays_one_after_kana():
    assert normalise("アクセサリー2") == "あくせさりー2"


def test_a_name_is_found_with_or_without_its_space():
    assert lookup_key("見習いアカネ") == lookup_key("見習い　アカネ")


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp932"])
@pytest.mark.parametrize("text", ["Ｔ－００１　見習い アカネ　×１\n", "3 T-010\n", "水鏡 3枚", ""])
def test_text_is_read_in_the_encodings_that_people_save(text, encoding):
    assert decode(text.encode(encoding)) == text


@given(st.text(st.characters(codec="utf-8", exclude_characters="\ufeff")))
@example("3 Café Charm")
@example("\x81[")
@example("Éé ÀàÇç Привет")
def test_utf_8_is_never_taken_for_another_encoding(text):
    assert decode(text.encode()) == text
