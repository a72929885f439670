"""What `greedy` thinks things are worth, tuned by self-play.

Worths are on a scale where the first point of damage dealt is 1,000. Shares and chances are out of `WHOLE`.
A weight "per card of" AT or DF counts those in the deck's own typical card, so their scale does not matter.
"""

from typing import Final

from mypy_extensions import i64

WHOLE: Final = 1024
GAME: Final = 1_000_000
"""Winning or losing on the spot."""


def part(worth: i64, share: i64) -> i64:
    return worth * share >> 10


class Dealt:
    """A point of damage to the opponent."""

    POINT: Final = 1000
    RISE: Final = 50
    """For each point that they already have."""
    LETHAL: Final = 20000
    NO_LEVEL: Final = 240
    """When it does not level them up."""
    DRAIN: Final = 950
    """Instead, making them spend a card to block."""
    DRAIN_LEAD: Final = 290
    """More, per card of AT that they must make up."""
    DRAIN_HAND: Final = 5
    """Less, for each card that they hold."""
    DUMMY: Final = 8000
    """A point against the practice dummy, where only speed counts."""
    RACE: Final = 60
    """More for a point, for each that the seat itself has taken."""


class Taken:
    """A point of damage to oneself."""

    POINT: Final = 890
    RISE: Final = 230
    LETHAL: Final = 1010
    """When it is only a threat."""
    LEVEL: Final = 280
    """Back, per card of the AT and DF that levelling up brings."""
    FOLLOW: Final = 240
    """The attack has chain or flight."""
    TEXT: Final = 70
    """The attacker has text for a hit."""
    RACE: Final = 60
    """More, for each point that the opponent has taken: a level is of less use near the end."""


class Block:
    """The chance that one card in the opponent's hand stops an attack."""

    BASE: Final = 880
    MARGIN: Final = 640
    """Less, per card of AT beyond their DF."""
    GAUGE: Final = 24
    """More, for each GP that they have."""
    SEEN: Final = 150
    """More, per card of the DF that their gauges' cards have on average."""
    FLOOR: Final = 2
    AERIAL: Final = 80
    """The share that is left in the air."""
    AERIAL_SEEN: Final = 330
    """The same, once they have been seen to play green cards or flight."""


class Held:
    """A card in hand."""

    CARD: Final = 200
    AT: Final = 22
    DF: Final = 710
    BEST: Final = 90
    """Per card of the higher of the two."""
    DP: Final = 180
    CHAIN: Final = 16
    FLIGHT: Final = 80
    HEAVY: Final = 800
    TEXT: Final = 29
    GREEN: Final = 60
    """In place of all those, in a deck that can fly."""
    SUPPORT: Final = 100
    LOCKED: Final = 350
    """How fast its worth falls with each GP or level that is missing."""
    CROWDING: Final = 300
    """How fast it falls with each further card in hand."""
    LATE: Final = 100
    """How fast it falls with each point that the player nearer to losing has taken."""
    GUARD_FROM: Final = 320
    GUARD_UP_TO: Final = 3140
    """A defence counts between these shares of a card beyond the opponent's bare AT."""
    GUARD: Final = 1290
    """The share of the next point taken that the best defender saves, per card of its lead on the second."""
    SPEAR: Final = 150
    """The same for the best attacker."""
    WINGS: Final = 300
    """Being one half of a flight card and a green card that are both in hand."""
    DRAWN: Final = 190
    SEARCHED: Final = 530
    OPPONENTS: Final = 300


class Gauge:
    """One more GP."""

    BASE: Final = 11
    LEAN: Final = 340
    """By how much the deck asks of this gauge at all."""
    FADE: Final = 130
    """How fast those two fall with each GP that is already there."""
    TIME: Final = 70
    """The share by which all this grows with each turn to come."""
    DECK: Final = 860
    """By how much of the deck it brings nearer to use."""
    HAND: Final = 280
    """For each card in hand that it brings nearer."""
    OPPONENTS: Final = 150


class Plan:
    TURNS: Final = 1920
    """The turns to come, in shares, for each point that the player nearer to losing can still take."""
    TENURE: Final = 1100
    """The turns that a character lasts."""
    AT: Final = 440
    """Per card of AT, for a turn."""
    DF: Final = 510
    DP: Final = 440
    FOLLOW: Final = 2300
    """The share of a further battle's worth that is counted on."""
    ICON: Final = 50
    """A granted icon, for a turn."""
    BAN: Final = 460
    IN_PLAY: Final = 170
    """A costume or support card that an effect removes."""
    LAST_CARDS: Final = 42
    """A card of a battle deck, for each card by which it is short of lasting the game."""
