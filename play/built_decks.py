"""Reasonable decks, built by rule of thumb from whichever of a title's cards are known well enough to play.

They go by printed numbers alone, and are sparring partners rather than good decks.
"""

from collections import Counter
from collections.abc import Iterable
from typing import NamedTuple

from django.utils.translation import gettext_lazy as _
from django_stubs_ext import StrOrPromise

from cards.models import Card
from cards.vocabulary import CardType, Color, Icon
from decks.contents import Contents, Line
from decks.models import Zone
from engine.unlimited.construction import BATTLE_DECK_SIZE, COPY_LIMIT, COSTUME_LIMIT, MAX_LEVEL
from engine.unlimited.effects.scripts import demands_one_person
from engine.unlimited.start import can_play, problems_to_play


class Style(NamedTuple):
    name: StrOrPromise
    attack: float
    """How much AT matters, from 0 to 1. DF gets the rest."""
    gauge: str | None
    """The colour of the gauge that it fills, unless it fills both."""


STYLES = {
    "yang": Style(_("Yang attack (automatic)"), 0.8, Color.RED),
    "yin": Style(_("Yin defence (automatic)"), 0.45, Color.BLUE),
    "mixed": Style(_("All-rounder (automatic)"), 0.5, None),
}
# Gauges start empty, so a deck needs this many cards that ask for no more than this much GP.
CURVE = ((15, 0), (27, 2), (36, 4))
GAUGE_COLORS = (Color.RED, Color.BLUE, Color.YELLOW)


def build_deck(cards: Iterable[Card], style: Style) -> Contents | None:
    """`None` if these cards, which come from one title, are too few for a legal deck."""
    playable = [card for card in cards if can_play(card.nameless_definition)]
    for ladder in ladders([card for card in playable if card.type == CardType.CHARACTER], style):
        lines = [Line(Zone.CHARACTERS, card, 1) for card in ladder]
        lines += [
            Line(Zone.BATTLE, card, count) for card, count in battle_deck(playable, ladder, style).items()
        ]
        contents = Contents.of(lines)
        if not problems_to_play(contents.for_engine()):
            return contents
    return None


def ladders(characters: list[Card], style: Style) -> list[list[Card]]:
    """The best team, and each person alone, since some cards allow no team. The strongest come first."""
    team = [card for card in characters if not demands_one_person(card.effect)]
    people = sorted({card.person for card in characters})
    groups = [team, *([card for card in characters if card.person == person] for person in people)]
    found = filter(None, (ladder_of(group, style) for group in groups))
    return sorted(found, key=lambda ladder: (-len(ladder), -sum(power(card, style) for card in ladder)))


def ladder_of(characters: list[Card], style: Style) -> list[Card]:
    ladder = []
    for level in range(1, MAX_LEVEL + 1):
        if not (choices := [card for card in characters if card.level == level]):
            break
        ladder.append(max(choices, key=lambda card: power(card, style)))
    return ladder


def battle_deck(playable: list[Card], ladder: list[Card], style: Style) -> Counter[Card]:
    """Costumes, and then battle cards along the curve. Other cards only fill what is left."""
    ranked = sorted(playable, key=lambda card: (fights_on_the_ground(card), worth(card, style)), reverse=True)
    chosen: Counter[Card] = Counter()

    def fill_to(size: int, candidates: Iterable[Card]) -> None:
        for card in candidates:
            room = min(size - chosen.total(), COPY_LIMIT - chosen[card] - (card in ladder))
            if card.nameless_definition.is_costume:
                held = sum(count for each, count in chosen.items() if each.nameless_definition.is_costume)
                room = min(room, COSTUME_LIMIT - held)
            if room > 0:
                chosen[card] += room

    # A costume stays on, and adds its numbers to every battle.
    costumes = (card for card in ranked if card.nameless_definition.is_costume and power(card, style))
    fill_to(COSTUME_LIMIT, costumes)
    for size, most_gp in CURVE:
        fill_to(size, (card for card in ranked if fights_on_the_ground(card) and gp(card, style) <= most_gp))
    fill_to(BATTLE_DECK_SIZE, ranked)
    return chosen


def fights_on_the_ground(card: Card) -> bool:
    return card.type == CardType.BATTLE and card.color != Color.GREEN


def gp(card: Card, style: Style) -> int:
    """Its requirement, in which the gauge that the style neglects counts threefold."""
    yang, yin = card.gp_yang or 0, card.gp_yin or 0
    return yang * (3 if style.gauge == Color.BLUE else 1) + yin * (3 if style.gauge == Color.RED else 1)


def power(card: Card, style: Style) -> float:
    damage = 1 if card.dp is None else card.dp**0.7
    return style.attack * (card.at or 0) * damage + (1 - style.attack) * (card.df or 0)


def worth(card: Card, style: Style) -> float:
    """Factors rather than sums, so that it does not matter whether a title counts AT in ones or thousands."""
    fills_gauge = card.color in ((style.gauge, Color.YELLOW) if style.gauge else GAUGE_COLORS)
    has_icon = Icon.CHAIN in card.icons or Icon.HEAVY in card.icons
    return (
        power(card, style) * (1 if fills_gauge else 0.7) * (1.15 if has_icon else 1) * 0.9 ** gp(card, style)
    )
