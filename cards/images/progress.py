"""How far through a set the editor is. It travels in the address of each photo page."""

from typing import NamedTuple

from django.http import Http404, QueryDict

from cards.catalog import Catalog
from cards.images.matching import printings_in
from cards.models import CardSet, Printing


class Progress(NamedTuple):
    card_set: CardSet | None
    printings: list[Printing]
    expected: list[Printing]
    """Those still to be photographed, in order."""
    query: dict[str, int]

    def past(self, printing: Printing) -> dict[str, int]:
        """The query once this printing has its photo."""
        return {"after": printing.pk} | ({"replace": 1} if self.query.get("replace") else {})


def read_progress(given: QueryDict, catalog: Catalog) -> Progress:
    """From the start of a `set`, from a `printing` even if it has a photo, or `after` one."""
    try:
        query = {
            name: int(str(given[name])) for name in ("set", "printing", "after", "replace") if given.get(name)
        }
        card_set = catalog.sets[query["set"]] if "set" in query else None
        first = catalog.printings[query["printing"]] if "printing" in query else None
        anchor = first or (catalog.printings[query["after"]] if "after" in query else None)
    except (KeyError, ValueError) as error:
        raise Http404 from error
    if anchor:
        card_set = anchor.set
    printings = printings_in(card_set, catalog) if anchor or card_set else []
    onward = printings[printings.index(anchor) + 1 :] if anchor else printings
    expected = [each for each in onward if query.get("replace") or not each.photo_id]
    return Progress(card_set, printings, [first, *expected] if first else expected, query)
