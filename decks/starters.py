"""The starter decks that ship with Dojo. Nobody can edit them, so they follow their files."""

import hashlib
import json
import logging
from importlib.resources import files
from importlib.resources.abc import Traversable

from django.db import transaction
from django.utils import timezone

from cards.catalog import current_catalog
from cards.errors import InputError
from decks.contents import Contents
from decks.editing import replace_contents
from decks.lifecycle import create_deck
from decks.lists import read_list
from decks.models import Deck, Visibility

SHIPPED = files("fixtures") / "starters"

logger = logging.getLogger(__name__)


def load_starters(folder: Traversable = SHIPPED) -> None:
    """One query while the files are unchanged."""
    loaded = dict(Deck.objects.starters().values_list("starter_file", "starter_digest"))
    for entry in json.loads((folder / "index.json").read_bytes()):
        text = (folder / entry["file"]).read_text(encoding="utf-8")
        digest = hashlib.sha256(json.dumps([entry, text]).encode()).hexdigest()
        if loaded.pop(entry["file"], None) != digest:
            try:
                store_starter(entry, read_list(text, current_catalog()), digest)
            except InputError as error:
                # An editor may have renumbered or deleted a practice card, which must not stop Dojo.
                logger.info("The starter deck %s no longer fits the catalog: %s", entry["file"], error)
    if loaded:
        Deck.objects.starters().filter(starter_file__in=loaded).update(deleted=timezone.now())


@transaction.atomic
def store_starter(entry: dict[str, str], contents: Contents, digest: str) -> None:
    deck = Deck.objects.filter(owner=None, starter_file=entry["file"]).first()
    if deck:
        replace_contents(deck, contents)
    else:
        deck = create_deck(None, entry["name"], contents)
    Deck.objects.filter(pk=deck.pk).update(
        name=entry["name"],
        name_ja=entry["name_ja"],
        notes=entry["about"],
        notes_ja=entry["about_ja"],
        visibility=Visibility.PUBLIC,
        starter_file=entry["file"],
        starter_digest=digest,
        deleted=None,
    )
