"""What a deck holds, whether it is stored, pasted or read from a file."""

from collections import Counter, defaultdict
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from operator import attrgetter
from typing import NamedTuple

from cards.catalog import Catalog
from cards.models import Card, Printing, Title
from cards.vocabulary import COLOR_GLYPHS, CardType
from decks.models import Deck, DeckLine, Zone
from engine.unlimited import cards as engine_cards
from engine.unlimited.construction import Verdict, validate

TYPE_ORDER = [CardType.BATTLE, CardType.SUPPORT, CardType.CHARACTER, ""]
COLOR_ORDER = [*COLOR_GLYPHS, ""]


class Line(NamedTuple):
    zone: str
    card: Card
    copies: int
    chosen_printing: Printing | None = None

    @property
    def printing(self) -> Printing:
        return self.chosen_printing or self.card.all_printings[0]


def by_number(line: Line) -> tuple[object, str]:
    return line.card.all_printings[0].sort_key, line.zone


def by_kind(line: Line) -> tuple[int, int, int]:
    card = line.card
    cost = (card.gp_yang or 0) + (card.gp_yin or 0) + (card.level or 0)
    return TYPE_ORDER.index(card.type), COLOR_ORDER.index(card.color), cost


@dataclass(frozen=True)
class Contents:
    lines: tuple[Line, ...] = ()

    @classmethod
    def of(cls, lines: Iterable[Line]) -> "Contents":
        """One line for each card in each zone, in order of number. It keeps the most used printing."""
        alike: dict[tuple[str, str], list[Line]] = defaultdict(list)
        for line in lines:
            if line.copies:
                alike[line.card.number, line.zone].append(line)
        merged = (
            max(each, key=lambda line: line.copies)._replace(copies=sum(line.copies for line in each))
            for each in alike.values()
        )
        return cls(tuple(sorted(merged, key=by_number)))

    def in_zone(self, zone: str) -> list[Line]:
        return [line for line in self.lines if line.zone == zone]

    def ladder(self) -> list[Line]:
        """The character deck, from level 1 up."""
        return sorted(self.in_zone(Zone.CHARACTERS), key=lambda line: line.card.level or 0)

    def laid_out(self) -> list[Line]:
        """The battle deck as it is shown: battle cards by colour, then support cards, then characters."""
        return sorted(self.in_zone(Zone.BATTLE), key=by_kind)

    def colors(self) -> dict[str, int]:
        """How many cards of each colour the battle deck holds, in the game's order of colours."""
        counts: Counter[str] = Counter()
        for line in self.in_zone(Zone.BATTLE):
            counts[line.card.color] += line.copies
        return {color: counts[color] for color in COLOR_GLYPHS if counts[color]}

    def main_color(self) -> str | None:
        counts = self.colors()
        return max(counts, key=counts.__getitem__, default=None)

    def title(self) -> Title | None:
        """The title that most of its cards are from."""
        counts: Counter[Title] = Counter()
        for line in self.without_maybe().lines:
            counts[line.card.title] += line.copies
        return counts.most_common(1)[0][0] if counts else None

    def without_maybe(self) -> "Contents":
        """The maybe list is its owner's scratch pad: it is neither played nor shown to others."""
        return Contents(tuple(line for line in self.lines if line.zone != Zone.MAYBE))

    def copies_needed(self) -> Counter[int]:
        """By card id, over the character deck and the battle deck."""
        needed: Counter[int] = Counter()
        for line in self.lines:
            if line.zone != Zone.MAYBE:
                needed[line.card.pk] += line.copies
        return needed

    def for_engine(self) -> engine_cards.Deck:
        return self._engine_deck(attrgetter("definition"))

    def verdict(self) -> Verdict:
        return validate(self.for_engine())

    def bare_verdict(self) -> Verdict:
        """For lists of decks: its messages name no card, which spares most of the work."""
        return validate(self._engine_deck(attrgetter("nameless_definition")))

    def _engine_deck(self, define: Callable[[Card], engine_cards.Card]) -> engine_cards.Deck:
        characters, battle = (
            engine_cards.merge_lines([(define(line.card), line.copies) for line in self.in_zone(zone)])
            for zone in (Zone.CHARACTERS, Zone.BATTLE)
        )
        return engine_cards.Deck(characters, battle)


def contents_of(deck: Deck, catalog: Catalog) -> Contents:
    return contents_of_each([deck], catalog)[deck.pk]


def contents_of_each(decks: Iterable[Deck], catalog: Catalog) -> dict[int, Contents]:
    """By deck id, in one query. Lines come in order of number."""
    lines: dict[int, list[Line]] = {deck.pk: [] for deck in decks}
    rows = DeckLine.objects.filter(deck__in=lines).values_list("deck", "zone", "card", "count", "printing")
    for deck_id, zone, card_id, count, printing_id in rows:
        lines[deck_id].append(Line(zone, catalog.cards[card_id], count, catalog.printings.get(printing_id)))
    return {pk: Contents(tuple(sorted(each, key=by_number))) for pk, each in lines.items()}
