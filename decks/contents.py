"""What a deck holds, whether it is stored, pasted or read from a file."""

from collections import Counter, defaultdict
from collections.abc import Iterable
from dataclasses import dataclass
from typing import NamedTuple

from cards.catalog import Catalog
from cards.models import Card, Printing, Title
from cards.vocabulary import COLOR_GLYPHS
from decks.models import Deck, DeckLine, Zone
from engine.unlimited import cards as engine_cards
from engine.unlimited.construction import Verdict, validate


class Line(NamedTuple):
    zone: str
    card: Card
    copies: int
    chosen_printing: Printing | None = None

    @property
    def printing(self) -> Printing:
        return self.chosen_printing or self.card.all_printings[0]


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
        return cls(
            tuple(
                max(each, key=lambda line: line.copies)._replace(copies=sum(line.copies for line in each))
                for _, each in sorted(alike.items())
            )
        )

    def in_zone(self, zone: str) -> list[Line]:
        return [line for line in self.lines if line.zone == zone]

    def ladder(self) -> list[Line]:
        """The character deck, from level 1 up."""
        return sorted(self.in_zone(Zone.CHARACTERS), key=lambda line: line.card.level or 0)

    def colors(self) -> dict[str, int]:
        """How many cards of each colour the battle deck holds, in the game's order of colours."""
        counts: Counter[str] = Counter()
        for line in self.in_zone(Zone.BATTLE):
            counts[line.card.color] += line.copies
        return {color: counts[color] for color in COLOR_GLYPHS if counts[color]}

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
        characters, battle = (
            engine_cards.merge_lines((line.card.definition, line.copies) for line in self.in_zone(zone))
            for zone in (Zone.CHARACTERS, Zone.BATTLE)
        )
        return engine_cards.Deck(characters, battle)

    def verdict(self) -> Verdict:
        return validate(self.for_engine())


def contents_of(deck: Deck, catalog: Catalog) -> Contents:
    return contents_of_each([deck], catalog)[deck.pk]


def contents_of_each(decks: Iterable[Deck], catalog: Catalog) -> dict[int, Contents]:
    """By deck id, in one query. Lines come in order of number."""
    lines: dict[int, list[Line]] = {deck.pk: [] for deck in decks}
    rows = DeckLine.objects.filter(deck__in=lines).values_list("deck", "zone", "card", "count", "printing")
    for deck_id, zone, card_id, count, printing_id in rows:
        lines[deck_id].append(Line(zone, catalog.cards[card_id], count, catalog.printings.get(printing_id)))
    return {
        pk: Contents(tuple(sorted(each, key=lambda line: line.card.number))) for pk, each in lines.items()
    }
