"""How far each set has been entered, and what to do next."""

from functools import lru_cache
from typing import NamedTuple

from cards.catalog import Catalog
from cards.models import CardSet, Printing


class SetProgress(NamedTuple):
    set: CardSet
    printings: list[Printing]
    incomplete: list[Printing]
    unconfirmed: list[Printing]
    unscripted: list[Printing]
    unphotographed: list[Printing]

    @property
    def expected(self) -> int:
        return max(self.set.expected_count or 0, len(self.printings))

    @property
    def unlisted(self) -> int:
        return self.expected - len(self.printings)

    @property
    def playable(self) -> int:
        return len(self.printings) - len(self.incomplete)

    @property
    def next_to_fill(self) -> Printing | None:
        return next(iter(self.incomplete or self.unconfirmed or self.unscripted), None)

    @property
    def query(self) -> str:
        """Finds its cards."""
        title, name = (text.replace('"', "") for text in (self.set.title.name, self.set.name))
        return f'title:"{title}" set:"{name}"'


@lru_cache(maxsize=1)
def progress_by_set(catalog: Catalog) -> dict[int, SetProgress]:
    return {pk: progress_of(each, catalog.printings_by_set[pk]) for pk, each in catalog.sets.items()}


def progress_of(card_set: CardSet, printings: list[Printing]) -> SetProgress:
    return SetProgress(
        card_set,
        printings,
        incomplete=[each for each in printings if each.card.missing_fields],
        unconfirmed=[each for each in printings if not each.card.confirmed],
        unscripted=[each for each in printings if each.card.nameless_definition.is_unscripted],
        # Practice cards exist only as drawn faces.
        unphotographed=[each for each in printings if not (each.photo_id or card_set.title.is_practice)],
    )
