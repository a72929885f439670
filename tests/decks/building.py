"""Ways for tests to make decks and to edit them as the builder's page does."""

import itertools

from cards.catalog import current_catalog
from decks.contents import contents_of
from decks.lifecycle import create_deck
from decks.lists import read_list
from tests.conftest import CASES

LEGAL_LIST = (CASES / "lists" / "clean.txt").read_text(encoding="utf-8")


def deck_of(owner, text=LEGAL_LIST, name="Akane", **details):
    return create_deck(owner, name, read_list(text, current_catalog()), **details)


def counts(contents, zone="battle"):
    return {line.printing.number: line.copies for line in contents.in_zone(zone)}


def stored(deck, zone="battle"):
    return counts(contents_of(deck, current_catalog()), zone)


def card_id(number):
    return current_catalog().with_number(number).card_id


def count(number, by, zone="battle"):
    return {"do": "count", "steps": [{"zone": zone, "card": card_id(number), "by": by}]}


class Tab:
    """A builder page, which knows only the revision that it was last told."""

    names = (f"tab{index}" for index in itertools.count())

    def __init__(self, client, deck):
        self.client, self.address = client, f"/decks/{deck.pk}/edits/"
        self.name, self.sequence = next(self.names), itertools.count()
        self.send()

    def edit(self, operation, **fields):
        envelope = {"client": self.name, "sequence": next(self.sequence), "base": self.state["revision"]}
        return envelope | {"operation": operation} | fields

    def send(self, *edits):
        reply = self.client.post(self.address, list(edits), "application/json").json()
        self.state = reply["state"]
        return reply["refusals"]

    def do(self, *operations):
        return self.send(*map(self.edit, operations))
