"""Takes a logged change back. That is a change too, so it can be taken back in turn."""

from typing import Any

from django.db import IntegrityError
from django.utils.translation import gettext as _

from accounts.models import User
from cards.editing.draft import PARENTS_FIRST, Draft, filled_values, locked_catalog
from cards.errors import InputError
from cards.models import Card, CardSet, CatalogEntry, Change, Printing, RowChange, Title

MODELS = {model.__name__: model for model in PARENTS_FIRST}


def undo(author: User, change_id: int) -> None:
    """All or nothing. It is refused if that would lose a later edit, or harm a deck or a collection."""
    try:
        with locked_catalog():
            change = Change.objects.get(pk=change_id)
            if change.undone:
                raise InputError(_("This change has already been undone."))
            Reversal(list(change.rows.all())).draft.commit(author, Change.Action.UNDO, change.subject)
            Change.objects.filter(pk=change.pk).update(undone=True)
    except IntegrityError as error:
        raise InputError(
            _("This cannot be undone: a number, name or set that it needs has since been taken or deleted.")
        ) from error


class Reversal:
    def __init__(self, rows: list[RowChange]) -> None:
        self.draft = Draft()
        stored = {
            name: model._default_manager.in_bulk([row.row_id for row in rows if row.model == name])
            for name, model in MODELS.items()
        }
        for row in rows:
            self.reverse(row, stored[row.model].get(row.row_id))
        self.spare_parents()

    def reverse(self, row: RowChange, now: CatalogEntry | None) -> None:
        before, after = self.values(row.before), self.values(row.after)
        if row.after is None:
            self.draft.add(MODELS[row.model](**(before | {"id": row.row_id})))
        elif now is None:
            if row.before is not None:
                raise InputError(_("This cannot be undone, because a card in it has since been deleted."))
        elif row.before is None:
            if filled_values(now) != after:
                raise edited_since(now)
            self.draft.delete(now)
        else:
            if any(getattr(now, name) not in (after[name], before[name]) for name in after):
                raise edited_since(now)
            self.draft.update(now, **before)

    def values(self, logged: dict[str, Any] | None) -> dict[str, Any]:
        values = dict(logged or {})
        if "released" in values:
            values["released"] = CardSet._meta.get_field("released").to_python(values["released"])
        return values

    def spare_parents(self) -> None:
        """A title or set that has been given other cards since is kept. Such a card stops the undo."""
        for parent, child, column in (
            (Card, Printing, "card_id"),
            (CardSet, Printing, "set_id"),
            (Title, Card, "title_id"),
            (Title, CardSet, "title_id"),
        ):
            if any(isinstance(row, parent) for row in self.draft.deleted):
                needed = self.referred_to(child, column)
                kept = {row for row in self.draft.deleted if isinstance(row, parent) and row.pk in needed}
                if kept and parent is Card:
                    raise edited_since(kept.pop())
                self.draft.deleted = [row for row in self.draft.deleted if row not in kept]

    def referred_to(self, child: type[CatalogEntry], column: str) -> set[int]:
        leaving = {row.pk for row in self.draft.deleted if isinstance(row, child)}
        leaving |= {
            row.pk for row, new in self.draft.updated.items() if isinstance(row, child) and column in new
        }
        return {
            parent for pk, parent in child._default_manager.values_list("pk", column) if pk not in leaving
        }


def edited_since(row: CatalogEntry) -> InputError:
    return InputError(
        _("“%(name)s” has been changed again since. Undo the later change first.") % {"name": row}
    )
