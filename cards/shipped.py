"""Loads the titles and sets that ship with Dojo. It only ever adds, so an edit is never overwritten."""

import json
from importlib.resources import files

from cards.models import CardSet, Title


def load_shipped_cards() -> None:
    for entry in json.loads(files("fixtures").joinpath("titles.json").read_bytes()):
        sets = entry.pop("sets")
        title, created = Title.objects.get_or_create(name=entry["name"], defaults=entry)
        for card_set in sets if created else []:
            CardSet.objects.create(title=title, **card_set)
