"""Writes to the catalog, gathered first so that they can be previewed, made at once, logged and undone."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, field
from typing import Any, TypeVar

from django.db import transaction
from django.db.models import ForeignObjectRel, Model
from django.utils.translation import gettext as _

from accounts.models import User
from cards.catalog import Catalog, catalog_at
from cards.errors import InputError
from cards.models import Card, CardSet, CatalogEntry, CatalogRevision, Change, Printing, RowChange, Title

PARENTS_FIRST: tuple[type[CatalogEntry], ...] = (Title, CardSet, Card, Printing)
BATCH = 500

Entry = TypeVar("Entry", bound=CatalogEntry)
Key = TypeVar("Key")


@contextmanager
def locked_catalog() -> Iterator[Catalog]:
    """The catalog, in a transaction during which nobody else changes it."""
    with transaction.atomic():
        revision, _created = CatalogRevision.objects.select_for_update().get_or_create(pk=1)
        yield catalog_at(revision.token)


@dataclass
class Draft:
    """Stored rows are never altered in place, so those of the shared catalog can be given."""

    added: list[CatalogEntry] = field(default_factory=list)
    updated: dict[CatalogEntry, dict[str, Any]] = field(default_factory=dict)
    deleted: list[CatalogEntry] = field(default_factory=list)

    def __bool__(self) -> bool:
        return bool(self.added or self.updated or self.deleted)

    def add(self, row: Entry) -> Entry:
        self.added.append(row)
        return row

    def update(self, row: CatalogEntry, **values: Any) -> None:
        for name, value in values.items():
            if row._state.adding:
                setattr(row, name, value)
            elif self.value(row, name) != value:
                self.updated.setdefault(row, {})[name] = value

    def delete(self, row: CatalogEntry) -> None:
        self.updated.pop(row, None)
        self.deleted.append(row)

    def value(self, row: CatalogEntry, name: str) -> Any:
        """What a field will hold."""
        changes = {} if row._state.adding else self.updated.get(row, {})
        return changes[name] if name in changes else getattr(row, name)

    def commit(self, author: User | None, action: Change.Action, subject: str) -> Change | None:
        """Writes and logs it. Call it within `locked_catalog`."""
        if not (rows := self.write()):
            return None
        card_count = len({row.card_id for row in rows} - {None})
        change = Change.objects.create(
            author=author, action=action, subject=subject[:250], card_count=card_count
        )
        for row in rows:
            row.change_id = change.pk
        RowChange.objects.bulk_create(rows, BATCH)
        return change

    def write(self) -> list[RowChange]:
        """Writes it, and gives what a log would hold."""
        if not self:
            return []
        self.require_harmless()
        log = [logged(row, filled_values(row), None) for row in self.deleted]
        for model in PARENTS_FIRST:
            added = [row for row in self.added if isinstance(row, model)]
            model._default_manager.bulk_create(added, BATCH)
            log += [logged(row, None, filled_values(row)) for row in added]
            log += self.write_updates(model)
        for model in reversed(PARENTS_FIRST):
            for ids in batches([row.pk for row in self.deleted if isinstance(row, model)]):
                model._default_manager.filter(pk__in=ids).delete()
        CatalogRevision.advance()
        return log

    def write_updates(self, model: type[CatalogEntry]) -> list[RowChange]:
        log, rows, columns = [], [], set[str]()
        for row, changes in self.updated.items():
            if isinstance(row, model):
                stored = row.stored_values()
                after = dict(as_column(model, name, value) for name, value in changes.items())
                rows.append(model(**(stored | after | {"id": row.pk})))
                log.append(logged(rows[-1], {name: stored[name] for name in after}, after))
                columns.update(after)
        if rows:
            # An upsert is many times quicker than `bulk_update`.
            model._default_manager.bulk_create(
                rows, BATCH, update_conflicts=True, update_fields=columns, unique_fields=[model._meta.pk.name]
            )
        return log

    def require_harmless(self) -> None:
        """No deck or collection may lose a card, or find that its printing has become another card."""
        moved_from = [
            row.card
            for row, changes in self.updated.items()
            if isinstance(row, Printing) and {"card", "card_id"} & set(changes)
        ]
        cards = [row for row in self.deleted if isinstance(row, Card)] + moved_from
        printings = [row for row in self.deleted if isinstance(row, Printing)]
        if numbers := sorted(
            {row.number for row in in_use(cards)} | {row.number for row in in_use(printings)}
        ):
            raise InputError(
                _("Nothing was changed, because decks or collections still hold %(numbers)s.")
                % {"numbers": ", ".join(numbers[:20]) + (", …" if len(numbers) > 20 else "")}
            )


def as_column(model: type[CatalogEntry], name: str, value: Any) -> tuple[str, Any]:
    column: str = getattr(model._meta.get_field(name), "attname", name)
    return column, value.pk if isinstance(value, Model) else value


def filled_values(row: CatalogEntry) -> dict[str, Any]:
    return {name: value for name, value in row.stored_values().items() if value not in (None, "", [])}


def logged(row: CatalogEntry, before: dict[str, Any] | None, after: dict[str, Any] | None) -> RowChange:
    card_id = row.pk if isinstance(row, Card) else getattr(row, "card_id", None)
    return RowChange(model=type(row).__name__, row_id=row.pk, card_id=card_id, before=before, after=after)


def batches(ids: list[Key], size: int = BATCH) -> Iterator[list[Key]]:
    return (ids[start : start + size] for start in range(0, len(ids), size))


def in_use(rows: Sequence[Entry]) -> list[Entry]:
    """Those of the rows, all of one model, that anything outside the catalog refers to."""
    used: set[int] = set()
    for relation in rows[0]._meta.get_fields(include_hidden=True) if rows else ():
        if isinstance(relation, ForeignObjectRel) and not issubclass(relation.field.model, CatalogEntry):
            name, referring = relation.field.name, relation.field.model._base_manager
            for ids in batches([row.pk for row in rows]):
                used.update(referring.filter(**{f"{name}__in": ids}).values_list(name, flat=True).distinct())
    return [row for row in rows if row.pk in used]
