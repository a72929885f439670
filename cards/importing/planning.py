"""Works out what a card table would change. Nothing is written here."""

import re
from collections import defaultdict
from typing import Any

from django.utils.translation import gettext as _

from cards.catalog import Catalog
from cards.editing.draft import Draft
from cards.importing.card_table import CardTable, Entry
from cards.importing.columns import CARD_COLUMNS
from cards.models import Card, CardSet, Printing, Title
from cards.text import lookup_key
from engine.unlimited.cards import DEFAULT_TITLE

VOLUME = re.compile(r"(?:vol(?:ume)?\.?|第)?0*([0-9]+)弾?")


def set_key(name: str) -> str:
    """`Vol. 1` is also written `1`, `vol1` and `第1弾`."""
    key = lookup_key(name)
    return volume[1] if (volume := VOLUME.fullmatch(key)) else key


class Places:
    """Finds titles and sets by either of their names, and drafts those that are new."""

    def __init__(self, catalog: Catalog, draft: Draft) -> None:
        self.draft = draft
        self.titles: dict[str, Title] = {}
        self.sets: dict[tuple[str, str], CardSet] = {}
        for name in ("name_ja", "name"):
            self.titles |= {lookup_key(getattr(each, name)): each for each in catalog.titles.values()}
            for spelling in (set_key, str):
                self.sets |= {
                    (each.title.name, spelling(getattr(each, name))): each for each in catalog.sets.values()
                }

    def title(self, name: str) -> Title:
        if (key := lookup_key(name)) not in self.titles:
            self.titles[key] = self.draft.add(Title(name=name))
        return self.titles[key]

    def card_set(self, title: Title, name: str) -> CardSet | None:
        if not name:
            return None
        if exact := self.sets.get((title.name, name)):
            return exact
        if (key := (title.name, set_key(name))) not in self.sets:
            self.sets[key] = self.draft.add(CardSet(title=title, name=name))
        return self.sets[key]


class Planner:
    def __init__(self, catalog: Catalog, table: CardTable, draft: Draft | None = None) -> None:
        self.stored = catalog.printings_by_number
        self.source, self.entries = table.source, table.entries
        self.draft = Draft() if draft is None else draft
        self.places = Places(catalog, self.draft)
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
        self.source.raise_problems()
        return self.draft

    def original_of(self, start: str) -> str | None:
        """The number of the first printing of the card that a row is about, following `same_as`."""
        key, path = start, set[str]()
        while key not in self.originals and (following := self.same_as(key)) != key:
            if key in path:
                return self.bad_reference(start, _("These rows point at one another in a circle."))
            if following not in self.entries and following not in self.stored:
                cause = _("No card has the number %(number)s.")
                return self.bad_reference(start, cause % {"number": self.entries[key].values["same_as"]})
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
        # A set belongs to one title, so printings follow their card to a set of the same name.
        for printing in {*printings, *(self.stored[key] for key in keys if key in self.stored)}:
            if (card_set := self.draft.value(printing, "set")) and card_set.title != title:
                self.draft.update(printing, set=self.places.card_set(title, card_set.name))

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
        values = {name: said[name] for name in ("rarity", "photo_id") if name in said}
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
