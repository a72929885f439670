"""What `greedy` thinks things are worth, tuned by self-play.

Worths are on a scale where the first point of damage dealt is 1,000. Shares and chances are out of `WHOLE`.
A weight "per card of" AT or DF counts those in the deck's own typical card, so their scale does not matter.
"""

from typing import Final

from mypy_extensions import i64

WHOLE: Final = 1024
GAME: Final = 100_000
"""Winning or losing on the spot."""


def part(worth: i64, share: i64) -> i64:
    return worth * share >> 10


class Dealt:
    """A point of damage to the opponent."""

    POINT: Final = 1000
    RISE: Final = 60
    """For each point that they already have."""
    LETHAL: Final = 18330
    NO_LEVEL: Final = 160
    """When it does not level them up."""
    DRAIN: Final = 880
    """Instead, making them spend a card to block."""


class Taken:
    """A point of damage to oneself."""

    POINT: Final = 650
    RISE: Final = 150
    LETHAL: Final = 1520
    """When it is only a threat."""
    LEVEL: Final = 180
    """Back, per card of the AT and DF that levelling up brings."""
    FOLLOW: Final = 360
    """The attack has chain or flight."""
    TEXT: Final = 120
    """The attacker has text for a hit."""


class Block:
    """The chance that one card in the opponent's hand stops an attack."""

    BASE: Final = 670
    MARGIN: Final = 420
    """Less, per card of AT beyond their DF."""
    GAUGE: Final = 14
    """More, for each GP that they have."""
    FLOOR: Final = 3
    AERIAL: Final = 100
    """The share that is left in the air."""
    AERIAL_SEEN: Final = 320
    """The same, once they have been seen to play green cards or flight."""


class Held:
    """A card in hand."""

    CARD: Final = 340
    AT: Final = 3
    DF: Final = 270
    BEST: Final = 90
    """Per card of the higher of the two."""
    DP: Final = 200
    CHAIN: Final = 29
    FLIGHT: Final = 70
    HEAVY: Final = 260
    TEXT: Final = 11
    GREEN: Final = 130
    """In place of all those, in a deck that can fly."""
    SUPPORT: Final = 90
    LOCKED: Final = 440
    """How fast its worth falls with each GP or level that is missing."""
    CROWDING: Final = 200
    """How fast it falls with each further card in hand."""
    GUARD: Final = 640
    """The share of the next point taken that the best defender saves, per card of its lead on the second."""
    SPEAR: Final = 180
    """The same for the best attacker."""
    WINGS: Final = 190
    """Being one half of a flight card and a green card that are both in hand."""
    DRAWN: Final = 210
    SEARCHED: Final = 270
    OPPONENTS: Final = 340


class Gauge:
    """One more GP."""

    BASE: Final = 20
    LEAN: Final = 140
    """By how much the deck asks of this gauge at all."""
    DECK: Final = 1080
    """By how much of the deck it brings nearer to use."""
    HAND: Final = 200
    """For each card in hand that it brings nearer."""
    OPPONENTS: Final = 170


class Plan:
    TURNS: Final = 1560
    """The turns to come, in shares, for each point that the player nearer to losing can still take."""
    TENURE: Final = 1480
    """The turns that a character lasts."""
    AT: Final = 520
    """Per card of AT, for a turn."""
    DF: Final = 460
    DP: Final = 480
    FOLLOW: Final = 1850
    """The share of a further battle's worth that is counted on."""
    ICON: Final = 90
    """A granted icon, for a turn."""
    BAN: Final = 340
    IN_PLAY: Final = 180
    """A costume or support card that an effect removes."""
    LAST_CARDS: Final = 49
    """A card of a battle deck, for each card by which it is short of lasting the game."""
