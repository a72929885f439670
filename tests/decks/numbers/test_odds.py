from fractions import Fraction
from itertools import combinations, permutations
from math import comb

from hypothesis import given, settings
from hypothesis import strategies as st

from decks.numbers.odds import Group, chances

small_decks = st.dictionaries(st.integers(0, 4), st.integers(1, 2), min_size=1)
some_groups = st.lists(
    st.builds(Group, st.frozensets(st.integers(0, 4), min_size=1), st.integers(1, 2)), min_size=1, max_size=3
).filter(lambda groups: sum(group.at_least for group in groups) <= 4)


def satisfies(hand, groups, separate):
    if not separate:
        return all(sum(card in group.card_ids for card in hand) >= group.at_least for group in groups)
    places = [group.card_ids for group in groups for _ in range(group.at_least)]
    return any(all(map(frozenset.__contains__, places, order)) for order in permutations(hand, len(places)))


@settings(max_examples=200)
@given(small_decks, some_groups, st.booleans())
def test_chances_equal_a_count_of_every_possible_hand(copies, groups, separate):
    deck = [card for card, count in copies.items() for _ in range(count)]
    most = min(len(deck), 5)
    for drawn, chance in enumerate(chances(copies, groups, most, separate=separate)):
        hands = list(combinations(deck, drawn))
        assert chance == Fraction(sum(satisfies(hand, groups, separate) for hand in hands), len(hands))


def test_one_of_three_copies_follows_the_textbook_formula():
    assert chances({1: 3, 2: 37}, [Group(frozenset({1}))], 9)[9] == 1 - Fraction(comb(37, 9), comb(40, 9))


def test_one_card_in_two_groups_is_enough_unless_they_need_separate_cards():
    both = [Group(frozenset({1})), Group(frozenset({1}))]
    assert chances({1: 1, 2: 39}, both, 4)[4] == Fraction(1, 10)
    assert chances({1: 1, 2: 39}, both, 4, separate=True)[4] == 0


def test_drawing_past_the_end_draws_the_whole_deck():
    assert chances({1: 1, 2: 1}, [Group(frozenset({1}))], 4) == [0, Fraction(1, 2), 1, 1, 1]
