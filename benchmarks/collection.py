"""Importing a large collection, and the pages that read it."""

import csv
import random
from collections.abc import Iterator
from functools import partial
from itertools import product
from pathlib import Path

import httpx

from benchmarks.catalog import COST_HEADINGS, cost
from benchmarks.installation import Installation
from benchmarks.made_up import card_number, installation_with
from benchmarks.measuring import print_table, timing

CARDS = 5_000
DECKS = 1_000
SIZES = (1_000, 12_500, 25_000, 50_000)
CONDITIONS = ("", "NM", "LP", "MP", "HP", "DMG")
PAGES = (
    "/collection/",
    "/collection/?q=c:red&show=gaps",
    "/collection/progress/",
    "/collection/spares/",
    "/collection/decks/",
    "/api/collection/",
    "/decks/{deck}/numbers/",
    "/d/{deck}/",
    "/decks/public/?q=c:red",
)

PUBLISH_AND_RESERVE = """
from decks.models import Deck
from decks.reserving.reservations import reserve
decks = Deck.objects.exclude(owner=None)
decks.update(visibility="public")
for deck in decks[:10]:
    reserve(deck)
print(deck.pk)
"""


def write_collection(path: Path, rows: int) -> Path:
    """No two rows share a printing, finish and condition, so each is stored apart."""
    chance = random.Random(rows)
    piles = chance.sample(list(product(range(CARDS), ("", "foil"), CONDITIONS)), rows)
    with path.open("w", encoding="utf-8", newline="") as file:
        writer = csv.writer(file)
        writer.writerow(["number", "quantity", "foil", "condition", "note"])
        for card, foil, condition in piles:
            note = f"Box {chance.randint(1, 999)}" if chance.random() < 0.2 else ""
            writer.writerow([card_number(card), chance.randint(1, 4), foil, condition, note])
    return path


def command_rows(dojo: Installation) -> Iterator[tuple[object, ...]]:
    empty, workbook = write_collection(dojo.folder / "empty.csv", 0), dojo.folder / "collection.xlsx"
    for rows in SIZES:
        dojo.output("import_collection", empty, "--replace")
        table = write_collection(dojo.folder / "collection.csv", rows)
        yield "import CSV", f"{rows:,}", *cost(dojo, "import_collection", table)
    yield "export CSV", f"{rows:,}", *cost(dojo, "export_collection")
    yield "export XLSX", f"{rows:,}", *cost(dojo, "export_collection", "--output", workbook)
    yield "import XLSX on top", f"{rows:,}", *cost(dojo, "import_collection", workbook)


def page_rows(dojo: Installation, client: httpx.Client, deck: str) -> Iterator[tuple[object, ...]]:
    def fetch(method: str, address: str, data: dict[str, object] | None = None) -> None:
        client.request(method, address, data=data).raise_for_status()

    requests = {page: partial(fetch, "GET", page.format(deck=deck)) for page in PAGES}
    entry: dict[str, object] = {"text": card_number(7), "quantity": 1}
    requests["enter a card"] = partial(fetch, "POST", "/collection/add/card/", entry)
    columns = []
    for rows in (SIZES[0], SIZES[-1]):
        dojo.output("import_collection", write_collection(dojo.folder / "collection.csv", rows), "--replace")
        columns.append([timing(request, repeats=15).median_ms for request in requests.values()])
    yield from zip(requests, *columns, strict=True)


def main() -> None:
    with installation_with(cards=CARDS, decks=DECKS) as dojo:
        print_table(["command", "rows", *COST_HEADINGS], command_rows(dojo))
        deck = dojo.python(PUBLISH_AND_RESERVE)
        with dojo.serving():
            headings = ["request", *(f"median ms, {rows:,} rows" for rows in (SIZES[0], SIZES[-1]))]
            print_table(headings, page_rows(dojo, dojo.pages(), deck))


if __name__ == "__main__":
    main()
