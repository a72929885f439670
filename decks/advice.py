"""What is legal but unwise in a deck. It errs towards silence when a card is only partly known."""

import re
from collections import Counter
from collections.abc import Iterator
from typing import NamedTuple

from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from cards.models import Card
from cards.text import normalise
from decks.contents import Contents, Line
from decks.models import Zone
from engine.unlimited.cards import missing_to_check, missing_to_play

MAY_GRANT_FLIGHT = re.compile(r"\bgains?\b.*\bflight")
MAY_FILL_A_GAUGE = re.compile(r"\binto\b.*\b(yang|yin)")


class Advice(NamedTuple):
    code: str
    message: str
    cards: list[Card]


def advice_on(contents: Contents) -> list[Advice]:
    battle = contents.in_zone(Zone.BATTLE)
    cards = list(dict.fromkeys(line.card for line in contents.without_maybe().lines))
    return [
        *_green_without_flight(battle, cards),
        *_unreachable_gp(battle, cards),
        *_unusable_characters(battle, contents.in_zone(Zone.CHARACTERS)),
        *_unplayable(cards),
        *_unsimulated(cards),
    ]


def lacking(contents: Contents, owned: dict[int, int]) -> Counter[int]:
    """How many more copies the deck needs, by card id."""
    return contents.copies_needed() - Counter(owned)


def advice_on_ownership(contents: Contents, owned: dict[int, int]) -> Iterator[Advice]:
    if short := lacking(contents, owned):
        cards = list(dict.fromkeys(line.card for line in contents.lines if line.card.pk in short))
        message = ngettext(
            "You lack %(count)s card of this deck.", "You lack %(count)s cards of this deck.", short.total()
        )
        yield Advice("not_owned", message % {"count": short.total()}, cards)


def _advice(code: str, template: str, cards: list[Card], **values: object) -> Iterator[Advice]:
    if cards:
        yield Advice(code, template % {"cards": ", ".join(map(str, cards)), **values}, cards)


def _any_script(pattern: re.Pattern[str], cards: list[Card]) -> bool:
    return any(pattern.search(normalise(card.effect)) for card in cards if card.effect)


def _colors_are_known(battle: list[Line]) -> bool:
    return all(line.card.color or line.card.type == "character" for line in battle)


def _green_without_flight(battle: list[Line], cards: list[Card]) -> Iterator[Advice]:
    # A green card with flight is no help: it needs an aerial battle itself.
    flies = any("flight" in line.card.icons and line.card.color != "green" for line in battle)
    if _colors_are_known(battle) and not flies and not _any_script(MAY_GRANT_FLIGHT, cards):
        yield from _advice(
            "green_without_flight",
            _("No flight card starts an aerial battle, so you can never attack with %(cards)s."),
            [line.card for line in battle if line.card.color == "green"],
        )


def _unreachable_gp(battle: list[Line], cards: list[Card]) -> Iterator[Advice]:
    if not _colors_are_known(battle) or _any_script(MAY_FILL_A_GAUGE, cards):
        return
    # Only a card that can be used reaches a gauge, where it may in turn unlock others.
    gauges: Counter[str] = Counter()
    locked = list(battle)
    while usable := [line for line in locked if _requirement_is_met(line.card, gauges)]:
        for line in usable:
            locked.remove(line)
            if not (line.card.nameless_definition.is_costume or line.card.duration == "permanent"):
                gauges[line.card.color] += line.copies
    yield from _advice(
        "gp_unreachable",
        _("The deck’s red, blue and yellow cards cannot fill the gauges enough for %(cards)s."),
        [line.card for line in locked],
    )


def _requirement_is_met(card: Card, gauges: Counter[str]) -> bool:
    yang_short = max(0, (card.gp_yang or 0) - gauges["red"])
    yin_short = max(0, (card.gp_yin or 0) - gauges["blue"])
    return yang_short + yin_short <= gauges["yellow"]


def _unusable_characters(battle: list[Line], ladder: list[Line]) -> Iterator[Advice]:
    if ladder and all(line.card.level for line in ladder):
        top = max(line.card.level or 0 for line in ladder)
        yield from _advice(
            "character_unusable",
            _("Your character deck stops at level %(level)s, so you can never use %(cards)s."),
            [line.card for line in battle if line.card.type == "character" and (line.card.level or 0) > top],
            level=top,
        )


def _unplayable(cards: list[Card]) -> Iterator[Advice]:
    checkable = (card for card in cards if not missing_to_check(card.nameless_definition))
    return _advice(
        "card_unplayable",
        _("The deck cannot play a game until the catalog has the colours and numbers of %(cards)s."),
        [card for card in checkable if missing_to_play(card.nameless_definition)],
    )


def _unsimulated(cards: list[Card]) -> Iterator[Advice]:
    return _advice(
        "text_not_simulated",
        _("Games ignore the text of %(cards)s, for want of an effect script."),
        [card for card in cards if card.nameless_definition.is_unscripted],
    )
