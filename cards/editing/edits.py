"""The changes that an editor makes by hand. Each is one step in the log."""

from collections.abc import Iterable
from typing import Any

from django.utils.translation import gettext as _

from accounts.models import User
from cards.catalog import Catalog
from cards.editing.draft import Draft, locked_catalog
from cards.errors import InputError
from cards.importing.card_table import CardTable, Entry
from cards.importing.places import Places
from cards.importing.planning import Planner
from cards.models import CardSet, Change, Printing
from cards.tables.reading import Row, Table
from cards.text import lookup_key


def planner_for(catalog: Catalog, rows: Iterable[dict[str, Any]]) -> Planner:
    """An edit is planned as a card table would be, in which a value may also be blank."""
    entries = {
        lookup_key(values["number"]): Entry(Row({}, line), values) for line, values in enumerate(rows, 1)
    }
    return Planner(catalog, CardTable(Table(), entries))


def home_of(card_set: CardSet | None) -> dict[str, str]:
    return {"title": card_set.title.name, "set": card_set.name} if card_set else {"set": ""}


def stored_printing(catalog: Catalog, pk: int) -> Printing:
    if pk not in catalog.printings:
        raise InputError(_("This card has been deleted in the meantime."))
    return catalog.printings[pk]


def require_free(catalog: Catalog, number: str, printing: Printing | None) -> None:
    if (holder := catalog.with_number(number)) and holder != printing:
        raise InputError(
            _("%(number)s is already the number of “%(card)s”.") % {"number": number, "card": holder.card}
        )


def save_card(author: User, printing_id: int | None, values: dict[str, Any]) -> int:
    """Adds a printing, or changes just the given values of one. Gives its id."""
    with locked_catalog() as catalog:
        stored = stored_printing(catalog, printing_id) if printing_id else None
        number = values.get("number") or str(stored)
        require_free(catalog, number, stored)
        planner = planner_for(catalog, [values | {"number": stored.number if stored else number}])
        draft = planner.plan()
        [printing] = planner.printings.values()
        draft.update(printing, number=number, number_key=lookup_key(number))
        name = draft.value(printing.card, "name") or draft.value(printing.card, "name_en")
        draft.commit(author, Change.Action.EDIT if stored else Change.Action.ADD, f"{number} {name}".strip())
    return printing.pk


def list_cards(author: User, card_set: CardSet | None, numbers: list[str]) -> int:
    """Adds a card for each number that has none yet, and says how many."""
    with locked_catalog() as catalog:
        new = [number for number in numbers if not catalog.with_number(number)]
        draft = planner_for(catalog, ({"number": number} | home_of(card_set) for number in new)).plan()
        draft.commit(author, Change.Action.ADD, " – ".join(dict.fromkeys((numbers[0], numbers[-1]))))
    return len(new)


def add_set(author: User, title: str, name: str, expected_count: int | None) -> CardSet:
    with locked_catalog() as catalog:
        places = Places(catalog, draft := Draft())
        card_set = places.card_set(places.title(title), name)
        if card_set is None or card_set.pk:
            raise InputError(_("This title already has a set of that name."))
        draft.update(card_set, expected_count=expected_count)
        draft.commit(author, Change.Action.ADD, name)
    return card_set


def delete_printing(author: User, printing_id: int) -> None:
    """A card goes with its last printing. Refused while a deck or a collection holds it."""
    with locked_catalog() as catalog:
        printing = stored_printing(catalog, printing_id)
        card = printing.card
        draft = Draft(deleted=[printing, card] if len(card.all_printings) == 1 else [printing])
        draft.commit(author, Change.Action.DELETE, f"{printing} {card.name or card.name_en}".strip())
