"""Compiles sides, zones, numbers and kinds of card. Each method is a rule of `grammar.lark`."""

from typing import Any, NamedTuple

from lark import Token, Transformer, v_args
from lark.tree import Meta

from engine.messages import Message
from engine.unlimited.cards import fold
from engine.unlimited.effects.errors import ScriptError
from engine.unlimited.effects.language.wordings import JAPANESE
from engine.unlimited.effects.phrases import TRAITS
from engine.unlimited.effects.program import (
    Amount,
    Filter,
    Measure,
)
from engine.unlimited.terms import PLACE_NAMES, TAGS, Place

MAX_COUNT = 45
HIDDEN = (Place.HAND, Place.DECK)


class Where(NamedTuple):
    opponent: bool
    place: int


def require(holds: object, meta: Meta | Token, cause: Message) -> None:
    if not holds:
        raise ScriptError(meta.line or 1, meta.column or 1, cause)


def cards_in(meta: Meta, zone: Where, kind: Filter | None) -> Amount:
    cause = Message("A hand or a deck is hidden: only its size can be counted.")
    require(kind is None or zone.place not in HIDDEN, meta, cause)
    return Amount(Measure.CARDS, 0, zone.opponent, zone.place, kind)


def _count(token: Token) -> int:
    number = int(token) if token.type == "NUMBER" else 1
    require(number <= MAX_COUNT, token, Message("A count can be %(limit)s at most.", limit=MAX_COUNT))
    return number


def _quoted(meta: Meta, text: str) -> str:
    require(text, meta, Message("There is nothing between the quotes."))
    return str(text)


def _words(self: object, meta: Meta, *words: Token) -> str:
    return " ".join(words).replace("your opponent", "opponent")


def _is_opponent(self: object, meta: Meta, *words: Token) -> bool:
    return words[-1].startswith("opponent")


@v_args(meta=True, inline=True)
class Nouns(Transformer[Token, Any]):
    trigger = flag = lasts = comparison = part = role = negation = more_or_less = _words
    color = icon = type = known_trait = place = stat = _words
    side = who = _is_opponent

    def number(self, meta: Meta, token: Token) -> int:
        return _count(token)

    def some(self, meta: Meta, word: Token) -> bool:
        return word != "no"

    def zone(self, meta: Meta, opponent: bool, place: str) -> Where:
        return Where(opponent, Place.SUPPORTS if place == "support" else PLACE_NAMES.index(place))

    def deck_top(self, meta: Meta, opponent: bool) -> Where:
        return Where(opponent, Place.DECK)

    def cards(self, meta: Meta, kind: Filter | None) -> Filter | None:
        return kind

    def kind(self, meta: Meta, *qualities: dict[str, Any]) -> Filter:
        kind = Filter()
        for name, value in (item for quality in qualities for item in quality.items()):
            cause = Message("No card is both of these. Colours can be joined with “or”.")
            require(name == "tags" or not getattr(kind, name), meta, cause)
            setattr(kind, name, kind.tags | value if name == "tags" else value)
        return kind

    def kinds(self, meta: Meta, *alternatives: Filter | dict[str, Any]) -> list[Filter]:
        return [each if isinstance(each, Filter) else self.kind(meta, each) for each in alternatives]

    def colors(self, meta: Meta, *colors: str) -> dict[str, Any]:
        return {"colors": sum({TAGS[color] for color in colors})}

    def tag(self, meta: Meta, word: str) -> dict[str, Any]:
        return {"tags": TAGS[word]}

    def trait(self, meta: Meta, word: str) -> dict[str, Any]:
        # A card that is entered as 斬撃 is stored as "slash".
        word = JAPANESE[word] if JAPANESE.get(word) in (*TRAITS, "costume") else word
        return {"trait": _quoted(meta, word).casefold(), "folded_trait": fold(word)}

    def numbered(self, meta: Meta, number: Token) -> dict[str, Any]:
        return {"number": _quoted(meta, number), "folded_number": fold(number)}

    def person(self, meta: Meta, name: Token) -> dict[str, Any]:
        return {"person": _quoted(meta, name), "folded_person": fold(name)}

    def levels(self, meta: Meta, token: Token, direction: str | None) -> dict[str, Any]:
        level = _count(token)
        require(level, token, Message("Levels start at 1."))
        return {
            "min_level": 1 if direction == "less" else level,
            "max_level": 0 if direction == "more" else level,
        }
