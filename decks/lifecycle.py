"""Making, copying, deleting and bringing back whole decks."""

from collections.abc import Sequence

from django.db import transaction
from django.utils import timezone
from django.utils.translation import gettext as _

from accounts.models import User
from cards.catalog import Catalog
from cards.errors import InputError
from cards.text import normalise
from decks.access import contents_seen_by
from decks.contents import Contents
from decks.editing import new_line, require_within_limits
from decks.models import MAX_NAME, MAX_TAG, MAX_TAGS, Deck, DeckLine
from decks.slots import slots_of


def tidy_name(name: str) -> str:
    return " ".join(name.replace("\0", "").split())[:MAX_NAME] or _("Untitled deck")


def tidy_tags(tags: Sequence[str]) -> list[str]:
    """Each tag once, however it is spelt."""
    spellings: dict[str, str] = {}
    for tag in tags:
        spellings.setdefault(normalise(tag), " ".join(tag.split()))
    spellings.pop("", None)
    if len(spellings) > MAX_TAGS or any(len(tag) > MAX_TAG for tag in spellings.values()):
        raise InputError(
            _("A deck may have %(count)s tags, of up to %(length)s characters each.")
            % {"count": MAX_TAGS, "length": MAX_TAG}
        )
    return list(spellings.values())


@transaction.atomic
def create_deck(
    owner: User | None, name: str, contents: Contents, *, notes: str = "", tags: Sequence[str] = ()
) -> Deck:
    """A private deck. It need not be legal."""
    slots = slots_of(contents)
    require_within_limits(slots)
    deck = Deck.objects.create(owner=owner, name=tidy_name(name), notes=notes, tags=tidy_tags(tags))
    DeckLine.objects.bulk_create(new_line(deck, key, value) for key, value in slots.items())
    return deck


def copy_deck(deck: Deck, owner: User, catalog: Catalog) -> Deck:
    """For someone who may see the deck. Only its owner gets its tags and its maybe list."""
    contents = contents_seen_by(owner, deck, catalog)
    if deck.owner_id != owner.pk:
        return create_deck(owner, str(deck), contents, notes=deck.about)
    name = _("%(name)s (copy)") % {"name": deck}
    return create_deck(owner, name, contents, notes=deck.notes, tags=deck.tags)


def delete_deck(deck: Deck) -> None:
    """Hides it from everyone. Nothing is erased."""
    deck.deleted = timezone.now()
    deck.save(update_fields=["deleted"])


def bring_back(deck: Deck) -> None:
    deck.deleted = None
    deck.save(update_fields=["deleted"])
