from collections import Counter
from itertools import combinations

import pytest

from engine.ranking import actions
from engine.ranking.hands import DECK, KIND_NAMES, WILD, card, kind_of, nameable_attributes

VOCAL, DANCE, BOLD = 0, 1, 3


def test_all_picks_from_the_deck_make_the_expected_counts():
    counts = Counter(
        (pick.count(WILD), kind_of(list(pick))) for pick in combinations(DECK, 3) if pick[1] != WILD
    )
    assert [counts[0, kind] for kind in range(6)] == [48, 672, 200, 1680, 8100, 23520]
    assert [counts[1, kind] for kind in range(6)] == [816, 1344, 1200, 4080, 6720, 0]


def test_a_wild_makes_the_strongest_hand_that_it_can():
    assert KIND_NAMES[kind_of([card(DANCE, 1), card(DANCE, 2), WILD])] == "straight_flush"


def test_a_run_does_not_wrap():
    assert KIND_NAMES[kind_of([card(VOCAL, 9), card(DANCE, 10), card(BOLD, 1)])] == "no_pair"


@pytest.mark.parametrize(
    ("cards", "attributes"),
    [
        ([card(VOCAL, 4), card(DANCE, 9), card(BOLD, 4)], [VOCAL, BOLD]),
        ([card(VOCAL, 4), card(DANCE, 4), card(BOLD, 4)], [VOCAL, DANCE, BOLD]),
        ([card(VOCAL, 4), card(DANCE, 9), WILD], [0, 1, 2, 3, 4, 5]),
        ([card(VOCAL, 4), card(DANCE, 4), WILD], [0, 1, 2, 3, 4, 5]),
        ([card(VOCAL, 4), card(VOCAL, 5), card(VOCAL, 6)], [0, 1, 2, 3, 4, 5]),
        ([card(VOCAL, 4), card(VOCAL, 5), card(VOCAL, 9)], []),
        ([card(VOCAL, 4), card(DANCE, 5), WILD], []),
    ],
)
def test_step_two_names_only_the_attributes_that_the_hand_allows(cards, attributes):
    assert nameable_attributes(cards) == attributes


@pytest.mark.parametrize("wilds", [0, 1, 2, 3])
def test_each_different_pick_with_at_most_one_wild_is_offered_once(wilds):
    hand = [1, 12, 23, 34, 45][: 5 - wilds] + [WILD] * wilds
    expected = sorted({pick for pick in combinations(hand, 3) if pick.count(WILD) <= 1})
    assert sorted(tuple(actions.values_of(pick)) for pick in actions.picks(hand)) == expected
