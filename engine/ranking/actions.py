"""What a player can do, packed in an integer: a verb and up to three small values."""

from typing import Final

from mypy_extensions import i64

from engine.ranking.hands import WILD, kind_of, nameable_attributes, places
from engine.ranking.idols import IDOLS, Roster, move, with_attribute

TAKE_IDOL: Final = 0
"""An idol."""
REDRAW: Final = 1
"""How many wilds to discard, and 1 to discard the other card too."""
PICK: Final = 2
"""Three cards, sorted."""
RAISE_IDOL: Final = 3
"""An idol: step 1."""
LOWER_IDOL: Final = 4
"""An idol: step 2."""
RAISE_ATTRIBUTE: Final = 5
"""An attribute: step 2."""
LOWER_ATTRIBUTE: Final = 6
VERB_NAMES: Final = (
    "take_idol", "redraw", "pick", "raise_idol", "lower_idol", "raise_attribute", "lower_attribute",
)  # fmt: skip


def action(verb: i64, first: i64, second: i64 = 0, third: i64 = 0) -> i64:
    return verb << 24 | first << 16 | second << 8 | third


def verb_of(packed: i64) -> i64:
    return packed >> 24


def values_of(packed: i64) -> list[int]:
    return [packed >> 16 & 0xFF, packed >> 8 & 0xFF, packed & 0xFF]


def picks(hand: list[int]) -> list[int]:
    """Every different three cards of a sorted hand with at most one wild."""
    found: list[int] = []
    size: i64 = len(hand)
    for first in range(size):
        for second in range(first + 1, size):
            for third in range(second + 1, size):
                # Wilds sort last, and the first of them stands for all.
                if hand[third - 1] != WILD:
                    found.append(action(PICK, hand[first], hand[second], hand[third]))
    return found


def redraws(hand: list[int]) -> list[int]:
    wilds = hand.count(WILD)
    return [
        action(REDRAW, count, other)
        for count in range(1, wilds + 1)
        for other in range(len(hand) - wilds + 1)
    ]


def first_steps(own_idols: list[int]) -> list[int]:
    return [action(RAISE_IDOL, idol) for idol in own_idols]


def second_steps(cards: list[int]) -> list[int]:
    if attributes := nameable_attributes(cards):
        return [action(verb, each) for each in attributes for verb in (RAISE_ATTRIBUTE, LOWER_ATTRIBUTE)]
    return [action(LOWER_IDOL, idol) for idol in range(IDOLS)]


def ranking_after(ranking: list[int], roster: Roster, cards: list[int], step: i64) -> list[int]:
    """The ranking that a step of the hand `cards` would leave."""
    verb, target = verb_of(step), step >> 16 & 0xFF
    distance = places(kind_of(cards))
    places_up = distance if verb == RAISE_IDOL or verb == RAISE_ATTRIBUTE else -distance  # noqa: SIM109
    after = ranking.copy()
    if verb < RAISE_ATTRIBUTE:
        move(after, target, places_up)
    else:
        for idol in with_attribute(ranking, roster, target):
            move(after, idol, places_up)
    return after
