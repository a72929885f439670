"""Loads the titles, sets and practice cards that ship with Dojo.

Each file's earlier contents are remembered. A new version is applied only where the catalog still says what
the old one said, so it never overwrites an edit or brings back what was deleted.
"""

import hashlib
import json
from collections.abc import Callable
from importlib.resources import files
from importlib.resources.abc import Traversable
from typing import Any

from cards.catalog import Catalog
from cards.editing.draft import locked_catalog
from cards.models import Card, CardSet, ShippedFile, Title
from cards.text import lookup_key

PRACTICE_HOME = {"title": "Dojo Practice", "set": "Practice Set"}

Contents = dict[str, Any]


def load_shipped_cards(folder: Traversable | None = None) -> None:
    folder = folder or files("fixtures")
    loaded = dict(ShippedFile.objects.values_list("name", "digest"))
    for name, load in LOADERS.items():
        if not folder.joinpath(name).is_file():
            continue
        data = folder.joinpath(name).read_bytes()
        if loaded.get(name) != (digest := hashlib.sha256(data).hexdigest()):
            with locked_catalog() as catalog:
                record, _created = ShippedFile.objects.get_or_create(name=name)
                record.contents |= load(data, record.contents, catalog)
                record.digest = digest
                record.save()


def load_titles(data: bytes, earlier: Contents, catalog: Catalog) -> Contents:
    """Remembers each title's id, because its name can be edited, and the names of its sets."""
    contents = {}
    for entry in json.loads(data):
        sets, name = entry.pop("sets"), entry["name"]
        known = earlier.get(name) or {"id": Title.objects.get_or_create(entry, name=name)[0].pk, "sets": []}
        if title := Title.objects.filter(pk=known["id"]).first():
            for card_set in sets:
                if card_set["name"] not in known["sets"]:
                    CardSet.objects.get_or_create(card_set, title=title, name=card_set["name"])
        contents[name] = {
            "id": known["id"],
            "sets": sorted({*known["sets"], *(each["name"] for each in sets)}),
        }
    return contents


def load_practice_cards(data: bytes, earlier: Contents, catalog: Catalog) -> Contents:
    # Every command passes through this module, and hardly any needs the importer.
    from cards.importing.card_table import printing_values, read_card_table
    from cards.importing.planning import Planner

    table = read_card_table(data)
    blank = {"set": "", "rarity": ""} | Card().stored_values()
    contents = {key: PRACTICE_HOME | entry.values for key, entry in table.entries.items()}
    stored = {key: printing_values(each) for key in earlier if (each := catalog.printings_by_number.get(key))}
    gone = earlier.keys() - stored.keys()
    # New cards join the others, whatever their title and set are called by now.
    renamed = {
        (name, earlier[key][name]): stored[key][name] for key in reversed(stored) for name in PRACTICE_HOME
    }

    for key, new in contents.items():
        if key in stored:
            old, now = blank | earlier[key], stored[key]
            untouched = {name for name in now if name in old and now[name] == old[name]}
            table.entries[key].values = {name: (blank | new)[name] for name in untouched | {"number"}}
        elif key in gone or key in catalog.printings_by_number or lookup_key(new.get("same_as", "")) in gone:
            del table.entries[key]
        elif "same_as" in new:
            table.entries[key].values = {
                name: new[name] for name in ("number", "same_as", "rarity") if name in new
            }
            table.entries[key].values["set"] = renamed.get(("set", new["set"]), new["set"])
        else:
            home = {name: renamed.get((name, new[name]), new[name]) for name in PRACTICE_HOME}
            table.entries[key].values = new | home
    Planner(catalog, table).plan().write()
    return contents


LOADERS: dict[str, Callable[[bytes, Contents, Catalog], Contents]] = {
    "titles.json": load_titles,
    "practice_cards.csv": load_practice_cards,
}
