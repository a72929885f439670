"""Proposes which printing each photo shows: by its file name, or else by the order of shooting."""

import re
from collections import defaultdict
from collections.abc import Iterable
from functools import lru_cache
from itertools import islice
from pathlib import PurePath
from typing import NamedTuple

from cards.catalog import Catalog
from cards.editing.numbering import Parts, counting_order, parts_of
from cards.images.models import Grid, Upload
from cards.models import CardSet, Printing
from cards.text import normalise


class Proposal(NamedTuple):
    upload: Upload
    printings: list[Printing | None]
    """One for each card in the photo."""
    by_name: bool


@lru_cache(maxsize=1)
def printings_by_parts(catalog: Catalog) -> dict[Parts, list[Printing]]:
    index = defaultdict(list)
    for printing in catalog.printings.values():
        index[parts_of(printing.number)].append(printing)
    return dict(index)


def named_by(file_name: str, catalog: Catalog) -> Printing | None:
    """The one printing whose number begins the file's name, or whose card has exactly that name."""
    stem = PurePath(file_name).stem
    if exact := catalog.with_number(stem):
        return exact
    words = re.findall(r"[^\W_]+", normalise(stem))
    for length in range(len(words), 0, -1):
        if found := printings_by_parts(catalog).get(parts_of(" ".join(words[:length]))):
            return found[0] if len(found) == 1 else None
    cards = catalog.named(stem.replace("_", " "))
    return cards[0].all_printings[0] if len(cards) == 1 else None


def printings_in(card_set: CardSet | None, catalog: Catalog) -> list[Printing]:
    members = (printing for printing in catalog.printings.values() if printing.set == card_set)
    return sorted(members, key=lambda printing: counting_order(printing.number))


def propose(uploads: Iterable[Upload], expected: list[Printing], catalog: Catalog) -> list[Proposal]:
    """In shooting order. Photos whose names say nothing take the expected printings in turn."""
    ordered = sorted(
        uploads, key=lambda each: (not each.taken, each.taken, counting_order(each.name), each.pk)
    )
    named = {each: named_by(each.name, catalog) for each in ordered if each.grid == Grid.ONE_CARD}
    claimed = set(named.values())
    unclaimed = (printing for printing in expected if printing not in claimed)
    proposals = []
    for upload in ordered:
        match, count = named.get(upload), upload.grid**2
        found = [match] if match else list(islice(unclaimed, count))
        proposals.append(Proposal(upload, [*found, *[None] * (count - len(found))], by_name=bool(match)))
    return proposals
