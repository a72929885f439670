"""The game's vocabulary as plain integers, which compile to constants where an enum would not.

The `..._NAMES` tuples give each one's name in JSON.
"""

from typing import Final

from mypy_extensions import i64


class Tag:
    """Bits for what is printed on a card."""

    RED: Final = 1
    BLUE: Final = 2
    YELLOW: Final = 4
    GREEN: Final = 8
    PURPLE: Final = 16
    CHARACTER: Final = 32
    BATTLE: Final = 64
    SUPPORT: Final = 128
    COSTUME: Final = 256
    HEAVY: Final = 512
    CHAIN: Final = 1024
    FLIGHT: Final = 2048
    FROM_HAND: Final = 4096
    """It has an ability that is used from the hand in standby."""


TAGS: Final = {
    "red": Tag.RED,
    "blue": Tag.BLUE,
    "yellow": Tag.YELLOW,
    "green": Tag.GREEN,
    "purple": Tag.PURPLE,
    "heavy": Tag.HEAVY,
    "chain": Tag.CHAIN,
    "flight": Tag.FLIGHT,
    "character": Tag.CHARACTER,
    "battle": Tag.BATTLE,
    "support": Tag.SUPPORT,
    "costume": Tag.COSTUME,
}


class Place:
    """A player's zones. Those from `CHARACTER` on are in play."""

    DECK: Final = 0
    HAND: Final = 1
    CHARACTER_DECK: Final = 2
    """The face-down characters under the current one."""
    FACE_DOWN: Final = 3
    """The cards that the face-down markers in the gauges stand for."""
    YANG: Final = 4
    YIN: Final = 5
    DISCARD: Final = 6
    DAMAGE: Final = 7
    CHARACTER: Final = 8
    COSTUME: Final = 9
    SUPPORTS: Final = 10
    BATTLE: Final = 11


PLACE_NAMES: Final = (
    *("deck", "hand", "character_deck", "face_down", "yang", "yin", "discard", "damage"),
    *("character", "costume", "supports", "battle"),
)


class Stat:
    AT: Final = 0
    DF: Final = 1
    DP: Final = 2


STAT_NAMES: Final = ("at", "df", "dp")


class Lasts:
    """How long a support card or a modifier stays."""

    INSTANT: Final = 0
    BATTLE: Final = 1
    TURN: Final = 2
    NEXT_TURN: Final = 3
    """Until the start of its owner's next turn."""
    PERMANENT: Final = 4
    IN_PLAY: Final = 5
    """While the card that gives it is in play."""
    USE: Final = 6
    """The battle if there is one, or else the turn."""


LASTS_NAMES: Final = ("instant", "battle", "turn", "next_turn", "permanent", "in_play", "use")


class Stage:
    """The steps of a turn, in order."""

    START: Final = 0
    DRAW: Final = 1
    STANDBY: Final = 2
    SUPPORT: Final = 3
    AFTER_SUPPORT: Final = 4
    ATTACK: Final = 5
    ADD_ATTACK: Final = 6
    DEFEND: Final = 7
    ADD_DEFENSE: Final = 8
    COMPARE: Final = 9
    DAMAGE: Final = 10
    FOLLOW: Final = 11
    CLEAR: Final = 12
    END: Final = 13
    HAND_OVER: Final = 14


class Decision:
    """What a player is being asked."""

    NONE: Final = 0
    STANDBY: Final = 1
    SUPPORT: Final = 2
    ATTACK: Final = 3
    ADD_ATTACK: Final = 4
    DEFEND: Final = 5
    ADD_DEFENSE: Final = 6
    FOLLOW: Final = 7
    GAUGE: Final = 8
    MAY: Final = 9
    """Whether to take up an optional effect."""
    PICK: Final = 10
    """Which card an effect moves."""
    OPTION: Final = 11
    """Which of an effect's options happens."""


DECISION_NAMES: Final = (
    *("none", "standby", "support", "attack", "add_attack", "defend", "add_defense"),
    *("follow", "gauge", "may", "pick", "option"),
)


class Verb:
    """What an action does."""

    PASS: Final = 0
    SWAP: Final = 1
    CYCLE: Final = 2
    ABILITY: Final = 3
    SUPPORT: Final = 4
    ATTACK: Final = 5
    DEFEND: Final = 6
    CHAIN: Final = 7
    FLIGHT: Final = 8
    YANG: Final = 9
    YIN: Final = 10
    ACCEPT: Final = 11
    PICK: Final = 12
    OPTION: Final = 13


VERB_NAMES: Final = (
    *("pass", "swap", "cycle", "ability", "support", "attack", "defend"),
    *("chain", "flight", "yang", "yin", "accept", "pick", "option"),
)


def action_of(verb: i64, key: i64) -> i64:
    """An action is a verb and its object: a card's key, an option's index, or 0."""
    return key << 4 | verb


def verb_of(action: i64) -> i64:
    return action & 15


def key_of(action: i64) -> i64:
    return action >> 4


class Ending:
    NONE: Final = 0
    DAMAGE: Final = 1
    OVERRUN: Final = 2
    DECK_OUT: Final = 3
    DRAW: Final = 4


ENDING_NAMES: Final = ("none", "damage", "overrun", "deck_out", "draw")
