"""Produce cards, and the six hands that three of them can make.

A card is a number: ten for each attribute in turn, then `WILD`. Wilds are all alike.
"""

from typing import Final

from mypy_extensions import i64

ATTRIBUTES: Final = 6
"""Three genres, then three personalities."""
NUMBERS: Final = 10
WILD: Final = ATTRIBUTES * NUMBERS
DECK: Final = (*range(WILD), *[WILD] * 8)

STRAIGHT_FLUSH: Final = 0
FLUSH: Final = 1
THREE_OF_A_KIND: Final = 2
STRAIGHT: Final = 3
ONE_PAIR: Final = 4
NO_PAIR: Final = 5
KIND_NAMES: Final = ("straight_flush", "flush", "three_of_a_kind", "straight", "one_pair", "no_pair")


def card(attribute: i64, number: i64) -> i64:
    return attribute * NUMBERS + number - 1


def attribute_of(plain_card: i64) -> i64:
    return plain_card // NUMBERS


def number_of(plain_card: i64) -> i64:
    return plain_card % NUMBERS + 1


def kind_of(cards: list[int]) -> i64:
    """The strongest hand that three cards make. They come sorted, so a wild is last."""
    # A wild matches anything, so what the other two cards share decides.
    wild = cards[2] == WILD
    first: i64 = cards[0]
    second: i64 = cards[1]
    third: i64 = second if wild else cards[2]
    low = min(number_of(first), min(number_of(second), number_of(third)))
    high = max(number_of(first), max(number_of(second), number_of(third)))
    paired = (
        number_of(first) == number_of(second)
        or (not wild and number_of(third) == number_of(first))
        or (not wild and number_of(third) == number_of(second))
    )
    consecutive = not paired and high - low <= 2
    if attribute_of(first) == attribute_of(third):
        return STRAIGHT_FLUSH if consecutive else FLUSH
    if low == high:
        return THREE_OF_A_KIND
    if consecutive:
        return STRAIGHT
    return ONE_PAIR if paired or wild else NO_PAIR


def places(kind: i64) -> i64:
    """How far both steps of a hand move an idol."""
    return 3 - kind // 2


def nameable_attributes(cards: list[int]) -> list[int]:
    """The attributes that step 2 may name. With none, step 2 lowers one idol instead."""
    kind = kind_of(cards)
    if kind in (FLUSH, STRAIGHT, NO_PAIR):
        return []
    if kind == STRAIGHT_FLUSH or WILD in cards:
        return list(range(ATTRIBUTES))
    numbers = [int(number_of(each)) for each in cards]
    return [attribute_of(each) for each in cards if numbers.count(number_of(each)) > 1]
