"""The titles and sets that a table's rows name."""

import re

from msgspec.structs import asdict

from cards.catalog import Catalog
from cards.editing.draft import Draft
from cards.importing.manifest import PackedTitle
from cards.models import CardSet, Title
from cards.text import lookup_key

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

    def describe(self, titles: list[PackedTitle]) -> None:
        """As with cells, a blank erases nothing."""
        for packed in titles:
            title = self.title(packed.name)
            is_practice = title.is_practice if title.pk else packed.is_practice
            self.draft.update(title, name_ja=packed.name_ja or title.name_ja, is_practice=is_practice)
            for details in map(asdict, packed.sets):
                if card_set := self.card_set(title, details.pop("name")):
                    self.draft.update(card_set, **{name: value for name, value in details.items() if value})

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
