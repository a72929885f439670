"""What a drawn face shows. Two printings with equal faces get the same picture."""

from typing import NamedTuple

from django.utils.translation import gettext as _
from django.utils.translation import pgettext

from cards.models import Card
from cards.text import in_readers_language
from cards.vocabulary import COLOR_GLYPHS, TRAITS, CardType, Icon


class Face(NamedTuple):
    """Its words are in the reader's language, and its numbers are written out."""

    seed: str
    japanese_name: str
    name: str
    other_name: str
    text: str
    kind: str
    trait: str
    color: str
    glyph: str
    is_character: bool
    level: int | None
    level_label: str
    requirement: tuple[tuple[str, str, str], ...]
    """The colour, glyph and points of each gauge that is needed."""
    icons: tuple[tuple[str, str], ...]
    stats: tuple[tuple[str, str], ...]
    number: str
    rarity: str
    practice_label: str


def face_of(card: Card, number: str, rarity: str = "") -> Face:
    """The card need not be saved, nor have a title yet."""
    is_character = card.type == CardType.CHARACTER
    first_number = (card.number if card.pk else "") or number
    kinds = [CardType(card.type).label if card.type else "", TRAITS.get(card.trait, card.trait)]
    is_practice = hasattr(card, "title") and card.title.is_practice
    return Face(
        seed=card.person if is_character and card.person else first_number,
        japanese_name=card.name,
        name=one_line(in_readers_language(card.name, card.name_en)) or one_line(number) or "?",
        other_name=one_line(card.other_name),
        text=in_readers_language(card.text, card.text_en),
        kind=one_line(" · ".join(str(kind) for kind in kinds if kind)),
        trait=card.trait,
        color=card.color,
        glyph=COLOR_GLYPHS.get(card.color, "?"),
        is_character=is_character,
        level=card.level,
        level_label=pgettext("level, on a card", "LV"),
        requirement=requirement_of(card),
        icons=tuple((icon.value, str(icon.label)) for icon in Icon if icon.value in card.icons),
        stats=stats_of(card),
        number=one_line(number),
        rarity=one_line(rarity),
        practice_label=_("Practice card") if is_practice else "",
    )


def one_line(text: str) -> str:
    return " ".join(text.split())


def written(value: int | None, sign: str = "") -> str:
    return "?" if value is None else format(value, sign if value else "")


def requirement_of(card: Card) -> tuple[tuple[str, str, str], ...]:
    # Few characters have a requirement, so on them a blank is not worth a question mark.
    asks_unknown = card.type in (CardType.BATTLE, CardType.SUPPORT)
    return tuple(
        (color, COLOR_GLYPHS[color], written(points))
        for color, points in (("red", card.gp_yang), ("blue", card.gp_yin))
        if points or (points is None and asks_unknown)
    )


def stats_of(card: Card) -> tuple[tuple[str, str], ...]:
    if card.type == CardType.SUPPORT and card.trait != "costume" and not (card.at or card.df):
        return ()
    sign = "+" if card.type == CardType.SUPPORT else ""
    stats = (("AT", written(card.at, sign)), ("DF", written(card.df, sign)))
    return (*stats, ("DP", written(card.dp))) if card.type == CardType.BATTLE else stats
