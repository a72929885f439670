"""The card table: a row for each printing."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from typing import Any

from django.utils.translation import gettext as _

from cards.importing.columns import COLUMNS, HEADINGS
from cards.importing.manifest import PackedTitle
from cards.models import Printing
from cards.tables.cells import is_total
from cards.tables.reading import Row, Table, read_table
from cards.tables.writing import Cell
from cards.text import lookup_key

MAX_CARDS = 20_000
TEXT_COLUMNS = ("number", "name", "name_en", "title", "set", "same_as", "text", "text_en", "effect")


@dataclass
class Entry:
    """What one row says. A column that it leaves blank is not among its values."""

    row: Row
    values: dict[str, Any]


@dataclass
class CardTable:
    source: Table
    entries: dict[str, Entry]
    """By the lookup key of their number."""
    titles: list[PackedTitle] = field(default_factory=list)
    """What a pack adds about titles and sets."""


def read_card_table(data: bytes) -> CardTable:
    """Problems are noted on the source, to be raised together with those that planning finds."""
    source = read_table(data, HEADINGS, identified_by=["number"], max_rows=MAX_CARDS, every_sheet=True)
    entries: dict[str, Entry] = {}
    for row in source.rows:
        if is_total(row.cells.get("number", "")):
            continue
        known_problems = len(source.problems)
        parsed = {name: source.parse(row, name, COLUMNS[name].meaning) for name in row.cells}
        values = {name: value for name, value in parsed.items() if value is not None}
        if "number" in values:
            first = entries.setdefault(lookup_key(values["number"]), Entry(row, values))
            if first.values != values:
                cause = _("%(number)s is also in another row, which differs (%(place)s).")
                source.complain(row, cause % {"number": values["number"], "place": first.row.place})
        elif len(source.problems) == known_problems:
            source.complain(row, _("The card has no number."))
    return CardTable(source, entries)


def printing_values(printing: Printing) -> dict[str, Any]:
    """What a row would have to say to describe this printing from the catalog."""
    card = printing.card
    own = {
        "number": printing.number,
        "title": card.title.name,
        "set": printing.set.name if printing.set else "",
        "rarity": printing.rarity,
        "same_as": "" if printing == card.all_printings[0] else card.number,
    }
    return {name: own[name] if name in own else getattr(card, name) for name in COLUMNS}


def card_rows(printings: Iterable[Printing]) -> Iterator[list[Cell]]:
    for printing in printings:
        values = printing_values(printing)
        values.update(icons=" ".join(values["icons"]), confirmed="yes" if values["confirmed"] else "")
        yield list(values.values())
