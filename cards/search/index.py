"""The catalog's cards grouped by each thing that can be asked of them. A group is built on first use."""

from collections import defaultdict
from collections.abc import Callable, Iterable
from functools import cached_property, lru_cache
from typing import Any

from django.utils.translation import get_language

from cards.catalog import Catalog
from cards.models import Card
from cards.text import lookup_key, normalise

Ids = frozenset[int]
Groups = dict[Any, Ids]


def total_gp(card: Card) -> int | None:
    return None if card.gp_yang is None or card.gp_yin is None else card.gp_yang + card.gp_yin


def states(card: Card) -> list[str]:
    holds = {
        "incomplete": card.missing_fields,
        "playable": not card.missing_fields,
        "unscripted": card.nameless_definition.is_unscripted,
        "scripted": card.effect,
        "confirmed": card.confirmed,
        "unconfirmed": not card.confirmed,
        "reprinted": len(card.all_printings) > 1,
        "photographed": any(printing.photo_id for printing in card.all_printings),
        "practice": card.title.is_practice,
    }
    return [state for state, is_so in holds.items() if is_so]


# Any other group is by the card's field of that name.
DERIVED: dict[str, Callable[[Card], Iterable[object]]] = {
    "gp": lambda card: [total_gp(card)],
    "icons": lambda card: card.icons or [""],
    "set": lambda card: [printing.set_id for printing in card.all_printings],
    "rarity": lambda card: [printing.rarity for printing in card.all_printings],
    "number": lambda card: [printing.number_key for printing in card.all_printings],
    "state": states,
}


class Index:
    def __init__(self, catalog: Catalog) -> None:
        self.catalog = catalog
        self.everything = Ids(catalog.cards)
        self.built: dict[str, Groups] = {}
        self.names_by_language: dict[str | None, dict[int, str]] = {}

    def groups(self, name: str) -> Groups:
        if name not in self.built:
            values_of = DERIVED.get(name, lambda card: [getattr(card, name)])
            found = defaultdict(list)
            for pk, card in self.catalog.cards.items():
                for value in values_of(card):
                    found[value].append(pk)
            self.built[name] = {value: Ids(ids) for value, ids in found.items()}
        return self.built[name]

    def having(self, name: str, values: Iterable[object]) -> Ids:
        groups = self.groups(name)
        return Ids().union(*(groups.get(value, ()) for value in values))

    def naming(self, phrase: str) -> Ids:
        return containing(phrase, self.names)

    def saying(self, phrase: str) -> Ids:
        return containing(phrase, self.texts)

    def sort_names(self) -> dict[int, str]:
        """In the reader's language."""
        if (language := get_language()) not in self.names_by_language:
            named = (card for card in self.catalog.cards.values() if card.name or card.name_en)
            self.names_by_language[language] = {card.id: normalise(str(card)) for card in named}
        return self.names_by_language[language]

    @cached_property
    def names(self) -> dict[int, str]:
        return {pk: card.searched_names for pk, card in self.catalog.cards.items()}

    @cached_property
    def texts(self) -> dict[int, str]:
        return {pk: card.searched_text for pk, card in self.catalog.cards.items()}

    @cached_property
    def words(self) -> list[str]:
        """What a misspelt word might have been."""
        return sorted({word.strip(',:!?"()') for names in self.names.values() for word in names.split()})


def containing(phrase: str, texts: dict[int, str]) -> Ids:
    wanted = phrase if phrase.isascii() else lookup_key(phrase)
    return Ids([pk for pk, text in texts.items() if wanted in text])


@lru_cache(maxsize=1)
def index_of(catalog: Catalog) -> Index:
    return Index(catalog)
