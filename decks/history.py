"""A deck's past: its versions, and how two of them differ."""

from collections.abc import Iterable
from dataclasses import dataclass
from datetime import datetime, timedelta
from typing import NamedTuple

from django.utils.translation import gettext as _

from cards.catalog import Catalog
from cards.errors import InputError
from decks.contents import Contents, Line, by_number
from decks.editing import editing
from decks.lifecycle import tidy_name
from decks.models import Cause, Deck, DeckEdit, Zone
from decks.slots import Slots, contents_in, stored_slots

ONE_SITTING = timedelta(minutes=2)


class Difference(NamedTuple):
    line: Line
    """As it is afterwards, or as it was if it has gone."""
    before: int
    after: int

    @property
    def by(self) -> int:
        return self.after - self.before


@dataclass
class Entry:
    """An edit, or a quick run of them on the same thing, such as three clicks on one card."""

    revision: int
    cause: Cause
    made: datetime
    before: Slots
    after: Slots

    def differences(self, catalog: Catalog) -> list[Difference]:
        return differences(contents_in(self.before, catalog), contents_in(self.after, catalog))


def differences(old: Contents, new: Contents) -> list[Difference]:
    """Lines whose count or printing differs, zone by zone."""
    before, after = ({(line.zone, line.card.pk): line for line in each.lines} for each in (old, new))
    found = [
        Difference(line, before[key].copies if key in before else 0, line.copies if key in after else 0)
        for key, line in (before | after).items()
        if before.get(key) != after.get(key)
    ]
    return sorted(found, key=lambda each: (Zone.values.index(each.line.zone), by_number(each.line)))


def entries_in(newest_first: Iterable[DeckEdit], named: Iterable[int]) -> list[Entry]:
    entries: list[Entry] = []
    for edit in newest_first:
        later = entries[-1] if entries else None
        if (
            later
            and edit.revision not in named
            and edit.cause == later.cause == Cause.EDIT
            and edit.after.keys() == later.after.keys()
            and edit.before != later.after
            and later.made - edit.made < ONE_SITTING
        ):
            later.before = edit.before
        elif edit.after or edit.revision in named:
            entries.append(Entry(edit.revision, Cause(edit.cause), edit.made, edit.before, edit.after))
    return entries


def contents_at(deck: Deck, revision: int, catalog: Catalog) -> Contents:
    """Today's deck, with the later edits taken back."""
    require_version(deck, revision)
    slots = stored_slots(deck)
    for before in (
        deck.edits.filter(revision__gt=revision).order_by("-revision").values_list("before", flat=True)
    ):
        slots |= before
    return contents_in(slots, catalog)


def restore_version(deck: Deck, revision: int, catalog: Catalog) -> None:
    """Brings back its cards as a new edit, so nothing since is lost. The name, notes and tags stay."""
    with editing(deck) as editor:
        editor.commit(
            editor.replaced_by(contents_at(deck, revision, catalog), keep_maybe=False), Cause.RESTORE
        )


def name_version(deck: Deck, revision: int, name: str) -> None:
    """A blank name takes the version's name away."""
    require_version(deck, revision)
    if name.strip():
        deck.versions.update_or_create(revision=revision, defaults={"name": tidy_name(name)})
    else:
        deck.versions.filter(revision=revision).delete()


def require_version(deck: Deck, revision: int) -> None:
    if revision > deck.revision:
        raise InputError(_("This deck has no version %(number)s.") % {"number": revision})
