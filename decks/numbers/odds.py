"""Exact chances of drawing cards, by the multivariate hypergeometric distribution."""

from collections import Counter, defaultdict
from collections.abc import Mapping, Sequence
from fractions import Fraction
from functools import cache
from math import comb
from typing import NamedTuple

from django.utils.translation import gettext as _

from cards.errors import InputError
from engine.unlimited.table_rules import TableRules
from engine.unlimited.turn import OPENING_HAND, cards_to_draw

LAST_TURN = 10
MAX_DECK_SIZE = 100
MAX_GROUPS = 4
MAX_AT_LEAST = 6
# The work grows very quickly with the number of cards that overlapping groups must share out.
MAX_SEPARATE_CARDS = 7

Needs = tuple[int, ...]
"""How many cards each group still lacks."""
Progress = frozenset[Needs]
"""The needs that could be left, according to which group each card drawn so far is counted for."""


class Group(NamedTuple):
    card_ids: frozenset[int]
    at_least: int = 1


def cards_seen(turn: int, going_first: bool, rules: TableRules) -> int:
    """After the draw of a player's own turn. Turn 0 is the opening hand."""
    game_turns = range(1 if going_first else 2, 2 * turn + 1, 2)
    return OPENING_HAND + sum(cards_to_draw(each, rules.draw) for each in game_turns)


def chances(
    copies: Mapping[int, int], groups: Sequence[Group], most_drawn: int, *, separate: bool = False
) -> list[Fraction]:
    """The chance of holding enough of every group at once, for each number of cards drawn from 0.

    `copies` is the deck, by card id. A card in several groups counts for them all, or if `separate`
    for whichever one suits best. Drawing past the end of the deck draws the whole deck.
    """
    kinds: Counter[frozenset[int]] = Counter()
    for card_id, count in copies.items():
        kinds[frozenset(index for index, group in enumerate(groups) if card_id in group.card_ids)] += count
    size, needs = kinds.total(), tuple(group.at_least for group in groups)
    if separate and sum(needs) > MAX_SEPARATE_CARDS and any(len(kind) > 1 for kind in kinds):
        raise InputError(
            _("Groups that overlap can ask for at most %(limit)s separate cards in all.")
            % {"limit": MAX_SEPARATE_CARDS}
        )
    hands = satisfying_hands(kinds, needs, min(size, most_drawn), separate)
    return [
        Fraction(hands[min(drawn, size)], comb(size, min(drawn, size))) for drawn in range(most_drawn + 1)
    ]


def satisfying_hands(
    kinds: Mapping[frozenset[int], int], needs: Needs, largest: int, separate: bool
) -> Counter[int]:
    """How many hands of each size meet the needs. Cards are of one kind if they are in the same groups."""
    met: Progress = frozenset({(0,) * len(needs)})

    @cache
    def after_drawing(progress: Progress, kind: frozenset[int]) -> Progress:
        uses = [{index} for index in kind] if separate and kind else [set(kind)]
        left = frozenset(
            tuple(max(0, need - (index in use)) for index, need in enumerate(each))
            for each in progress
            for use in uses
        )
        # As in any matching, a best way to use all the cards extends one that has wasted fewest so far.
        fewest = min(map(sum, left))
        return frozenset(each for each in left if sum(each) == fewest)

    hands = {frozenset({needs}): Counter({0: 1})}
    for kind, count in sorted(kinds.items(), key=lambda item: len(item[0])):
        extended: dict[Progress, Counter[int]] = defaultdict(Counter)
        for progress, by_size in hands.items():
            for taken in range(min(count, largest) + 1):
                choices, sizes = comb(count, taken), extended[progress]
                for size, ways in by_size.items():
                    if size + taken <= largest:
                        sizes[size + taken] += ways * choices
                progress = after_drawing(progress, kind)
        hands = extended
    return hands.get(met, Counter())


class TurnOdds(NamedTuple):
    turn: int
    seen_first: int
    first: Fraction
    seen_second: int
    second: Fraction


def odds_by_turn(
    copies: Mapping[int, int], groups: Sequence[Group], rules: TableRules, *, separate: bool = False
) -> list[TurnOdds]:
    """From the opening hand to `LAST_TURN`, if only the draw of each turn takes cards from the deck."""
    size = sum(copies.values())
    if size > MAX_DECK_SIZE:
        raise InputError(
            _("Odds are worked out for decks of up to %(limit)s cards.") % {"limit": MAX_DECK_SIZE}
        )
    seen = [
        [min(size, cards_seen(turn, first, rules)) for first in (True, False)]
        for turn in range(LAST_TURN + 1)
    ]
    by_cards = chances(copies, groups, seen[-1][1], separate=separate)
    return [
        TurnOdds(turn, first, by_cards[first], second, by_cards[second])
        for turn, (first, second) in enumerate(seen)
    ]


def as_percent(chance: Fraction) -> str:
    """Rounding never makes a chance look certain or impossible."""
    if chance in (0, 1):
        return f"{100 * int(chance)}%"
    return {"0.0%": "<0.1%", "100.0%": ">99.9%"}.get(rounded := f"{float(chance):.1%}", rounded)
