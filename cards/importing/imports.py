"""Importing a card table or a pack, all or nothing, and previewing that."""

from typing import NamedTuple

from django.utils.translation import gettext as _

from accounts.models import User
from cards.catalog import Catalog
from cards.editing.draft import Draft, locked_catalog
from cards.importing.card_table import CardTable, read_card_table
from cards.importing.planning import Planner
from cards.models import CardSet, Change, Printing, Title


class Outcome(NamedTuple):
    """What an import does, row by row."""

    draft: Draft
    added: list[Printing]
    changed: list[Printing]
    unchanged: int
    ignored_headings: list[str]

    @property
    def new_places(self) -> list[Title | CardSet]:
        return [row for row in self.draft.added if isinstance(row, Title | CardSet)]

    def __str__(self) -> str:
        counts = {"added": len(self.added), "changed": len(self.changed), "unchanged": self.unchanged}
        return _("Cards added: %(added)s. Changed: %(changed)s. Unchanged: %(unchanged)s.") % counts


def preview(catalog: Catalog, table: CardTable) -> Outcome:
    planner = Planner(catalog, table)
    draft = planner.plan()
    draft.require_harmless()
    added = [each for each in planner.printings.values() if each._state.adding]
    stored = [each for each in planner.printings.values() if not each._state.adding]
    changed = [each for each in stored if each in draft.updated or each.card in draft.updated]
    return Outcome(draft, added, changed, len(stored) - len(changed), table.source.ignored)


def import_table(table: CardTable, author: User | None = None, name: str = "") -> Outcome:
    with locked_catalog() as catalog:
        outcome = preview(catalog, table)
        outcome.draft.commit(author, Change.Action.IMPORT, name)
    return outcome


def import_cards(data: bytes, author: User | None = None, name: str = "") -> Outcome:
    return import_table(read_card_table(data), author, name)


def place_in_set(table: CardTable, card_set: CardSet, catalog: Catalog) -> None:
    """Gives this set, and its title, to the new cards whose rows do not say where they belong."""
    for key, entry in table.entries.items():
        if key not in catalog.printings_by_number and "title" not in entry.values:
            entry.values.setdefault("set", card_set.name)
            if "same_as" not in entry.values:
                entry.values["title"] = card_set.title.name
