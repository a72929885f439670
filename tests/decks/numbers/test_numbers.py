import re
from collections import Counter
from fractions import Fraction
from math import comb, sqrt

import pytest

from cards.catalog import current_catalog
from cards.models import Card
from decks.contents import contents_of
from decks.lifecycle import create_deck
from decks.lists import read_list
from decks.numbers.groups import BattleDeck
from decks.numbers.makeup import charts_of
from decks.numbers.odds import Group, as_percent, odds_by_turn
from engine.unlimited.hands import deal_hand
from engine.unlimited.table_rules import TableRules
from tests.conftest import CASES

DEALS = 2500


@pytest.fixture
def deck(player, catalog):
    text = (
        (CASES / "lists" / "clean.txt").read_text(encoding="utf-8").replace("3 T-027 秘伝・紅蓮", "3 T-026")
    )
    return create_deck(player, "Aerial", read_list(text, catalog))


def headline(client, deck, **query):
    return re.findall(r'class="figure[^>]*>([^<]+)', client.get(f"/decks/{deck.pk}/numbers/", query).text)


def at_least_one(copies, drawn):
    return 1 - Fraction(comb(40 - copies, drawn), comb(40, drawn))


@pytest.mark.parametrize(("first", "draw", "separate"), [(True, 2, False), (False, 2, True), (True, 3, True)])
def test_the_odds_agree_with_the_engines_own_deals(deck, catalog, player, first, draw, separate):
    """T-026 is both green and a flight card."""
    contents, rules = contents_of(deck, catalog), TableRules(draw=draw)
    battle = BattleDeck(contents, catalog, player)
    groups = [Group(battle.kinds()[kind].card_ids) for kind in ("flight", "green")]
    turns = odds_by_turn(battle.copies, groups, rules, separate=separate)[:5]

    hits, playable = Counter(), contents.for_engine()
    for seed in range(DEALS):
        deal, hand = deal_hand(playable, seed, first=first, rules=rules), []
        for odds, drawn in zip(turns, [deal.opening, *deal.draws], strict=False):
            hand += drawn
            assert len(hand) == (odds.seen_first if first else odds.seen_second)
            flight = {index for index, card in enumerate(hand) if "flight" in card.icons}
            green = {index for index, card in enumerate(hand) if card.color == "green"}
            hits[odds.turn] += bool(flight and green) and (not separate or len(flight | green) > 1)
    for odds in turns:
        chance = float(odds.first if first else odds.second)
        assert hits[odds.turn] / DEALS == pytest.approx(chance, abs=3.5 * sqrt(chance * (1 - chance) / DEALS))


def test_the_page_opens_on_a_flight_card_and_a_green_card_by_turn_three(as_player, deck):
    """The green card with flight is not taken for both, since it cannot start an aerial battle."""
    expected = [
        as_percent(at_least_one(3, seen) + at_least_one(6, seen) - at_least_one(9, seen)) for seen in (9, 10)
    ]
    assert headline(as_player, deck) == expected


@pytest.mark.parametrize(("text", "label"), [("3 T-010\nT-027", "Purple"), ("T-010\n2 T-011", "T-011")])
def test_another_deck_opens_on_its_purple_cards_or_its_commonest(as_player, player, catalog, text, label):
    deck = create_deck(player, "Red", read_list(text, catalog))
    answer = as_player.get(f"/decks/{deck.pk}/numbers/", headers={"HX-Request": "true"}).text
    assert re.findall(r"(Red|Purple|T-\d+)[^<:]*: at least 1", answer) == [label]


def test_a_picker_and_a_search_give_the_same_odds_under_the_draw_rule(as_player, deck, catalog):
    expected = [as_percent(at_least_one(3, seen)) for seen in (8, 10)]
    for group in (
        {"0-pick": catalog.with_number("T-010").card_id},
        {"0-pick": "search", "0-query": "T-010"},
        {"0-pick": "search", "0-query": "c:red at=2 df=1 -icon:flight"},
    ):
        assert headline(as_player, deck, turn=2, draw=3, **group) == expected


@pytest.mark.parametrize(
    ("query", "cause"),
    [
        ({"turn": 10**9}, "less than or equal to 10"),
        ({"0-pick": "0"}, "no longer holds"),
        ({"0-pick": "search", "0-query": "colr:red"}, "Did you mean"),
        ({"0-pick": "search", "0-query": "\0"}, "Null characters"),
        (
            {"0-pick": "red", "0-at_least": 6, "1-pick": "battle", "1-at_least": 6, "separate": "on"},
            "at most 7",
        ),
    ],
)
def test_a_bad_question_is_explained(as_player, deck, query, cause):
    assert cause in as_player.get(f"/decks/{deck.pk}/numbers/", query).text


def test_rounding_never_claims_certainty():
    chances = [Fraction(0), Fraction(1, 10**6), 1 - Fraction(1, 10**6), Fraction(1)]
    assert [as_percent(each) for each in chances] == ["0%", "<0.1%", ">99.9%", "100%"]


def test_charts_count_copies_and_keep_unknown_numbers_apart(catalog):
    card = Card.objects.get(printings__number="T-012")
    card.at = None
    card.save()
    contents = read_list(
        "[Characters]\nT-001\n[Battle]\n3 T-010\n2 T-012\nT-002\nT-030\nT-023", current_catalog()
    )
    charts = {chart.title: chart for chart in charts_of(contents)}
    filled = {
        title: {each.label: each.copies for each in chart.columns if each.copies}
        for title, chart in charts.items()
    }
    assert filled["Colours"] == {"陽 Red": 5, "陰 Blue": 2, "No colour": 1}
    assert filled["Yang GP required"] == {"0": 6, "2": 1}
    assert filled["Icons"] == {"Heavy": 1, "Chain": 1}
    assert filled["AT in battle"] == {"2": 4, "3": 1, "Unknown": 2}
    assert charts["AT in battle"].mean == 2.2


def test_the_api_gives_the_odds_of_each_turn(as_player, as_stranger, deck):
    request = f"/api/decks/{deck.pk}/odds/", {"groups": [{"cards": "c:green"}]}, "application/json"
    assert as_player.post(*request).json()[1] == {
        "turn": 1,
        "first": float(at_least_one(6, 5)),
        "second": float(at_least_one(6, 6)),
    }
    assert as_stranger.post(*request).status_code == 404
    assert as_stranger.get(f"/decks/{deck.pk}/numbers/").status_code == 404
