"""Compiles what an ability does."""

from collections.abc import Sequence
from typing import Any, NamedTuple

from lark import Token, v_args
from lark.tree import Meta

from engine.messages import Message
from engine.unlimited.effects.language.facts import Conditions
from engine.unlimited.effects.language.nouns import HIDDEN, Where, cards_in, require
from engine.unlimited.effects.program import (
    WHOLE_ZONE,
    Amount,
    Filter,
    Measure,
    Op,
    Pick,
    Step,
)
from engine.unlimited.terms import STAT_NAMES, TAGS, Lasts, Place

MAX_BOOST = 1_000_000
DURATIONS = {
    "this battle": Lasts.BATTLE,
    "this turn": Lasts.TURN,
    "until your next turn": Lasts.NEXT_TURN,
    "permanently": Lasts.PERMANENT,
}
Subject = tuple[bool, Filter | None]
Quantity = dict[str, Any]


class Change(NamedTuple):
    """A boost or a granted icon, which may share its subject and duration with its neighbours."""

    step: Step
    names_subject: bool


def joined(meta: Meta, clauses: Sequence[Step | Change]) -> list[Step]:
    """In "opponent gets -1 AT and -1 DF this turn", both changes are the opponent's, and last the turn."""
    steps: list[Step] = []
    run: list[Step] = []
    for clause in clauses:
        if not isinstance(clause, Change):
            steps.append(clause)
            run = []
            continue
        step = clause.step
        if clause.names_subject:
            run = []
        cause = Message("It is not clear whose the later change is. Write “you get” or “opponent gets”.")
        require(not (run and run[-1].opponent and run[-1].number < 0 <= step.number), meta, cause)
        for earlier in run:
            step.opponent, step.kind = earlier.opponent, earlier.kind
            if earlier.lasts == Lasts.USE:
                earlier.lasts = step.lasts
        run.append(step)
        steps.append(step)
    return steps


def make_step(op: int, **fields: Any) -> Step:
    step = Step(op)
    for name, value in fields.items():
        setattr(step, name, value)
    return step


def _modifier(op: int, subject: Subject | None, lasts: str | None, **fields: Any) -> Step:
    opponent, kind = subject or (False, None)
    return make_step(
        op, opponent=opponent, kind=kind, lasts=DURATIONS[lasts] if lasts else Lasts.USE, **fields
    )


def _boost(subject: Subject | None, by: Token, stat: str, per: Amount | None, lasts: str | None) -> Change:
    require(abs(int(by)) <= MAX_BOOST, by, Message("A change can be %(limit)s at most.", limit=MAX_BOOST))
    step = _modifier(Op.BOOST, subject, lasts, number=int(by), stat=STAT_NAMES.index(stat), per=per)
    return Change(step, subject is not None)


def _move(meta: Meta, source: Where, target: Where, pick: int, number: int, **fields: Any) -> Step:
    require(source.opponent == target.opponent, meta, Message("A card stays on its owner's side."))
    require(source != target, meta, Message("The card is already there."))
    cause = Message("An effect can put cards into a hand, a gauge or the discard area, or on top of a deck.")
    require(target.place not in (Place.DAMAGE, Place.SUPPORTS), meta, cause)
    cause = Message("You cannot choose among your opponent's hidden cards: write “opponent discards”.")
    require(not (pick == Pick.CHOSEN and source.opponent and source.place in HIDDEN), meta, cause)
    places = {"source": source.place, "target": target.place}
    return make_step(Op.MOVE, opponent=source.opponent, pick=pick, number=number, **places, **fields)


def _from_top(
    meta: Meta, who: bool | None, source: int, target: int, number: int, per: Amount | None
) -> Step:
    return _move(meta, Where(bool(who), source), Where(bool(who), target), Pick.TOP, number, per=per)


def _this_card(meta: Meta, target: Where) -> Step:
    return _move(meta, Where(False, Place.BATTLE), target, Pick.THIS, 1)


