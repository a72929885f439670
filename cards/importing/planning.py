"""Works out what a card table would change. Nothing is written here."""

from collections import defaultdict
from typing import Any

from django.utils.translation import gettext as _

from cards.catalog import Catalog
from cards.editing.draft import Draft
from cards.importing.card_table import CardTable, Entry
from cards.importing.columns import CARD_COLUMNS
from cards.importing.places import Places
from cards.models import Card, Printing, Title
from cards.text import lookup_key
from engine.unlimited.cards import DEFAULT_TITLE


class Planner:
    def __init__(self, catalog: Catalog, table: CardTable) -> None:
        self.stored = catalog.printings_by_number
        self.source, self.entries = table.source, table.entries
        self.draft = Draft()
        self.places = Places(catalog, self.draft)
        self.places.describe(table.titles)
        self.originals: dict[str, str] = {}
        self.printings: dict[str, Printing] = {}
        """The printing that each row is about."""

    def plan(self) -> Draft:
        """Raises every problem of the table at once."""
        by_card = defaultdict(list)
        for key in self.entries:
            if original := self.original_of(key):
                by_card[original].append(key)
        for original, keys in by_card.items():
            self.plan_card(original, sorted(keys, key=lambda key: key != original))
        self.delete_emptied_cards()
        self.keep_sets_within_titles()
        self.check_leading_zeros()
        self.source.raise_problems()
        return self.draft

    def original_of(self, start: str) -> str | None:
        """The number of the first printing of the card that a row is about, following `same_as`."""
        key, path = start, set[str]()
        while key not in self.originals and (following := self.same_as(key)) != key:
            if key in path:
                self.bad_reference(start, _("These rows point at one another in a circle."))
                return None
            if following not in self.entries and following not in self.stored:
                cause = _("No card has the number %(number)s.")
                self.bad_reference(start, cause % {"number": self.entries[key].values["same_as"]})
                return None
            path.add(key)
            key = following
        original = self.originals.get(key, key)
        self.originals |= dict.fromkeys(path, original)
        return original

    def same_as(self, key: str) -> str:
        stored = self.stored.get(key)
        if key in self.entries and (number := self.entries[key].values.get("same_as")):
            target = self.stored.get(lookup_key(number))
            if not (stored and target and stored.card == target.card):
                return lookup_key(number)
            if stored == stored.card.all_printings[0]:
                return key
        return stored.card.all_printings[0].number_key if stored else key

    def bad_reference(self, key: str, cause: str) -> None:
        self.source.complain(self.entries[key].row, cause, "same_as")

    def plan_card(self, original: str, keys: list[str]) -> None:
        values = self.agreed_values([self.entries[key] for key in keys])
        if original in self.stored:
            card = self.stored[original].card
            printings = card.all_printings
            self.draft.update(card, **values)
        else:
            values["title"] = values.get("title") or self.places.title(DEFAULT_TITLE)
            card, printings = self.draft.add(Card(**values)), []
        title = self.draft.value(card, "title")
        position = max((each.position + 1 for each in printings), default=0)
        for offset, key in enumerate(keys):
            self.plan_printing(key, card, title, position + offset)

    def agreed_values(self, entries: list[Entry]) -> dict[str, Any]:
        values: dict[str, Any] = {}
        for entry in entries:
            for name in CARD_COLUMNS:
                if name in entry.values:
                    value = self.places.title(entry.values[name]) if name == "title" else entry.values[name]
                    if values.setdefault(name, value) != value:
                        other = next(each for each in entries if name in each.values)
                        cause = _("Another printing of this card says otherwise (%(place)s).")
                        self.source.complain(entry.row, cause % {"place": other.row.place}, name)
        return values

    def plan_printing(self, key: str, card: Card, title: Title, position: int) -> None:
        said = self.entries[key].values
        values: dict[str, Any] = {name: said[name] for name in ("rarity", "photo_id") if name in said}
        if "set" in said:
            values["set"] = self.places.card_set(title, said["set"])
        if printing := self.stored.get(key):
            if printing.card != card:
                values.update(card=card, position=position)
            self.draft.update(printing, **values)
        else:
            printing = Printing(card=card, number=said["number"], number_key=key, position=position, **values)
            self.draft.add(printing)
        self.printings[key] = printing

    def delete_emptied_cards(self) -> None:
        """A card that turns out to be a reprint of another goes, and all its printings move there."""
        for key in self.printings.keys() & self.stored.keys():
            printing = self.stored[key]
            old, new = printing.card, self.draft.value(printing, "card")
            if new != old and printing == old.all_printings[0]:
                for other in old.all_printings:
                    if self.draft.value(other, "card") == old:
                        self.draft.update(
                            other, card=new, position=self.draft.value(printing, "position") + 1
                        )
                self.draft.delete(old)

    def keep_sets_within_titles(self) -> None:
        """Printings follow their card to another title, into a set of the same name."""
        planned = self.draft.value
        for row, changes in list(self.draft.updated.items()):
            if changes.keys() & {"title", "card"}:
                for printing in row.all_printings if isinstance(row, Card) else [row]:
                    title, card_set = planned(planned(printing, "card"), "title"), planned(printing, "set")
                    if card_set and card_set.title != title:
                        self.draft.update(printing, set=self.places.card_set(title, card_set.name))

    def check_leading_zeros(self) -> None:
        """A spreadsheet opens 007 as 7, which would quietly become a second card."""
        padded = {
            key.lstrip("0"): each for key, each in self.stored.items() if key[0] == "0" and key.isdigit()
        }
        for key in (padded.keys() & self.entries.keys()) - self.stored.keys():
            cause = _(
                "A spreadsheet seems to have dropped the zeros of %(number)s. Format the column as text."
            )
            self.source.complain(self.entries[key].row, cause % {"number": padded[key]}, "number")
