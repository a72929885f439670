"""A deck as a flat mapping, so that any change to it can be logged, reversed and compared in one way.

The keys are `name`, `notes`, `tags`, and `ZONE:CARD_ID` for each line, whose value is
`[copies, chosen printing's id]`. In a change, `None` stands for a line that is not there.
"""

from typing import Any

from cards.catalog import Catalog
from decks.contents import Contents, Line
from decks.models import Deck

Slots = dict[str, Any]
DETAILS = ("name", "notes", "tags")


def line_key(zone: str, card_id: int) -> str:
    return f"{zone}:{card_id}"


def split_key(key: str) -> tuple[str, int]:
    zone, card_id = key.split(":")
    return zone, int(card_id)


def line_slots(slots: Slots) -> Slots:
    return {key: value for key, value in slots.items() if key not in DETAILS and value}


def stored_slots(deck: Deck) -> Slots:
    rows = deck.lines.values_list("zone", "card", "count", "printing")
    lines = {line_key(zone, card_id): [count, printing_id] for zone, card_id, count, printing_id in rows}
    return {detail: getattr(deck, detail) for detail in DETAILS} | lines


def slots_of(contents: Contents) -> Slots:
    return {
        line_key(line.zone, line.card.pk): [line.copies, line.chosen_printing and line.chosen_printing.pk]
        for line in Contents.of(contents.lines).lines
    }


def contents_in(slots: Slots, catalog: Catalog) -> Contents:
    """An old version may name a card or a printing that has since been deleted: those are left out."""
    lines = []
    for key, (copies, printing_id) in line_slots(slots).items():
        zone, card_id = split_key(key)
        if card := catalog.cards.get(card_id):
            chosen = next((each for each in card.all_printings if each.pk == printing_id), None)
            lines.append(Line(zone, card, copies, chosen))
    return Contents.of(lines)
