"""Importing a card table, all or nothing."""

from typing import NamedTuple

from django.utils.translation import gettext as _

from accounts.models import User
from cards.editing.draft import Draft, locked_catalog
from cards.importing.card_table import read_card_table
from cards.importing.planning import Planner
from cards.models import Change, Printing


class Outcome(NamedTuple):
    """What an import does, row by row."""

    draft: Draft
    added: list[Printing]
    changed: list[Printing]
    unchanged: int
    ignored_headings: list[str]

    @classmethod
    def of(cls, planner: Planner) -> "Outcome":
        draft = planner.plan()
        added = [each for each in planner.printings.values() if each._state.adding]
        stored = [each for each in planner.printings.values() if not each._state.adding]
        changed = [each for each in stored if each in draft.updated or each.card in draft.updated]
        return cls(draft, added, changed, len(stored) - len(changed), planner.source.ignored)

    def __str__(self) -> str:
        counts = {"added": len(self.added), "changed": len(self.changed), "unchanged": self.unchanged}
        return _("Cards added: %(added)s. Changed: %(changed)s. Unchanged: %(unchanged)s.") % counts


def import_cards(data: bytes, author: User | None = None, name: str = "") -> Outcome:
    table = read_card_table(data)
    with locked_catalog() as catalog:
        outcome = Outcome.of(Planner(catalog, table))
        outcome.draft.commit(author, Change.Action.IMPORT, name)
    return outcome
