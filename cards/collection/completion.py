"""How much of each set a user owns."""

from collections import defaultdict
from collections.abc import Mapping
from typing import NamedTuple

from accounts.models import User
from cards.catalog import Catalog
from cards.collection.models import PLAYSET
from cards.collection.owned import owned_by_card, owned_printings
from cards.models import CardSet, Printing


class Tally(NamedTuple):
    """Completion counts printings. A playset counts a card, whichever printings make it up."""

    owned: int
    printings: int
    playsets: int
    cards: int
    copies: int


class SetProgress(NamedTuple):
    card_set: CardSet | None
    whole: Tally
    by_rarity: dict[str, Tally]
    uncatalogued: int
    """Cards that the set is known to have, but which nobody has entered. They count as missing."""


class Progress(NamedTuple):
    copies: int
    cards: int
    playsets: int
    sets: list[SetProgress]


def uncatalogued(catalog: Catalog, card_set: CardSet | None) -> int:
    if not card_set or not card_set.expected_count:
        return 0
    return max(0, card_set.expected_count - len(catalog.printings_by_set[card_set.pk]))


def progress_of(user: User, catalog: Catalog) -> Progress:
    by_printing = owned_printings(user)
    by_card = owned_by_card(catalog, by_printing)
    playsets = {card_id for card_id, copies in by_card.items() if copies >= PLAYSET}

    sets = []
    for set_id, printings in catalog.printings_by_set.items():
        card_set = catalog.sets.get(set_id)
        if card_set or printings:
            rarities = defaultdict(list)
            for printing in printings:
                rarities[printing.rarity].append(printing)
            commonest_first = sorted(rarities.items(), key=lambda item: (-len(item[1]), item[0]))
            by_rarity = {rarity: tally(each, by_printing, playsets) for rarity, each in commonest_first}
            unknown = uncatalogued(catalog, card_set)
            sets.append(
                SetProgress(card_set, tally(printings, by_printing, playsets, unknown), by_rarity, unknown)
            )
    return Progress(by_card.total(), len(by_card), len(playsets), sets)


def tally(printings: list[Printing], owned: Mapping[int, int], playsets: set[int], unknown: int = 0) -> Tally:
    counts = [owned[printing.id] for printing in printings if printing.id in owned]
    cards = {printing.card_id for printing in printings}
    return Tally(
        len(counts), len(printings) + unknown, len(cards & playsets), len(cards) + unknown, sum(counts)
    )
