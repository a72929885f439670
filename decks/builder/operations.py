"""The builder's edits. Counts change by differences, so edits from two tabs add up in any order."""

from typing import Annotated

import msgspec
from django.utils.translation import gettext as _
from msgspec import Meta, Struct

from cards.catalog import Catalog
from cards.errors import InputError
from cards.models import Card
from decks.contents import Contents
from decks.editing import Editor, editing
from decks.lifecycle import tidy_name, tidy_tags
from decks.lists import read_list
from decks.models import MAX_COPIES, MAX_LINES, MAX_NOTES, Cause, Deck, Zone
from decks.slots import Slots, contents_in, line_key, slots_of

MAX_BATCH = 50

Text = Annotated[str, Meta(pattern=r"^[^\x00]*\Z")]
Ordinal = Annotated[int, Meta(ge=0, lt=2**31)]


class Step(Struct, frozen=True):
    zone: Zone
    card: int
    by: Annotated[int, Meta(ge=-MAX_COPIES, le=MAX_COPIES)]


class Operation(Struct, tag=str.lower, tag_field="do"):
    pass


class Count(Operation):
    steps: Annotated[list[Step], Meta(max_length=MAX_LINES)]


class Reprint(Operation):
    card: int
    printing: int


class Paste(Operation):
    text: str
    replace: bool


class Rename(Operation):
    text: Text


class Notes(Operation):
    text: Text


class Tag(Operation):
    add: list[Text] = []
    remove: list[Text] = []


class Undo(Operation):
    pass


class Redo(Operation):
    pass


class Edit(Struct):
    client: Annotated[str, Meta(pattern=r"^[a-z0-9]{1,40}\Z")]
    sequence: Ordinal
    base: Ordinal
    """The revision that the user was looking at."""
    operation: Count | Reprint | Paste | Rename | Notes | Tag | Undo | Redo


CAUSES: dict[type[Operation], Cause] = {Paste: Cause.PASTE, Undo: Cause.UNDO, Redo: Cause.REDO}
BATCH = msgspec.json.Decoder(Annotated[list[Edit], Meta(max_length=MAX_BATCH)])


def read_edits(body: bytes) -> list[Edit]:
    try:
        edits: list[Edit] = BATCH.decode(body)
    except (msgspec.DecodeError, UnicodeError, RecursionError) as error:
        raise InputError(_("Dojo could not understand that edit: %(cause)s") % {"cause": error}) from error
    return edits


def apply_edits(deck: Deck, edits: list[Edit], catalog: Catalog) -> tuple[Contents, list[str | None]]:
    """The deck afterwards, and for each edit the reason why it was refused. A repeat changes nothing."""
    with editing(deck) as editor:
        refusals = [_attempt(edit, editor, catalog) for edit in edits]
    return contents_in(editor.slots, catalog), refusals


def _attempt(edit: Edit, editor: Editor, catalog: Catalog) -> str | None:
    # Had it been applied before, the deck would have moved on from its base.
    may_be_repeat = edit.base != editor.deck.revision
    if may_be_repeat and editor.deck.edits.filter(client=edit.client, sequence=edit.sequence).exists():
        return None
    cause = CAUSES.get(type(edit.operation), Cause.EDIT)
    try:
        editor.commit(_changes(edit, editor, catalog), cause, edit.client, edit.sequence)
    except InputError as error:
        return str(error)
    return None


def _changes(edit: Edit, editor: Editor, catalog: Catalog) -> Slots:
    match edit.operation:
        case Count(steps):
            return _counted(steps, editor.slots, catalog)
        case Reprint(card_id, printing_id):
            return _reprinted(_card(card_id, catalog), printing_id, editor.slots)
        case Paste(text, replace):
            pasted = read_list(text, catalog)
            if replace:
                return editor.replaced_by(pasted)
            return slots_of(Contents(contents_in(editor.slots, catalog).lines + pasted.lines))
        case Rename(text):
            return {"name": tidy_name(text)}
        case Notes(text):
            return {"notes": _merged_notes(text, edit, editor.deck)}
        case Tag(add, remove):
            return {"tags": tidy_tags([tag for tag in editor.slots["tags"] if tag not in remove] + add)}
        case Undo() | Redo():
            return editor.reversal(CAUSES[type(edit.operation)], catalog)


def _card(card_id: int, catalog: Catalog) -> Card:
    if card_id not in catalog.cards:
        raise InputError(_("That card is no longer in the catalog."))
    return catalog.cards[card_id]


def _counted(steps: list[Step], slots: Slots, catalog: Catalog) -> Slots:
    changes: Slots = {}
    for step in steps:
        key = line_key(step.zone, _card(step.card, catalog).pk)
        copies = (changes.get(key, slots.get(key)) or [0])[0] + step.by
        # A card keeps its chosen printing as it moves between zones.
        held = (slots.get(line_key(zone, step.card)) for zone in (step.zone, *Zone))
        printing_id = next((value[1] for value in held if value), None)
        changes[key] = [min(copies, MAX_COPIES), printing_id] if copies > 0 else None
    return changes


def _reprinted(card: Card, printing_id: int, slots: Slots) -> Slots:
    printing_ids = [printing.pk for printing in card.all_printings]
    if printing_id not in printing_ids:
        raise InputError(_("That printing is no longer in the catalog."))
    chosen = None if printing_id == printing_ids[0] else printing_id
    keys = (line_key(zone, card.pk) for zone in Zone)
    return {key: [slots[key][0], chosen] for key in keys if slots.get(key)}


def _merged_notes(text: str, edit: Edit, deck: Deck) -> str:
    """Lines that were written elsewhere since this text's base are kept, below it."""
    unseen = deck.edits.filter(revision__gt=edit.base, after__has_key="notes").order_by("revision")
    if first := unseen.exclude(client=edit.client).first():
        written = {
            line for each in unseen.exclude(client=edit.client) for line in each.after["notes"].splitlines()
        }
        written -= {*first.before["notes"].splitlines(), *text.splitlines()}
        text = "\n".join([text, *(line for line in deck.notes.splitlines() if line in written)])
    if len(text) > MAX_NOTES:
        raise InputError(_("Notes may have at most %(limit)s characters.") % {"limit": f"{MAX_NOTES:,}"})
    return text