@v_args(meta=True, inline=True)
class Actions(Conditions):
    def subject(self, meta: Meta, opponent: bool, kind: Filter | None = None) -> Subject:
        return opponent, kind

    def per_card(self, meta: Meta, kind: Filter | None, zone: Where) -> Amount:
        return cards_in(meta, zone, kind)

    def per_level(self, meta: Meta, opponent: bool) -> Amount:
        return Amount(Measure.LEVEL, 0, opponent)

    def quantity(self, meta: Meta, number: int) -> Quantity:
        return {"number": number}

    def up_to(self, meta: Meta, number: int) -> Quantity:
        return {"number": number, "up_to": True}

    def boost(self, meta: Meta, subject: Subject | None, by: Token, stat: str, *rest: Any) -> Change:
        return _boost(subject, by, stat, *rest)

    def boost_as_printed(
        self, meta: Meta, subject: Subject | None, stat: str, by: Token, *rest: Any
    ) -> Change:
        return _boost(subject, by, stat, *rest)

    def grant(self, meta: Meta, subject: Subject | None, icon: str, lasts: str | None) -> Change:
        return Change(_modifier(Op.GRANT, subject, lasts, icon=TAGS[icon]), subject is not None)

    def forbid(self, meta: Meta, who: bool, kind: Filter | None, lasts: str | None) -> Step:
        return _modifier(Op.FORBID, (who, kind), lasts)

    def draw(self, meta: Meta, who: bool | None, number: int, per: Amount | None) -> Step:
        return _from_top(meta, who, Place.DECK, Place.HAND, number, per)

    def mill(self, meta: Meta, who: bool | None, number: int, per: Amount | None) -> Step:
        return _from_top(meta, who, Place.DECK, Place.DISCARD, number, per)

    def heal(self, meta: Meta, number: int, per: Amount | None) -> Step:
        return _from_top(meta, False, Place.DAMAGE, Place.DISCARD, number, per)

    def remove_costume(self, meta: Meta, opponent: bool) -> Step:
        return _from_top(meta, opponent, Place.COSTUME, Place.DISCARD, 1, None)

    def discard(
        self,
        meta: Meta,
        who: bool | None,
        many: Quantity,
        kind: Filter | None,
        zone: Where | None,
        random: object,
    ) -> Step:
        zone = zone or Where(bool(who), Place.HAND)
        require(zone.opponent or not who, meta, Message("Your opponent can discard only their own cards."))
        plain = zone.place == Place.HAND and kind is None and "up_to" not in many
        require(plain or not random, meta, Message("“At random” takes a plain number of cards from a hand."))
        pick = Pick.RANDOM if random else Pick.OWNER if who else Pick.CHOSEN
        return _move(meta, zone, Where(zone.opponent, Place.DISCARD), pick, kind=kind, **many)

    def discard_top(self, meta: Meta, who: bool | None, number: int | None, opponent: bool) -> Step:
        require(opponent or not who, meta, Message("Your opponent can discard only their own cards."))
        return self.mill(meta, opponent, 1 if number is None else number, None)

    def discard_hand(self, meta: Meta, who: bool | None, opponent: bool) -> Step:
        require(opponent or not who, meta, Message("Your opponent can discard only their own cards."))
        return _from_top(meta, opponent, Place.HAND, Place.DISCARD, WHOLE_ZONE, None)

    def discard_this(self, meta: Meta, who: bool | None) -> Step:
        return _this_card(meta, Where(bool(who), Place.DISCARD))

    def return_this(self, meta: Meta) -> Step:
        return _this_card(meta, Where(False, Place.HAND))

    def put_this(self, meta: Meta, target: Where) -> Step:
        return _this_card(meta, target)

    def put(self, meta: Meta, many: Quantity, kind: Filter | None, source: Where, target: Where) -> Step:
        return _move(meta, source, target, Pick.CHOSEN, kind=kind, **many)

    def take(self, meta: Meta, many: Quantity, kind: Filter | None, source: Where) -> Step:
        return _move(meta, source, Where(source.opponent, Place.HAND), Pick.CHOSEN, kind=kind, **many)

    def take_back(self, meta: Meta, many: Quantity, kind: Filter | None) -> Step:
        return _move(
            meta, Where(False, Place.DISCARD), Where(False, Place.HAND), Pick.CHOSEN, kind=kind, **many
        )

    def search(self, meta: Meta, many: Quantity, kind: Filter | None) -> Step:
        return _move(meta, Where(False, Place.DECK), Where(False, Place.HAND), Pick.CHOSEN, kind=kind, **many)

    def put_top(self, meta: Meta, number: int | None, opponent: bool, target: Where) -> Step:
        return _move(meta, Where(opponent, Place.DECK), target, Pick.TOP, 1 if number is None else number)

    def damage(self, meta: Meta, who: bool, number: int) -> Step:
        return make_step(Op.DAMAGE, opponent=who, number=number)

    def deal(self, meta: Meta, number: int) -> Step:
        return self.damage(meta, True, number)

    def suffer(self, meta: Meta, number: int) -> Step:
        return self.damage(meta, False, number)
