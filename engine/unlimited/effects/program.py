"""A compiled script: plain data that games share and never change."""

from typing import Final, final

from mypy_extensions import i64

from engine.unlimited.terms import Lasts, Place


class Trigger:
    """Bits for when an ability happens."""

    ATTACK: Final = 1
    DEFENSE: Final = 2
    HIT: Final = 4
    BLOCK: Final = 8
    DAMAGE: Final = 16
    ENTRY: Final = 32
    USE: Final = 64
    IN_PLAY: Final = 128
    FROM_HAND: Final = 256
    TURN_START: Final = 512
    TURN_END: Final = 1024
    OPPONENT_TURN_START: Final = 2048
    OPPONENT_TURN_END: Final = 4096


def boost_mark(stat: i64) -> i64:
    """A bit above those of `Trigger` and `Op`, for whatever can change this stat. Sums skip the rest."""
    return 8192 << stat


@final
class Filter:
    """A kind of card, by what is printed on it. Empty fields match anything."""

    def __init__(self) -> None:
        self.colors: i64 = 0
        """It has one of these tags."""
        self.tags: i64 = 0
        """It has all of these tags."""
        self.trait = ""
        self.person = ""
        self.number = ""
        self.folded_person = ""
        self.folded_number = ""
        self.folded_trait = ""
        """These three are compared with a card's. Those above are for reading back."""
        self.min_level: i64 = 0
        self.max_level: i64 = 0


class Measure:
    NUMBER: Final = 0
    LEVEL: Final = 1
    CARDS: Final = 2
    FIRST_CARD: Final = 3
    """1 if the first card in a zone is of a kind, or else 0."""


@final
class Amount:
    """A number, or something that is counted on one side of the table."""

    def __init__(
        self,
        measure: i64,
        number: i64 = 0,
        opponent: bool = False,
        place: i64 = 0,
        kind: Filter | None = None,
    ) -> None:
        self.measure = measure
        self.number = number
        self.opponent = opponent
        self.place = place
        self.kind: Final = kind


class Check:
    AT_LEAST: Final = 0
    AT_MOST: Final = 1
    EQUAL: Final = 2
    MORE: Final = 3
    LESS: Final = 4
    ALL: Final = 5
    ANY: Final = 6
    NOT: Final = 7
    AERIAL: Final = 8
    ATTACKING: Final = 9
    DEFENDING: Final = 10
    YOUR_TURN: Final = 11


ZERO: Final = Amount(Measure.NUMBER)


@final
class Condition:
    """A comparison of `left` with `right`, a combination of `parts`, or a fact about the battle."""

    def __init__(
        self, check: i64, left: Amount = ZERO, right: Amount = ZERO, parts: "list[Condition] | None" = None
    ) -> None:
        self.check = check
        self.left: Final = left
        self.right: Final = right
        self.parts: Final = parts or []


class Op:
    """Bits for what a step does. The first three make modifiers."""

    BOOST: Final = 1
    GRANT: Final = 2
    FORBID: Final = 4
    MOVE: Final = 8
    DAMAGE: Final = 16
    IF: Final = 32
    MAY: Final = 64
    CHOOSE: Final = 128


class Pick:
    """Which cards a move takes."""

    TOP: Final = 0
    CHOSEN: Final = 1
    """By the effect's player."""
    OWNER: Final = 2
    """By the cards' owner."""
    RANDOM: Final = 3
    THIS: Final = 4


WHOLE_ZONE: Final = 99
"""More cards than any zone holds."""


@final
class Step:
    """One thing that an ability does. Each field names the ops that read it."""

    def __init__(self, op: i64) -> None:
        self.op = op
        self.opponent = False
        """All: it is done to the opponent, or to the opponent's cards."""
        self.number: i64 = 1
        """BOOST, MOVE, DAMAGE: how much."""
        self.per: Amount | None = None
        """BOOST, MOVE, DAMAGE: what `number` is multiplied by."""
        self.kind: Filter | None = None
        """BOOST, GRANT, FORBID, MOVE: the cards concerned."""
        self.stat: i64 = 0
        """BOOST."""
        self.icon: i64 = 0
        """GRANT."""
        self.lasts: i64 = Lasts.USE
        """BOOST, GRANT, FORBID."""
        self.source: i64 = Place.DECK
        """MOVE."""
        self.target: i64 = Place.HAND
        """MOVE."""
        self.pick: i64 = Pick.TOP
        """MOVE."""
        self.up_to = False
        """MOVE: the chooser may stop early."""
        self.condition: Condition | None = None
        """IF."""
        self.has_cost = False
        """MAY: the branch's first step is a cost, which must be payable in full."""
        self.branches: list[list[Step]] = []
        """IF, MAY: one list of steps. CHOOSE: one for each option."""
        self.next: Step | None = None
        """What follows this step and its branches, so that an effect's progress is a single reference."""

    def mark(self) -> i64:
        return self.op | boost_mark(self.stat) if self.op == Op.BOOST else self.op


def _link(steps: list[Step], after: Step | None) -> None:
    for step in reversed(steps):
        step.next = after
        for branch in step.branches:
            _link(branch, after)
        after = step


def _own_boosts(steps: list[Step]) -> i64:
    marks: i64 = 0
    for step in steps:
        if step.op == Op.IF:
            marks |= _own_boosts(step.branches[0])
        elif step.op == Op.BOOST and not step.opponent:
            marks |= boost_mark(step.stat)
    return marks


@final
class Ability:
    def __init__(
        self,
        trigger: i64,
        steps: list[Step],
        condition: Condition | None = None,
        even_if_not_first: bool = False,
        once_per_turn: bool = False,
    ) -> None:
        self.trigger = trigger
        self.steps: Final = steps
        self.condition: Final = condition
        self.boosts = _own_boosts(steps)
        """The `boost_mark` of each of its player's stats that it can change without a choice."""
        self.even_if_not_first = even_if_not_first
        self.once_per_turn = once_per_turn
        _link(steps, None)


@final
class Script:
    def __init__(
        self, abilities: list[Ability], use_condition: Condition | None = None, one_person: bool = False
    ) -> None:
        self.abilities = abilities
        self.use_condition = use_condition
        self.one_person = one_person


NO_SCRIPT: Final = Script([])
