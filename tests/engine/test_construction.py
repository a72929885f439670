import msgspec
import pytest

from engine.unlimited.cards import Card, Deck, missing_to_check, missing_to_play
from engine.unlimited.construction import validate
from tests.engine.cases import CARDS, DECK, read_cases, read_deck


def faults(deck):
    return {problem.code: problem.cards for problem in validate(deck).problems}


def with_characters(*cards):
    return Deck(tuple((card, 1) for card in cards), DECK.battle)


@pytest.mark.parametrize("case", read_cases("verdicts.jsonl"))
def test_each_case_breaks_the_rules_that_it_should(case):
    verdict = validate(read_deck(case["text"]))
    assert sorted(problem.code for problem in verdict.problems) == case["problems"]
    assert verdict.legal is (not case["problems"])
    assert all(str(problem.message).endswith(".") for problem in verdict.problems)


def test_a_huge_count_is_judged_like_any_other():
    deck = Deck(DECK.characters, ((CARDS["T-030"], 10**18),))
    assert faults(deck) == {"battle_deck_size": (), "copy_limit": ("T-030",), "costume_limit": ("T-030",)}
    assert validate(deck).costumes == 10**18


def test_a_gap_marks_the_characters_above_it():
    assert faults(with_characters(CARDS["T-001"], CARDS["T-003"], CARDS["T-004"])) == {
        "level_gap": ("T-003", "T-004")
    }


def test_a_card_of_unknown_level_leaves_the_verdict_open():
    deck = with_characters(CARDS["T-001"], Card("T-900", title="Test", type="character"), CARDS["T-003"])
    assert faults(deck) == {"card_incomplete": ("T-900",)}
    assert validate(deck).legal is None


def test_a_gap_too_wide_for_the_unknown_cards_is_surely_broken():
    deck = with_characters(CARDS["T-001"], Card("T-900", title="Test"), CARDS["T-004"])
    assert set(faults(deck)) == {"card_incomplete", "level_gap"}
    assert validate(deck).legal is False


def test_a_card_says_which_facts_it_lacks():
    card = Card("T-900", type="battle", color="red", at=0, df=0, gp_yang=0)
    assert (missing_to_check(card), missing_to_play(card)) == ([], ["dp", "gp_yin"])
    assert not any(missing_to_play(card) for card in CARDS.values())


def test_a_deck_round_trips_through_json():
    assert msgspec.json.decode(msgspec.json.encode(DECK), type=Deck) == DECK
