import string

import msgspec
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from cards.errors import InputError
from decks.lists import read_list
from decks.sharing.code import code_of, contents_from, decode, encode, sealed
from tests.conftest import CASES

numbers = st.text(min_size=1, max_size=40) | st.text("T-019P", min_size=1, max_size=14)
counts = st.dictionaries(st.tuples(st.sampled_from(["characters", "battle"]), numbers), st.integers(1, 99))
SMALL = {("characters", "T-001"): 1, ("battle", "T-010P"): 3, ("battle", "T-011"): 2}


@settings(max_examples=200)
@given(counts)
def test_any_list_comes_back_from_its_code(deck):
    assert decode(encode(deck)) == deck


def test_the_format_does_not_drift():
    assert encode(SMALL) == "KD1SOKQBISUFUB2BEIESUA2EVBNAOQJCLMVAGRFILIDUFIJCKUJ6PEHE"


def test_a_whole_deck_has_a_short_code_that_keeps_its_printings(catalog):
    text = (CASES / "lists" / "clean.txt").read_text(encoding="utf-8").replace("T-010", "T-010P")
    code = code_of(read_list(text + "[Maybe]\n1 T-035", catalog))
    assert len(code) < 100
    assert contents_from(code, catalog) == read_list(text, catalog)


def test_case_width_spacing_and_look_alikes_do_not_matter():
    code = encode(SMALL)
    retyped = code[:3] + code[3:].replace("O", "0").replace("I", "1")
    wide = "".join(chr(ord(letter) + 0xFEE0) for letter in code)
    for text in (code.lower(), f" {code[:9]}-{code[9:20]}\n{code[20:]} ", retyped, wide):
        assert decode(text) == SMALL


def test_every_single_slip_is_detected():
    code = encode(SMALL)
    slips = set()
    for place in range(len(code)):
        before, here, after = code[:place], code[place], code[place + 1 :]
        slips |= {before, before + after, before + here * 2 + after, before + after[:1] + here + after[1:]}
        slips |= {before + other + after for other in string.ascii_uppercase + "23456789あ"}
    for slip in slips - {code}:
        with pytest.raises(InputError):
            decode(slip)


def test_cards_that_this_dojo_lacks_are_named(catalog):
    with pytest.raises(InputError, match="Z-1, Z-2"):
        contents_from(encode(SMALL | {("battle", "Z-1"): 1, ("battle", "Z-2"): 1}), catalog)


@pytest.mark.parametrize(
    "payload",
    [{"a": 1}, [[2, "T-", 3, "", [4]]], [[1, "T-", 10**9, "", [4]]], [[1, "T-", 3, "", [40] + [3] * 50]]],
)
def test_a_sound_checksum_does_not_let_nonsense_in(catalog, payload):
    with pytest.raises(InputError):
        contents_from(sealed(msgspec.msgpack.encode(payload)), catalog)
