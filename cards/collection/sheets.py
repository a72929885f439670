"""A collection as a table, in and out."""

from collections.abc import Iterator
from contextlib import nullcontext
from functools import cache, partial
from typing import NamedTuple

from django.http import HttpResponse
from django.utils.translation import gettext as _

from accounts.models import User
from cards.catalog import Catalog
from cards.collection.ledger import Draft, Pile, Step, copies_moved, locked
from cards.collection.models import MAX_QUANTITY, Change, Condition
from cards.collection.naming import listed_printing
from cards.errors import InputError
from cards.tables.cells import (
    by_spelling,
    is_blank,
    is_total,
    not_one_of,
    whole_number,
    word_key,
    yes_or_no,
)
from cards.tables.reading import Row, Table, read_table
from cards.tables.writing import Cell, table_download

HEADINGS = ("number", "name", "set", "rarity", "quantity", "foil", "condition", "note")
TEXT_COLUMNS = ("number", "name", "set", "note")
COLUMNS = {
    "number": ["card number", "collector number", "card no", "カード番号", "番号", "型番", "カードNo"],
    "name": ["card name", "card", "カード名", "名前"],
    "set": ["edition", "set name", "expansion", "セット", "弾", "収録弾"],
    "rarity": ["レアリティ"],
    "quantity": ["count", "qty", "copies", "amount", "owned", "have", "枚数", "数量", "所持数", "所持枚数"],
    "foil": ["finish", "is foil", "ホイル", "フォイル", "キラ"],
    "condition": ["状態", "コンディション"],
    "note": ["notes", "comment", "comments", "memo", "メモ", "備考"],
}
FINISHES = by_spelling(
    {
        "yes": ["foil", "etched", "holo", "ホイル", "フォイル", "キラ"],
        "no": ["normal", "non-foil", "regular", "ノーマル", "通常"],
    }
)
CONDITIONS = by_spelling(
    {
        Condition.NEAR_MINT: ["NM", "mint", "M", "美品", "新品同様"],
        Condition.LIGHTLY_PLAYED: [
            *("LP", "SP", "EX", "slightly played", "light played", "excellent"),
            *("good", "good (lightly played)", "良品", "やや傷あり"),
        ],
        Condition.MODERATELY_PLAYED: ["MP", "played", "並品", "傷あり"],
        Condition.HEAVILY_PLAYED: ["HP", "傷多め"],
        Condition.DAMAGED: ["D", "DMG", "poor", "破損"],
    }
)


def table_rows(user: User, catalog: Catalog) -> Iterator[list[Cell]]:
    piles = Draft(user).piles
    for pile in sorted(piles, key=lambda pile: (catalog.printings[pile.printing_id].sort_key, pile)):
        printing, (quantity, note) = catalog.printings[pile.printing_id], piles[pile]
        name, set_name = (
            printing.card.name or printing.card.name_en,
            printing.set.name if printing.set else "",
        )
        finish = "foil" if pile.foil else ""
        yield [printing.number, name, set_name, printing.rarity, quantity, finish, pile.condition, note]


def collection_download(user: User, catalog: Catalog, kind: str) -> HttpResponse:
    return table_download("collection", kind, HEADINGS, table_rows(user, catalog), TEXT_COLUMNS)


def quantity_in(text: str) -> int:
    return 0 if is_blank(text) else whole_number(text.removesuffix("枚"), 0, MAX_QUANTITY)


def is_foil(text: str) -> bool:
    return not is_blank(text) and yes_or_no(FINISHES.get(word_key(text), text))


def condition_in(text: str) -> str:
    if is_blank(text):
        return ""
    if condition := CONDITIONS.get(word_key(text)):
        return str(condition)
    raise not_one_of(text, ["NM", "LP", "MP", "HP", "DMG"])


class Sheet(NamedTuple):
    table: Table
    counted: list[tuple[Row, Pile, int]]


def read_sheet(catalog: Catalog, data: bytes) -> Sheet:
    """The slow half of an import. Call it outside any transaction: SQLite has one writer at a time."""
    table = read_table(data, COLUMNS, identified_by=("number", "name"))
    # Without a count each row is one copy, unless the count may be hiding under an unknown heading.
    if "quantity" not in table.headings and table.ignored:
        raise InputError(
            _("No column is headed “quantity”. If it is one of %(headings)s, rename it; otherwise add it.")
            % {"headings": ", ".join(table.ignored)}
        )
    return Sheet(table, list(counted_rows(table, catalog)))


def counted_rows(table: Table, catalog: Catalog) -> Iterator[tuple[Row, Pile, int]]:
    """The rows that count any copies. Faults are noted on the table."""
    # A large collection repeats the same few texts thousands of times.
    printing_of = cache(partial(listed_printing, catalog))
    quantity_of, foil_of, condition_of = cache(quantity_in), cache(is_foil), cache(condition_in)
    for row in table.rows:
        quantity = table.parse(row, "quantity", quantity_of) if "quantity" in table.headings else 1
        foil, condition = table.parse(row, "foil", foil_of), table.parse(row, "condition", condition_of)
        if not quantity:
            continue
        number, name = row.cells.get("number", ""), row.cells.get("name", "")
        try:
            printing = printing_of(number, name, row.cells.get("set", ""))
        except InputError as error:
            if not is_total(number or name):
                table.complain(row, str(error))
        else:
            yield row, Pile(printing.pk, bool(foil), condition or ""), quantity


class Outcome(NamedTuple):
    steps: list[Step]
    total: int
    uncounted_rows: int
    ignored_headings: list[str]
    change: Change | None

    def summary(self) -> dict[str, object]:
        added, removed = copies_moved(self.steps)
        return {
            "added": added,
            "removed": removed,
            "total": self.total,
            "uncounted_rows": self.uncounted_rows,
            "ignored_headings": self.ignored_headings,
            "change": self.change and self.change.pk,
        }


def import_collection(user: User, catalog: Catalog, data: bytes, name: str, **options: bool) -> Outcome:
    return import_sheet(user, read_sheet(catalog, data), name, **options)


def import_sheet(
    user: User, sheet: Sheet, name: str, *, replace: bool = False, preview: bool = False
) -> Outcome:
    """All or nothing. A preview gives the same outcome, and saves nothing."""
    table, rows = sheet
    with nullcontext() if preview else locked(user):
        draft = Draft(user)
        if replace:
            draft.clear()
        for row, pile, quantity in rows:
            try:
                draft.add(pile, quantity, row.cells.get("note", ""))
            except InputError as error:
                table.complain(row, str(error))
        table.raise_problems()
        change = None if preview else draft.save(Change.Kind.IMPORT, name)
    return Outcome(draft.steps(), draft.total(), len(table.rows) - len(rows), table.ignored, change)
