"""The made-up cards and cases of tests/cases, as the engine's own data."""

import csv
import json
from pathlib import Path

import msgspec

from engine.unlimited.cards import Card, Deck

CASES = Path(__file__).parent.parent / "cases"


def read_cards():
    cards = {}
    with (CASES / "cards.csv").open(encoding="utf-8") as file:
        for row in csv.DictReader(file):
            known = {field: row[field] for field in Card.__struct_fields__ if row.get(field)}
            card = msgspec.convert(
                known | {"name": row["name_en"], "icons": row["icons"].split()}, Card, strict=False
            )
            cards[card.number] = cards[row["same_as"]] if row["same_as"] else card
    return cards


CARDS = read_cards()
POOL = [card for card in dict.fromkeys(CARDS.values()) if card.title == "Test"]


def read_cases(name):
    return [json.loads(line) for line in (CASES / name).read_text(encoding="utf-8").splitlines()]


def read_deck(text):
    sections = {}
    for line in filter(None, text.splitlines()):
        if line.startswith("["):
            lines = sections[line] = []
        else:
            count, number, *_ = line.split()
            lines.append((CARDS[number], int(count)))
    return Deck(tuple(sections["[Characters]"]), tuple(sections["[Battle]"]))


DECK = read_deck((CASES / "lists/clean.txt").read_text(encoding="utf-8"))
