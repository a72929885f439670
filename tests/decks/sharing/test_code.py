import string

import msgspec
import pytest
from hypothesis import HealthCheck, given, settings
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


def test_a_code_is_read_wherever_a_list_is(catalog):
    code = encode(SMALL)
    assert read_list(f"{code[:20]}\n{code[20:]}\n", catalog) == contents_from(code, catalog)
    with pytest.raises(InputError, match="has a typo"):
        read_list(code[:-2], catalog)


packed = st.recursive(st.integers(-1, 400) | st.sampled_from(["", "T-", "P"]), st.lists, max_leaves=12)
series = st.tuples(st.integers(0, 1), st.just("T-"), st.just(3), st.just(""), st.lists(st.integers(0, 60)))
payloads = st.binary() | (packed | st.lists(series, max_size=2)).map(msgspec.msgpack.encode)


@settings(max_examples=200, suppress_health_check=[HealthCheck.function_scoped_fixture])
@given(st.text() | st.text().map("KD1".__add__) | payloads.map(sealed))
def test_any_text_is_a_deck_that_has_a_code_or_is_refused_in_words(catalog, text):
    try:
        contents = contents_from(text, catalog)
    except InputError as error:
        assert "code" in str(error) or "card" in str(error)  # noqa: PT017
    else:
        assert contents_from(code_of(contents), catalog) == contents


def test_the_manuals_example_is_the_real_format():
    payload = msgspec.msgpack.encode([[1, "T-", 3, "", [42, 9]]])
    assert encode({("battle", "T-010"): 3, ("battle", "T-012"): 2}) == sealed(payload)
