"""The one way in which a stored deck changes: an edit that is logged, and can be undone."""

from collections.abc import Iterator
from contextlib import contextmanager

from django.db import transaction
from django.utils import timezone
from django.utils.translation import gettext as _

from cards.catalog import Catalog
from cards.errors import InputError
from decks.contents import Contents
from decks.models import MAX_COPIES, MAX_LINES, Cause, Deck, DeckEdit, DeckLine, Zone
from decks.slots import DETAILS, Slots, contents_in, line_slots, slots_of, split_key, stored_slots

UNDO_DEPTH = 100
EDITED_FIELDS = [*DETAILS, "revision", "undo_stack", "redo_stack", "updated"]


def replace_contents(deck: Deck, contents: Contents, cause: Cause = Cause.REPLACE) -> None:
    """One edit, which brings `deck` up to date. The maybe list stays, unless `contents` has its own."""
    with editing(deck) as editor:
        editor.commit(editor.replaced_by(contents), cause)


@contextmanager
def editing(deck: Deck) -> Iterator["Editor"]:
    with transaction.atomic():
        deck.refresh_from_db(from_queryset=Deck.objects.select_for_update())
        yield Editor(deck)


def require_within_limits(slots: Slots) -> None:
    lines = line_slots(slots)
    if len(lines) > MAX_LINES:
        raise InputError(_("A deck may list at most %(limit)s different cards.") % {"limit": MAX_LINES})
    if any(copies > MAX_COPIES for copies, _printing in lines.values()):
        raise InputError(_("A deck may list at most %(limit)s copies of a card.") % {"limit": MAX_COPIES})


def new_line(deck: Deck, key: str, value: list[int]) -> DeckLine:
    zone, card_id = split_key(key)
    return DeckLine(deck=deck, zone=zone, card_id=card_id, count=value[0], printing_id=value[1])


class Editor:
    """Changes a deck whose row the caller has locked."""

    def __init__(self, deck: Deck) -> None:
        self.deck = deck
        self.slots = stored_slots(deck)

    def replaced_by(self, contents: Contents, *, keep_maybe: bool = True) -> Slots:
        keep_maybe = keep_maybe and not contents.in_zone(Zone.MAYBE)
        dropped = [key for key in line_slots(self.slots) if not (keep_maybe and key.startswith(Zone.MAYBE))]
        return dict.fromkeys(dropped) | slots_of(contents)

    def reversal(self, cause: Cause, catalog: Catalog) -> Slots:
        """What undoing or redoing would change."""
        stack = self.deck.undo_stack if cause == Cause.UNDO else self.deck.redo_stack
        if not stack:
            return {}
        before: Slots = self.deck.edits.get(revision=stack[-1]).before
        return before | dict.fromkeys(line_slots(before)) | slots_of(contents_in(before, catalog))

    def commit(self, changes: Slots, cause: Cause, client: str = "", sequence: int | None = None) -> None:
        after = {key: value for key, value in changes.items() if self.slots.get(key) != value}
        # A page's edit is logged even if it changed nothing, since a repeat of it later on might.
        if not after and not client:
            return
        require_within_limits(self.slots | after)
        before = {key: self.slots.get(key) for key in after}
        deck = self.deck
        deck.revision += 1
        deck.updated = timezone.now()
        self.slots |= after
        self.move_stacks(cause, changed=bool(after))
        self.store(before, after)
        DeckEdit.objects.create(
            deck=deck,
            revision=deck.revision,
            cause=cause,
            before=before,
            after=after,
            client=client,
            sequence=sequence,
        )

    def move_stacks(self, cause: Cause, *, changed: bool) -> None:
        deck = self.deck
        this = [deck.revision] if changed else []
        if cause == Cause.UNDO:
            deck.undo_stack, deck.redo_stack = deck.undo_stack[:-1], deck.redo_stack + this
        elif cause == Cause.REDO:
            deck.undo_stack, deck.redo_stack = deck.undo_stack + this, deck.redo_stack[:-1]
        elif changed:
            deck.undo_stack, deck.redo_stack = (deck.undo_stack + this)[-UNDO_DEPTH:], []

    def store(self, before: Slots, after: Slots) -> None:
        deck = self.deck
        for key in line_slots(before).keys() - line_slots(after).keys():
            zone, card_id = split_key(key)
            deck.lines.filter(zone=zone, card_id=card_id).delete()
        DeckLine.objects.bulk_create(
            [new_line(deck, key, value) for key, value in line_slots(after).items()],
            update_conflicts=True,
            unique_fields=["deck", "zone", "card"],
            update_fields=["count", "printing"],
        )
        for detail in DETAILS:
            setattr(deck, detail, self.slots[detail])
        deck.save(update_fields=EDITED_FIELDS)
