import pytest

from cards.catalog import current_catalog
from cards.collection.models import Holding
from cards.models import Card
from decks.lists import read_list
from decks.verdicts import verdict_json
from tests.decks.building import LEGAL_LIST, Tab, card_id, deck_of, stored


def advice(text, collector=None):
    verdict = verdict_json(read_list(text, current_catalog()), collector)
    return {each["code"]: each["cards"] for each in verdict["advice"]}


def correct(number, **fields):
    card = Card.objects.get(pk=card_id(number))
    vars(card).update(fields)
    card.save()


def test_a_sound_deck_gets_no_advice(catalog):
    assert advice(LEGAL_LIST) == {}


def test_green_cards_need_a_flight_card_that_is_not_green(catalog):
    assert advice("T-024\nT-026\nT-012") == {"green_without_flight": ["T-024", "T-026"]}
    assert advice("T-024\nT-021") == {}


@pytest.mark.parametrize(
    ("text", "out_of_reach"),
    [
        ("T-027\n3 T-010", None),
        ("T-027\n2 T-010\n3 T-012", ["T-027"]),
        ("T-027\n2 T-010\nT-014", None),
        ("T-018\nT-014", ["T-018"]),  # One yellow card cannot be in both gauges.
        ("3 T-019", ["T-019"]),  # A card cannot pay for itself.
        ("T-027\n2 T-019\nT-010", None),  # But once usable, it pays for others.
        ("T-019\nT-030", ["T-019"]),  # A costume never reaches a gauge.
        ("T-019\n[Maybe]\nT-010", ["T-019"]),
    ],
)
def test_a_gp_requirement_must_be_within_reach_of_the_colours(catalog, text, out_of_reach):
    assert advice(text).get("gp_unreachable") == out_of_reach


def test_a_character_above_the_ladder_can_never_be_used(catalog):
    assert advice("[Characters]\nT-001\nT-002\n[Battle]\nT-007\nT-003") == {"character_unusable": ["T-003"]}


def test_a_card_of_unknown_colour_is_named_and_nothing_is_concluded_from_it(catalog):
    correct("T-012", color="")
    assert advice("T-024\nT-019\nT-012") == {"card_unplayable": ["T-012"]}


def test_a_script_that_grants_flight_or_fills_a_gauge_is_given_credit(catalog):
    correct("T-012", effect="on attack, if your yang gauge has at least 3 cards: +2 AT")
    assert set(advice("T-024\nT-019\nT-012")) == {"green_without_flight", "gp_unreachable"}
    correct("T-012", effect="on attack: gain flight\non block: put this card into your yang gauge")
    assert advice("T-024\nT-019\nT-012") == {}


def test_text_without_a_script_is_named(catalog):
    correct("T-010", text="1枚引く。")
    assert advice("T-010") == {"text_not_simulated": ["T-010"]}


def test_a_collector_is_told_what_they_lack_counting_every_printing(catalog, player):
    text = "3 T-010\n2 T-011\n[Maybe]\nT-012"
    assert advice(text, player) == {}
    for number, quantity in [("T-010", 2), ("T-010P", 1), ("T-011", 1)]:
        Holding.objects.create(owner=player, printing=catalog.with_number(number), quantity=quantity)
    assert advice(text, player) == {"not_owned": ["T-011"]}


@pytest.mark.parametrize(
    ("code", "characters", "battle", "ladder_after", "battle_after"),
    [
        ("copy_limit", "T-001", "3 T-001\n5 T-010", ["T-001"], {"T-001": 2, "T-010": 3}),
        ("character_deck_copies", "3 T-001", "", ["T-001"], {"T-001": 2}),
        ("character_deck_type", "T-001\n2 T-010", "", ["T-001"], {"T-010": 2}),
        ("character_deck_size", "", "2 T-006", ["T-006"], {"T-006": 1}),
        ("level_duplicate", "T-001\nT-006", "", ["T-006"], {"T-001": 1}),
        ("level_gap", "T-001\nT-003", "T-007", ["T-001", "T-003", "T-007"], {}),
        ("mixed_titles", "T-001", "T-010\nX-010", ["T-001"], {"T-010": 1}),
        ("green_without_flight", "T-001", "2 T-024", ["T-001"], {}),
        ("gp_unreachable", "T-001", "T-027", ["T-001"], {}),
        ("character_unusable", "T-001", "T-002", ["T-001"], {}),
    ],
)
def test_a_fix_mends_its_problem(
    catalog, player, as_player, code, characters, battle, ladder_after, battle_after
):
    deck = deck_of(player, f"[Characters]\n{characters}\n[Battle]\n{battle}")
    tab = Tab(as_player, deck)
    [remark] = [each for each in tab.state["remarks"] if each["code"] == code]
    tab.do({"do": "count", "steps": remark["fixes"][0]["steps"]})
    assert code not in [each["code"] for each in tab.state["remarks"]]
    assert (list(stored(deck, "characters")), stored(deck)) == (ladder_after, battle_after)
