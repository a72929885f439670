"""Compiles conditions."""

from lark import Token, v_args
from lark.tree import Meta

from engine.unlimited.effects.language.nouns import Nouns, Where, cards_in
from engine.unlimited.effects.program import (
    Amount,
    Check,
    Condition,
    Filter,
    Measure,
)
from engine.unlimited.terms import Place

COMPARISONS = {
    **dict.fromkeys(("is at least", ">=", "more"), Check.AT_LEAST),
    **dict.fromkeys(("is at most", "<=", "less"), Check.AT_MOST),
    "=": Check.EQUAL,
    **dict.fromkeys(("is more than", ">"), Check.MORE),
    **dict.fromkeys(("is less than", "<"), Check.LESS),
}
PARTS = {"card": Place.BATTLE, "character": Place.CHARACTER, "costume": Place.COSTUME}


def _constant(number: int) -> Amount:
    return Amount(Measure.NUMBER, number)


def _negated(negation: object, condition: Condition) -> Condition:
    return Condition(Check.NOT, parts=[condition]) if negation else condition


def _first_card_is(opponent: bool, place: int, kind: Filter | None) -> Condition:
    return Condition(Check.AT_LEAST, Amount(Measure.FIRST_CARD, 0, opponent, place, kind), _constant(1))


@v_args(meta=True, inline=True)
class Conditions(Nouns):
    def any(self, meta: Meta, *parts: Condition) -> Condition:
        return Condition(Check.ANY, parts=list(parts))

    def all(self, meta: Meta, *parts: Condition) -> Condition:
        return Condition(Check.ALL, parts=list(parts))

    def constant(self, meta: Meta, number: int) -> Amount:
        return _constant(number)

    def level(self, meta: Meta, opponent: bool) -> Amount:
        return Amount(Measure.LEVEL, 0, opponent)

    def size(self, meta: Meta, zone: Where) -> Amount:
        return cards_in(meta, zone, None)

    def compare(self, meta: Meta, left: Amount, comparison: str, right: Amount) -> Condition:
        return Condition(COMPARISONS[comparison], left, right)

    def compare_or(self, meta: Meta, left: Amount, right: Amount, direction: str | None) -> Condition:
        return Condition(COMPARISONS[direction or "="], left, right)

    def at_least(self, meta: Meta, number: int) -> tuple[int, int]:
        return Check.AT_LEAST, number

    def at_most(self, meta: Meta, number: int) -> tuple[int, int]:
        return Check.AT_MOST, number

    def bound_or(self, meta: Meta, number: Token, direction: str) -> tuple[int, int]:
        return COMPARISONS[direction], self.number(meta, number)

    def exactly(self, meta: Meta, number: int) -> tuple[int, int]:
        return Check.EQUAL, number

    def some_or_none(self, meta: Meta, some: bool) -> tuple[int, int]:
        return (Check.AT_LEAST, 1) if some else (Check.EQUAL, 0)

    def holds_cards(self, meta: Meta, zone: Where, bound: tuple[int, int], kind: Filter | None) -> Condition:
        return Condition(bound[0], cards_in(meta, zone, kind), _constant(bound[1]))

    def has_cards_in(
        self, meta: Meta, who: bool, bound: tuple[int, int], kind: Filter | None, zone: Where
    ) -> Condition:
        return self.holds_cards(meta, zone, bound, kind)

    def has_in_hand(self, meta: Meta, who: bool, bound: tuple[int, int], kind: Filter | None) -> Condition:
        return self.holds_cards(meta, Where(who, Place.HAND), bound, kind)

    def card_is(
        self, meta: Meta, opponent: bool, part: str, negation: str | None, kinds: list[Filter]
    ) -> Condition:
        parts = [_negated(negation, _first_card_is(opponent, PARTS[part], kind)) for kind in kinds]
        return Condition(Check.ALL if negation else Check.ANY, parts=parts) if parts[1:] else parts[0]

    def wears(self, meta: Meta, opponent: bool, some: bool) -> Condition:
        return _negated(not some, _first_card_is(opponent, Place.COSTUME, None))

    def played(self, meta: Meta, opponent: bool, some: bool) -> Condition:
        return _negated(not some, _first_card_is(opponent, Place.BATTLE, None))

    def aerial(self, meta: Meta, negation: str | None) -> Condition:
        return _negated(negation, Condition(Check.AERIAL))

    def your_turn(self, meta: Meta, negation: str | None) -> Condition:
        return _negated(negation, Condition(Check.YOUR_TURN))

    def in_role(self, meta: Meta, role: str) -> Condition:
        return Condition(Check.ATTACKING if role == "attacking" else Check.DEFENDING)
