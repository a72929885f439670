"""The one way in which a collection is written, so that every change is checked and can be undone."""

from collections.abc import Collection, Iterable, Iterator
from contextlib import contextmanager
from typing import NamedTuple

import msgspec
from django.db import connection, transaction
from django.shortcuts import get_object_or_404
from django.utils.translation import gettext as _

from accounts.models import User
from cards.collection.models import MAX_NOTE, MAX_QUANTITY, Change, Condition, Holding
from cards.errors import InputError
from cards.models import Printing

CHANGES_KEPT = 100
IMPORTS_KEPT = 10
BATCH = 900
# `bulk_create` would spend most of a large import on making and checking model instances.
UPSERT = f"""
    INSERT INTO {Holding._meta.db_table} (owner_id, printing_id, foil, "condition", quantity, note)
    VALUES (%s, %s, %s, %s, %s, %s)
    ON CONFLICT (owner_id, printing_id, foil, "condition")
    DO UPDATE SET quantity = excluded.quantity, note = excluded.note
"""
WEAR = {condition: rank for rank, condition in enumerate(Condition.values)}


class Pile(NamedTuple):
    """Copies are counted together when they share all of these."""

    printing_id: int
    foil: bool = False
    condition: str = ""


class Stock(NamedTuple):
    quantity: int = 0
    note: str = ""


class Step(NamedTuple):
    pile: Pile
    before: Stock
    after: Stock

    @property
    def difference(self) -> int:
        return self.after.quantity - self.before.quantity


NOTHING = Stock()


class Draft:
    """A user's holdings, or those of some printings, to be changed in memory and then saved."""

    def __init__(self, user: User, printing_ids: Collection[int] | None = None) -> None:
        self.user = user
        holdings = Holding.objects.filter(owner=user)
        if printing_ids is not None:
            holdings = holdings.filter(printing__in=printing_ids)
        self.row_ids: dict[Pile, int] = {}
        self.stored: dict[Pile, Stock] = {}
        rows = holdings.values_list("pk", "printing", "foil", "condition", "quantity", "note")
        for pk, printing_id, foil, condition, quantity, note in rows:
            pile = Pile(printing_id, foil, condition)
            self.row_ids[pile], self.stored[pile] = pk, Stock(quantity, note)
        self.piles = dict(self.stored)

    def __getitem__(self, pile: Pile) -> Stock:
        return self.piles.get(pile, NOTHING)

    def __setitem__(self, pile: Pile, stock: Stock) -> None:
        if stock.quantity > MAX_QUANTITY:
            raise InputError(
                _("That would make more than %(limit)s copies of %(number)s.")
                % {"limit": MAX_QUANTITY, "number": Printing.objects.get(pk=pile.printing_id)}
            )
        if len(stock.note) > MAX_NOTE:
            raise InputError(_("A note may have at most %(limit)s characters.") % {"limit": MAX_NOTE})
        self.piles[pile] = stock if stock.quantity > 0 else NOTHING

    def add(self, pile: Pile, quantity: int, note: str = "") -> None:
        """A new note joins the old one."""
        held = self[pile]
        if not note or f"; {note}; " in f"; {held.note}; ":
            note = held.note
        elif held.note:
            note = f"{held.note}; {note}"
        self[pile] = Stock(held.quantity + quantity, note)

    def take(self, quantity: int, piles: Iterable[Pile]) -> None:
        """Gives up ordinary and worn copies before foils, and those with a note last."""

        def worth(pile: Pile) -> tuple[bool, bool, int, int]:
            wear = WEAR.get(pile.condition, len(WEAR))
            return bool(self[pile].note), pile.foil, -wear, pile.printing_id

        for pile in sorted(piles, key=worth):
            taken = min(quantity, self[pile].quantity)
            self.add(pile, -taken)
            quantity -= taken

    def clear(self) -> None:
        self.piles = dict.fromkeys(self.piles, NOTHING)

    def total(self) -> int:
        return sum(stock.quantity for stock in self.piles.values())

    def steps(self) -> list[Step]:
        steps = (Step(pile, self.stored.get(pile, NOTHING), stock) for pile, stock in self.piles.items())
        return [step for step in steps if step.before != step.after]

    def save(self, kind: Change.Kind, subject: str) -> Change | None:
        """Gives the logged change, or None if nothing differs."""
        steps = self.steps()
        if not steps:
            return None
        self.write(steps)
        added, removed = copies_moved(steps)
        change = Change.objects.create(
            owner=self.user,
            kind=kind,
            subject=subject[:300],
            added=added,
            removed=removed,
            steps=msgspec.msgpack.encode(steps),
        )
        alike = Change.objects.filter(owner=self.user, kind=kind)
        kept = IMPORTS_KEPT if kind == Change.Kind.IMPORT else CHANGES_KEPT
        alike.filter(pk__in=alike.order_by("-pk").values("pk")[kept:]).delete()
        return change

    def write(self, steps: list[Step]) -> None:
        emptied = [self.row_ids[step.pile] for step in steps if step.after == NOTHING]
        for start in range(0, len(emptied), BATCH):
            Holding.objects.filter(pk__in=emptied[start : start + BATCH]).delete()
        with connection.cursor() as cursor:
            owner = self.user.pk
            cursor.executemany(
                UPSERT, [(owner, *pile, *after) for pile, _was, after in steps if after.quantity]
            )


@contextmanager
def locked(user: User) -> Iterator[None]:
    """Changes to one user's collection take turns, so that none is lost."""
    with transaction.atomic():
        User.objects.select_for_update(no_key=True).values("pk").get(pk=user.pk)
        yield


@contextmanager
def editing(user: User, printing_ids: Collection[int] | None = None) -> Iterator[Draft]:
    with locked(user):
        yield Draft(user, printing_ids)


def copies_moved(steps: Iterable[Step]) -> tuple[int, int]:
    """How many are added, and how many removed."""
    differences = [step.difference for step in steps]
    return sum(each for each in differences if each > 0), -sum(each for each in differences if each < 0)


def undo(user: User, change_id: int) -> Change:
    """Takes back one change and leaves later ones standing."""
    with locked(user):
        change = get_object_or_404(Change, owner=user, pk=change_id)
        steps = msgspec.msgpack.decode(change.steps, type=list[Step])
        still_catalogued = set(Printing.objects.values_list("pk", flat=True))
        draft = Draft(user, {step.pile.printing_id for step in steps} if len(steps) <= BATCH else None)
        for step in steps:
            if step.pile.printing_id in still_catalogued:
                held = draft[step.pile]
                note = step.before.note if held.note == step.after.note else held.note
                draft[step.pile] = Stock(held.quantity - step.difference, note)
        draft.write(draft.steps())
        change.delete()
    return change
